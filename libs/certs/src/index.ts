export { checkKeyPair, type KeyPairCheck } from "./check-key-pair.ts";
export * from "./issuing/index.ts";

export { certificatesIn } from "./chain.ts";
export { checkKeyPair, type KeyPairCheck } from "./check-key-pair.ts";
export { coversHost } from "./covers-host.ts";
export * from "./hub-authority/index.ts";
export * from "./issuing/index.ts";
export { renewalIdOf } from "./renewal-id.ts";
export { type Offer, outranked, shadowed } from "./siblings.ts";
export { type Succession, succeed } from "./succession/succeed.ts";
export { isChainComplete } from "./trust.ts";

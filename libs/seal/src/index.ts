export type { Binding } from "./header.ts";
export { generateSealKeys } from "./keys.ts";
export { Sealer } from "./sealer.ts";
export { Unsealer } from "./unsealer.ts";

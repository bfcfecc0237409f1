export { checkKeyPair, type KeyPairCheck } from "./check-key-pair.ts";
export { createAuthority, type Issued, issueLeaf } from "./issue.ts";

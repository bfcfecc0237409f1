export { createAuthority, type Issued, issueLeaf, issueSelfSigned, type Usage } from "./issue.ts";
export { generateKey, type KeyType } from "./keys.ts";
export { createRequest, signRequest } from "./request.ts";
export { BACKDATE_MS } from "./validity.ts";

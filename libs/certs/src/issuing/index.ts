export { createAuthority, type Issued, issueLeaf } from "./issue.ts";

import { type Features, hashOfValue } from "@chancery/model";

/** A list may be long and hold for thousands of rules, so it is hashed once. */
export const resolveSourceAccess = (written: Features["sourceAccess"]) => ({
  ...written,
  hash: hashOfValue(written),
});

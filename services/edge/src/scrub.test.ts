import { expect, test } from "vitest";
import { scrub } from "./scrub.ts";

test.for([
  "Error adding/updating cluster(s) production/storefront/checkoutservice/8080/http1: no such thing",
  "Proto constraint validation failed (RouteConfigurationValidationError.VirtualHosts[0])",
])("keeps the names in %j", (text) => expect(scrub(text)).toBe(text));

test.for([
  ["-----BEGIN X-----\nab\n-----END X-----", "[redacted]"],
  ["-----BEGIN X-----\\nab...(truncated)", "[redacted]"],
  ["q8Zr+Lk2Tx9PbW\nHc7/uYe4Nd0sAj", "[redacted]\n[redacted]"],
  ["0f".repeat(32), "[redacted]"],
])("hides %j", ([quote, left]) => expect(scrub(`bad: ${quote}`)).toBe(`bad: ${left}`));

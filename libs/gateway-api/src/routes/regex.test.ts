import { describe, expect, it } from "vitest";
import { literalPrefix, regexFault } from "./regex.ts";

describe("regexFault", () => {
  it.each(["^/orders/[0-9a-z-]{36}/copy$", "(?i)/a|/b", "/a\\\\p"])("accepts %s", (pattern) => {
    expect(regexFault(pattern)).toBeUndefined();
  });

  it.each([
    ["/api/((?!internal).*)", "RE2 syntax"],
    ["/(a)\\1", "RE2 syntax"],
    ["/.{900}.{900}", "over the limit of 1000"],
    ["/caf\u00e9", "ASCII"],
    ["/\\pL", "ASCII"],
    ["/\\x{100}", "ASCII"],
    ["", "empty"],
  ])("refuses %s", (pattern, cure) => {
    expect(regexFault(pattern)).toContain(cure);
  });
});

it.each([
  ["^/api/((?!internal).*)", "/api/"],
  ["/v1\\.0/(a|b)(?=c)", "/v1.0/"],
  ["/items?(?=x)", "/item"],
  ["/a\\d(", "/a"],
  ["/a(?=x)|/b", ""],
  ["/a[(](?=x)|/b", ""],
  ["/a(x|/b", ""],
  ["(?i)/admin(?=x)", ""],
])("the literal prefix of %s is '%s'", (pattern, prefix) => {
  expect(literalPrefix(pattern)).toBe(prefix);
});

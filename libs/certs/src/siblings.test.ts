import { expect, test } from "vitest";
import { outranked, shadowed } from "./siblings.ts";

const ecdsa = (...names: string[]) => ({ names, keyType: "ECDSA P-256" });
const rsa = (...names: string[]) => ({ names, keyType: "RSA 2048" });
const expired = (offer) => ({ ...offer, outOfDate: true });

test.each([
  ["by one of its own algorithm", ecdsa("a.test"), ecdsa("a.test"), "a.test", true],
  ["by RSA, which every client can use", ecdsa("a.test"), rsa("a.test"), "a.test", true],
  ["not by ECDSA, if it is RSA", rsa("a.test"), ecdsa("a.test"), "a.test", false],
  ["by a wildcard", ecdsa("a.test", "b.example"), ecdsa("*.test"), "a.test", true],
  ["not by another that is out of date", ecdsa("a.test"), expired(rsa("a.test")), "a.test", false],
  ["not while it alone has a name", ecdsa("a.test", "b.example"), ecdsa("*.test"), "*", false],
  [
    "whatever names the listener does not take",
    ecdsa("a.test", "b.example"),
    ecdsa("*.test"),
    "*.test",
    true,
  ],
  ["not by one host within its wildcard", ecdsa("*.test"), ecdsa("a.test"), "*.test", false],
])("an expired certificate is outranked %s", (_, offer, sibling, hostname, expected) => {
  expect(outranked(expired(offer), [sibling], hostname)).toBe(expected);
  expect(outranked(offer, [sibling], hostname)).toBe(false);
});

test.each([
  ["by the same name, whatever the curve", { ...ecdsa("a.test"), keyType: "ECDSA P-384" }, true],
  ["not by the other algorithm", rsa("a.test"), false],
  ["not by a wildcard, which ranks below a name", ecdsa("*.test"), false],
])("a later certificate is shadowed %s", (_, earlier, expected) => {
  expect(shadowed(ecdsa("a.test"), [earlier], "a.test")).toBe(expected);
});

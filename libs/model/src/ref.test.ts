import { expect, test } from "vitest";
import { isDnsLabel, isFleetName, keyOf, type ObjectRef, parseKey } from "./index.ts";

test.each<ObjectRef>([
  { kind: "Secret", namespace: "shop", name: "a.b" },
  { kind: "GatewayClass", namespace: "", name: "c" },
])("the key of %j reads back", (ref) => {
  expect(parseKey(keyOf(ref))).toEqual(ref);
});

test("the key of a kind from a later release is not read", () => {
  expect(parseKey("FutureRoute/shop/a")).toBeUndefined();
});

test("names hold nothing that is special in a subject or a key", () => {
  expect([isDnsLabel("east-1"), isDnsLabel("a.b"), isFleetName("east.shop.web")]).toEqual([
    true,
    false,
    true,
  ]);
  for (const name of ["", "A", "a b", "a/b", "*", "a>", "{a}", "a\n", "-a", "a..b", "a".repeat(400)]) {
    expect([isDnsLabel(name), isFleetName(name)]).toEqual([false, false]);
  }
});

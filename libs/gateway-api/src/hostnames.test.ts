import { expect, it } from "vitest";
import { coveringNames, intersect } from "./hostnames.ts";

it.each([
  ["*", [], ["*"]],
  ["*", ["a.test"], ["a.test"]],
  ["a.test", ["*.test", "b.test"], ["a.test"]],
  ["*.a.test", ["*.test", "x.y.a.test", "a.test"], ["*.a.test", "x.y.a.test"]],
  ["*.test", ["*.a.test"], ["*.a.test"]],
  ["api.foo.dev", ["testing-api.foo.dev"], []],
  ["*.foo.dev", ["a.barfoo.dev", "foo.dev"], []],
])("listener %s and route %j share %j", (listener, route, shared) => {
  expect(intersect([listener], route)).toEqual(shared);
});

it("lists the names that cover a name, narrowest first", () => {
  expect(coveringNames("a.b.test")).toEqual(["a.b.test", "*.b.test", "*.test", "*"]);
  expect(coveringNames("*.test")).toEqual(["*.test", "*"]);
  expect(coveringNames("*")).toEqual(["*"]);
});

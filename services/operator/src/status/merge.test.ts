import { expect, test } from "vitest";
import { condition, PROXIES, parent, parentRef } from "../testing/reports.ts";
import { merge, withoutOurs, withoutStaleParents } from "./merge.ts";

const at = (lastTransitionTime, ...args) => ({ ...condition(...args), lastTransitionTime });
const theirs = parent("web", [at("long ago", "Accepted", "False")], "example.test/other");

test("a condition keeps its time while its status holds, whatever else changes", () => {
  const stored = { conditions: [at("then", "Accepted"), at("then", "Programmed")] };
  const wanted = {
    conditions: [condition("Accepted", "True", { message: "new" }), condition("Programmed", "False")],
  };
  expect(merge(stored, wanted, "now").conditions).toEqual([
    at("then", "Accepted", "True", { message: "new" }),
    at("now", "Programmed", "False"),
  ]);
});

test("merging again changes nothing", () => {
  const conditions = [condition("Accepted")];
  for (const wanted of [
    { conditions, listeners: [{ name: "a", conditions }] },
    { parents: [parent("web")] },
  ]) {
    const once = merge({}, wanted, "then");
    expect(merge(once, wanted, "now")).toStrictEqual(once);
  }
});

test("others' conditions and fields stay where they are, and ours go when they no longer apply", () => {
  const dns = at("then", "example.test/Published");
  const stored = {
    addresses: [{ value: "10.0.0.1" }],
    conditions: [at("then", "ResolvedRefs"), dns, at("then", "Accepted")],
    listeners: [
      { name: "gone", conditions: [] },
      { name: "kept", conditions: [dns] },
    ],
  };
  const conditions = [condition("Accepted")];
  expect(merge(stored, { conditions, listeners: [{ name: "kept", conditions }] }, "now")).toEqual({
    addresses: stored.addresses,
    conditions: [dns, at("then", "Accepted")],
    listeners: [{ name: "kept", conditions: [dns, at("now", "Accepted")] }],
  });
});

test("another controller's entry stays, even for the same parent, and our stale one goes", () => {
  const stored = { parents: [parent("old"), parent("web", [at("then", "Accepted")]), theirs] };
  expect(merge(stored, { parents: [parent("new"), parent("web")] }, "now").parents).toEqual([
    parent("web", [at("then", "Accepted")]),
    theirs,
    parent("new", [at("now", "Accepted")]),
  ]);
});

test("only our entries go with their parentRef, of which the section is a part", () => {
  const stored = { parents: [parent("web"), theirs, parent("api")] };
  const named = [{ ...parentRef("web"), sectionName: "https" }, parentRef("api")];
  expect(withoutStaleParents(stored, named).parents).toEqual([theirs, parent("api")]);
});

test("an object that is no longer ours loses what bears our name", () => {
  expect(withoutOurs({ parents: [parent("web"), theirs] })).toEqual({ parents: [theirs] });
  expect(withoutOurs({ conditions: [condition("Accepted"), condition(PROXIES)] })).toEqual({
    conditions: [condition("Accepted")],
  });
});

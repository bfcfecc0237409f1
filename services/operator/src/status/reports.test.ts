import { expect, test } from "vitest";
import { condition, parent, update, verdict } from "../testing/reports.ts";
import { proxiesAccepted } from "./proxies-accepted.ts";
import { Reports } from "./reports.ts";
import { wantedStatus } from "./wanted.ts";

const KEY = "HTTPRoute/default/shop";
const fleets = ["a", "b"];

function reportAfter(...updates) {
  const reports = new Reports();
  for (const args of updates) reports.take(update(KEY, ...args));
  return reports.of(KEY);
}

test("the highest position has the status, in either order of arrival", () => {
  const [older, newer] = [
    ["a", 1, { fleets, status: { attachedListenerSets: 1 } }],
    ["b", 2, { fleets, status: { attachedListenerSets: 2 } }],
  ];
  expect(reportAfter(older, newer).status).toEqual({ attachedListenerSets: 2 });
  expect(reportAfter(newer, older).status).toEqual({ attachedListenerSets: 2 });
});

test("a fleet can change its verdict at one position, but cannot go back", () => {
  const says = (sequence, state) => ["a", sequence, { proxies: verdict(state) }];
  const { verdicts } = reportAfter(says(2, "Pending"), says(2, "Accepted"), says(1, "NoProxies"));
  expect(verdicts.get("a").state).toBe("Accepted");
});

test("a tombstone speaks for its fleet alone, and brings back no fleet that was left", () => {
  expect(reportAfter(["b", 2, {}], ["a", 3]).fleets).toEqual(["b"]);
  expect(reportAfter(["a", 1, {}], ["b", 2, {}], ["b", 3])).toBe("withdrawn");
});

test("the fleets' warnings are joined, each once", () => {
  const [shared, own] = ["shared", "own"].map((message) => ({ reason: "ProxyRejected", message }));
  const report = reportAfter(
    ["a", 1, { fleets, warnings: [shared, own] }],
    ["b", 2, { fleets, warnings: [shared] }],
  );
  expect(report.warnings).toEqual([shared, own]);
});

test.each([
  ["Accepted", "True", verdict("Accepted", 2, 2), verdict("NoProxies"), /^\D+$/],
  ["NoProxies", "Unknown", verdict("NoProxies"), verdict("NoProxies"), /No proxy/],
  ["Pending", "False", verdict("Accepted", 2, 2), verdict("Pending", 1, 3), /^3 of 5 /],
  ["Rejected", "False", verdict("Pending", 0, 2), verdict("Rejected", 0, 1, "bad port"), /fleet b: bad port/],
])("two fleets' verdicts give %s", (reason, status, ofA, ofB, message) => {
  const report = reportAfter(["a", 1, { fleets, proxies: ofA }], ["b", 1, { fleets, proxies: ofB }]);
  expect(proxiesAccepted(report)).toMatchObject({ status, reason, message: expect.stringMatching(message) });
});

test.each([
  ["an earlier generation", { generation: 0 }],
  ["an earlier object", { uid: "earlier" }],
  ["other content", { content: "earlier" }],
])("a fleet that has spoken only of %s is pending", (_, earlier) => {
  const accepted = { fleets, proxies: verdict("Accepted", 1, 1) };
  expect(
    proxiesAccepted(reportAfter(["a", 1, { ...accepted, ...earlier }], ["b", 2, accepted])),
  ).toMatchObject({
    reason: "Pending",
    message: expect.stringContaining("no word yet from a"),
  });
});

test("proxies have accepted nothing under a parent that refuses the route", () => {
  const parents = [parent("web"), parent("api", [condition("Accepted", "False")])];
  const report = reportAfter(["a", 1, { status: { parents }, proxies: verdict("Accepted", 1, 1) }]);
  const shown = wantedStatus("HTTPRoute", report, []).parents.map(
    ({ conditions }) => conditions.at(-1).reason,
  );
  expect(shown).toEqual(["Accepted", "Refused"]);
});

test("a malformed update is refused", () => {
  const reports = new Reports();
  expect(() => reports.take(update(KEY, "a", 1, { warnings: 3 }))).toThrow("its field warnings");
  expect(() => reports.take(update("Gateway/../web", "a", 1, {}))).toThrow("names no object");
  expect(reports.size).toBe(0);
});

import { expect, test } from "vitest";
import { fleetWith, OBJECT, reportWith } from "../testing/reports.ts";
import { judge } from "./verdict.ts";

const CONTENT = { hash: "new" };
const ALL = { percent: 100 };

test.for([
  [{ accepted: 3 }, 100, "accepted"],
  [{ accepted: 3, starting: 1 }, 100, "waiting"],
  [{ accepted: 3, pending: 1 }, 100, "waiting"],
  [{ accepted: 3, unknown: 1 }, 100, "waiting"],
  [{ accepted: 3, pending: 1 }, 75, "accepted"],
  [{ accepted: 3, pending: 1 }, 75.01, "waiting"],
  [{ accepted: 7, pending: 93 }, 7, "accepted"],
  [{ pending: 1 }, 0.01, "waiting"],
  [{}, 100, "waiting"],
  [{ starting: 2 }, 100, "waiting"],
  [{ pending: 9, refused: 1 }, 100, "refused"],
  [{ pending: 9, refused: 1 }, 90, "waiting"],
  [{ accepted: 9, refused: 1 }, 90, "accepted"],
  [{ unknown: 8, refused: 2 }, 90, "refused"],
])("%j at a share of %d is %s", ([counts, percent, outcome]) => {
  expect(judge(CONTENT, reportWith({ fleets: [fleetWith(counts)] }), { percent }).outcome).toBe(outcome);
});

test.for([
  ["an unknown object", undefined, "has not seen this object"],
  ["a deleted object", reportWith({ deleted: true }), "has not seen this object"],
  ["the previous content, accepted", reportWith({ hash: "old" }), "has not seen this content"],
  ["the previous content, refused", reportWith({ hash: "old", refusal: "bad" }), "has not seen this content"],
  ["a stale cluster", reportWith({ hash: "old", staleBecause: "no heartbeat" }), "no heartbeat"],
  ["no fleet", reportWith({ fleets: [], problems: ["no such parent"] }), /no fleet uses it.*no such parent/],
  ["no commit", reportWith({ fleets: [fleetWith({ accepted: 1 }, { committed: false })] }), "yet to commit"],
  [
    "one fleet of two with no proxy",
    reportWith({ fleets: [fleetWith({ accepted: 99 }), fleetWith({}, { fleet: "other" })] }),
    "Fleet other: no proxy",
  ],
])("it waits on %s", ([, report, reason]) => {
  const { outcome, reasons } = judge(CONTENT, report, { percent: 50 });
  expect(outcome).toBe("waiting");
  expect(reasons.join(" ")).toMatch(reason);
});

test.for(["GatewayClass", "Namespace", "ReferenceGrant", "Fleet", "ServiceExport"])(
  "a %s needs no fleet",
  (kind) => {
    const judged = (fields) =>
      judge(CONTENT, reportWith({ object: { ...OBJECT, kind }, fleets: [], ...fields }), ALL);
    expect(judged({})).toEqual({
      outcome: "accepted",
      reasons: [expect.stringContaining("changed no fleet's")],
    });
    expect(judged({ hash: "old" }).outcome).toBe("waiting");
    expect(judged({ refusal: "bad" }).outcome).toBe("refused");
    expect(judged({ fleets: [fleetWith({ pending: 1 })] }).outcome).toBe("waiting");
  },
);

test("a problem holds up content that the proxies accepted, unless problems are allowed", () => {
  const problems = ["no such Service"];
  const reasons = [expect.stringContaining("accepted by 1 of 1"), "Its status says: no such Service"];
  expect(judge(CONTENT, reportWith({ problems }), ALL)).toEqual({ outcome: "waiting", reasons });
  expect(judge(CONTENT, reportWith({ problems }), { ...ALL, allowProblems: true })).toEqual({
    outcome: "accepted",
    reasons,
  });
  expect(judge(CONTENT, reportWith({ problems, fleets: [fleetWith({ refused: 1 })] }), ALL).outcome).toBe(
    "refused",
  );
});

test("a route that gets no requests is not accepted, and a Secret that stands by is, with a word on it", () => {
  const unserved = {
    fleets: [fleetWith({ accepted: 1 }, { resources: [] })],
    advice: ["a rival has the name"],
  };
  const route = reportWith({ ...unserved, object: { ...OBJECT, kind: "HTTPRoute" } });
  const reasons = [expect.anything(), expect.stringContaining("Nothing that"), "Note: a rival has the name"];
  expect(judge(CONTENT, route, ALL)).toEqual({ outcome: "waiting", reasons });
  expect(judge(CONTENT, route, { ...ALL, allowProblems: true }).outcome).toBe("accepted");
  expect(judge(CONTENT, reportWith(unserved), ALL)).toEqual({ outcome: "accepted", reasons });
});

test("a refusal at the source or by the hub outweighs proxies that accepted a stand-in", () => {
  expect(judge({ ...CONTENT, refusal: "bad key" }, reportWith(), ALL)).toEqual({
    outcome: "refused",
    reasons: ["bad key"],
  });
  expect(judge(CONTENT, reportWith({ refusal: "expired", heldBack: true }), ALL)).toEqual({
    outcome: "refused",
    reasons: ["The hub refused it: expired", "Its last accepted form is still served."],
  });
});

test("it names no more proxies than lag now, and counts those that it cannot name", () => {
  const laggards = ["x", "y"].map((node) => ({ node, edge: "e", state: "behind" }));
  const reasonFor = (pending) =>
    judge(CONTENT, reportWith({ fleets: [fleetWith({ accepted: 1, pending }, { laggards })] }), ALL)
      .reasons[1];
  expect(reasonFor(0)).toBeUndefined();
  expect(reasonFor(5)).toBe("5 proxies yet to answer: x (edge e), y (edge e) and 3 more");
});

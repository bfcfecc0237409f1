import { expect, test } from "vitest";
import { fleetWith, OBJECT, reportWith } from "../testing/reports.ts";
import { journeysOfObject, journeysOfTrace } from "./journey.ts";

const CHANGE = {
  object: OBJECT,
  fleet: "web",
  state: "delivered",
  traceId: "t",
  observedAt: 1,
  streams: { sent: 2, accepted: 2, refused: 0 },
  bars: [{ hop: "watcher", start: 0, duration: 5, uncertainty: 0 }],
};

const GRANT = { ...OBJECT, kind: "ReferenceGrant" };

const UNCHANGED = { ...CHANGE, state: "unchanged" };

const said = (journeys) =>
  journeys.flatMap(({ findings }) => findings.map(({ mark, text }) => `${mark}: ${text}`));

const changed = (change, counts, fields) =>
  reportWith({ fleets: [fleetWith(counts, { change })], ...fields });

test.for([
  ["delivered", changed(CHANGE, { accepted: 2 }), [/^ok: Accepted by 2 of 2 proxies, 5.0 ms after/]],
  ["lagging", changed(CHANGE, { accepted: 2, unknown: 1 }), [/^fail: Accepted by 2 of 3 proxies\.$/]],
  ["with no proxy", changed(CHANGE, {}), [/^warn: No proxy/]],
  [
    "without effect",
    changed(UNCHANGED, { accepted: 2 }),
    [/^ok: .*nothing to send/, /^ok: Accepted by 2 of 2 proxies\.$/],
  ],
  [
    "refused",
    changed(UNCHANGED, { accepted: 2 }, { refusal: "bad key" }),
    [/^fail: The hub refused it: bad key/],
  ],
  ["only listed", reportWith(), [/^ok: Accepted/, /^skipped: There is no waterfall/]],
  [
    "in no fleet",
    reportWith({ fleets: [], problems: ["no parent"] }),
    [/^warn: no parent/, /^fail: No fleet/],
  ],
  [
    "to a grant, and touched no fleet",
    reportWith({ object: GRANT, fleets: [] }),
    [/^ok: .*changed no fleet's/],
  ],
  [
    "to a grant, and refused",
    reportWith({ object: GRANT, fleets: [], refusal: "bad" }),
    [/^fail: The hub refused/],
  ],
])("a change that is %s", ([, report, patterns]) => {
  expect(said(journeysOfObject(report))).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

test("an earlier trace is not blamed for what became of a later change", () => {
  const objects = [changed({ ...CHANGE, traceId: "later" }, { refused: 2 }, { refusal: "bad key" })];
  expect(said(journeysOfTrace({ changes: [CHANGE], objects }))).toEqual([
    expect.stringMatching(/^ok: Accepted on 2 of 2 streams/),
    "skipped: The object has changed again since.",
  ]);
});

import { expect, test } from "vitest";
import { SILENT_AFTER_MS, uptakeOf } from "../index.ts";

const object = { revision: 20, resources: ["secret/a"] };
const at = (answered, proxies, accepted = answered) => ({ answered, accepted, proxies });
const edge = (progress, { ageMs = 0, ...rest } = {}) => ({
  ageMs,
  notice: { revision: 30, progress, nacks: [], ...rest },
});
const nothing = { accepted: 0, refused: 0, pending: 0, starting: 0, unknown: 0, nacks: [] };

test("proxies are counted once each, across edges", () => {
  const uptake = uptakeOf(object, [edge([at(30, 2), at(10, 1)]), edge([at(20, 4), at(0, 3)])]);
  expect(uptake).toEqual({ ...nothing, accepted: 6, pending: 1, starting: 3 });
});

test("a silent edge's proxies are unknown, whatever they had", () => {
  const uptake = uptakeOf(object, [edge([at(30, 2), at(10, 1), at(0, 1)], { ageMs: SILENT_AFTER_MS + 1 })]);
  expect(uptake).toEqual({ ...nothing, unknown: 4 });
});

test("a refusal counts only against the objects that the resource comes from", () => {
  const nack = { resource: "secret/a", proxies: 1 };
  const reports = [edge([at(30, 1, 10), at(30, 2)], { nacks: [nack] })];
  expect(uptakeOf(object, reports)).toEqual({ ...nothing, accepted: 2, refused: 1, nacks: [nack] });
  expect(uptakeOf({ ...object, resources: ["secret/b"] }, reports)).toEqual({ ...nothing, accepted: 3 });
});

test("a refusal from before the edge had the content is not held against it", () => {
  const reports = [edge([at(15, 1, 10)], { revision: 15, nacks: [{ resource: "secret/a", proxies: 1 }] })];
  expect(uptakeOf(object, reports)).toEqual({ ...nothing, pending: 1 });
});

test("with too many refusals to list, a proxy that refused something is not taken to have accepted", () => {
  expect(uptakeOf(object, [edge([at(30, 1, 10)], { nacksOmitted: true })])).toEqual({
    ...nothing,
    unknown: 1,
  });
});

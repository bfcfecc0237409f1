import { createLogger } from "@chancery/telemetry";
import { expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import type { Decisions } from "../decisions/decisions.ts";
import { DecisionFollower } from "../decisions/follower.ts";
import { Rulings, SUBJECTS } from "../decisions/rulings.ts";
import { memoryDecisions } from "../memory/decisions.ts";

const NOW = 1_800_000_000_000;
const PROXY = { proxy: "eu.default.web/vm-1" };
const REVOCATION = SUBJECTS.revocation(PROXY);

export function decisionsContract(open: () => Decisions): void {
  const stored = async () => new Rulings((await open().read()).decisions);

  test("the first proposal wins in any order of arrival, and a command overrules both", async () => {
    const subject = SUBJECTS.binding("eu");
    const [first, second] = ["first", "second"].map((uid, at) =>
      new Rulings().propose(subject, uid, NOW + at),
    );
    for (const decision of [second, first, second]) await open().record([decision]);
    expect((await stored()).decided(subject)).toBe("first");

    await open().record([new Rulings().overrule(subject, "", NOW + 2)]);
    await open().record([first]);
    expect((await stored()).bindings()).toEqual(new Map());
  });

  test("nothing is read again until something changes", async () => {
    const decision = new Rulings().overrule(REVOCATION, JSON.stringify(PROXY), NOW);
    const empty = await open().read();
    await open().record([decision]);
    const { version, decisions } = await open().read(empty.version);
    expect(decisions).toEqual([decision]);
    await open().record([decision]);
    expect(await open().read(version)).toBeUndefined();
  });

  test("a follower hears of a revocation, keeps it when the store is wiped, and drops it when it is lifted", async () => {
    const [decisions, onChange] = [{ ...open() }, vi.fn()];
    const follower = new DecisionFollower(decisions, { log: createLogger("silent"), onChange });
    onTestFinished(() => follower.stop());
    const { rulings } = follower;
    const revocation = rulings.overrule(REVOCATION, JSON.stringify(PROXY), NOW);
    await decisions.record([revocation]);
    await eventually(() => expect(onChange).toHaveBeenCalled());
    expect([rulings.isRevoked(PROXY), rulings.isKnown]).toEqual([true, false]);

    Object.assign(decisions, memoryDecisions());
    await follower.refresh();
    expect([rulings.isRevoked(PROXY), follower.unstored]).toEqual([true, [revocation]]);

    await decisions.record([new Rulings().overrule(REVOCATION, "", NOW + 1)]);
    await decisions.record([new Rulings().propose(SUBJECTS.hubFile, "", NOW)]);
    await follower.refresh();
    expect([rulings.isRevoked(PROXY), rulings.isKnown, follower.unstored]).toEqual([false, true, []]);
  });
}

import type { ObjectInFleet, ObjectReport } from "@chancery/console";
import { isRouteKind } from "@chancery/model";
import { countProxies } from "../terminal/words.ts";
import {
  CHANGED_NO_FLEET,
  connectedIn,
  isUnserved,
  needsNoFleet,
  refusalOf,
  shortfallsOf,
  stalenessOf,
  UNSERVED,
} from "../views/uptake.ts";

/** An object as its source has it now. */
export interface Content {
  readonly hash: string;
  /** Why a watcher would refuse it. */
  readonly refusal?: string;
}

/** What counts as accepted. */
export interface Demand {
  /** Of each fleet's proxies. */
  readonly percent: number;
  readonly allowProblems?: boolean;
}

export interface Verdict {
  readonly outcome: "accepted" | "refused" | "waiting";
  /** Where the content is, in sentences. */
  readonly reasons: readonly string[];
}

export const waiting = (...reasons: string[]): Verdict => ({ outcome: "waiting", reasons });

/** Counted in hundredths of a percent, since 7% of 100 is a little over 7 in floating point. */
const neededOf = (proxies: number, percent: number): number =>
  Math.max(1, Math.ceil((proxies * Math.round(percent * 100)) / 10_000));

function judgeFleet(inFleet: ObjectInFleet, percent: number): Verdict {
  const { fleet, committed, hold, uptake } = inFleet;
  if (!committed) return waiting(`Fleet ${fleet}: ${hold ?? "the builder has yet to commit it"}.`);
  const [connected, shortfalls] = [connectedIn(uptake), shortfallsOf(inFleet)];
  if (connected === 0) return waiting(`Fleet ${fleet}: no proxy is connected.`);

  const needed = neededOf(connected, percent);
  const standing = `Fleet ${fleet}: accepted by ${uptake.accepted} of ${countProxies(connected)}`;
  if (uptake.accepted >= needed) return { outcome: "accepted", reasons: [`${standing}.`, ...shortfalls] };
  return {
    outcome: connected - uptake.refused < needed ? "refused" : "waiting",
    reasons: [`${standing}, with ${needed} needed.`, ...shortfalls],
  };
}

const judgeFleetless = (report: ObjectReport): Verdict =>
  needsNoFleet(report)
    ? { outcome: "accepted", reasons: [CHANGED_NO_FLEET] }
    : waiting("The hub has this content, but no fleet uses it.");

/** Whatever the hub says of another content, good or bad, decides nothing. */
export function judge(
  content: Content,
  report: ObjectReport | undefined,
  { percent, allowProblems }: Demand,
): Verdict {
  if (content.refusal) return { outcome: "refused", reasons: [content.refusal] };
  if (!report || report.deleted) {
    return waiting(
      "The hub has not seen this object. Its watcher may be down, or nothing that Chancery serves refers to it.",
    );
  }
  if (report.hash !== content.hash) {
    return waiting(
      `The hub has not seen this content: it has another, from cluster ${report.object.cluster}.`,
      ...stalenessOf(report),
    );
  }
  if (report.refusal) return { outcome: "refused", reasons: refusalOf(report) };

  const problems = report.problems.map((problem) => `Its status says: ${problem}`);
  const verdicts =
    report.fleets.length > 0
      ? report.fleets.map((inFleet) => judgeFleet(inFleet, percent))
      : [judgeFleetless(report)];
  const outcomes = new Set(verdicts.map(({ outcome }) => outcome));
  // Proxies accept content that cannot serve. Its problems often pass as the rest of a deploy lands.
  const isIdleRoute = isRouteKind(report.object.kind) && isUnserved(report);
  if ((problems.length > 0 || isIdleRoute) && !allowProblems) outcomes.add("waiting");
  const notes = [...(isUnserved(report) ? [UNSERVED] : []), ...report.advice.map((text) => `Note: ${text}`)];
  return {
    outcome: (["refused", "waiting"] as const).find((worst) => outcomes.has(worst)) ?? "accepted",
    reasons: [...verdicts.flatMap(({ reasons }) => reasons), ...problems, ...notes],
  };
}

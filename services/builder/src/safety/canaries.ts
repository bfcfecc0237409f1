import {
  type Audience,
  type FleetReport,
  isAmong,
  lotOf,
  type Nack,
  type Posted,
  SILENT_AFTER_MS,
} from "@chancery/store";
import { blamable, isOwnRefusal } from "./suspects.ts";

/** A proxy that is drawn reconnects, and is in no report meanwhile. */
export const ABSENCE_PATIENCE_MS = 10_000;

export const live = <Notice>(posted: readonly Posted<Notice>[]): Notice[] =>
  posted.flatMap(({ notice, ageMs }) => (ageMs < SILENT_AFTER_MS ? notice : []));

export const idOf = ({ resource, hash }: Nack): string => `${resource} ${hash}`;

export const only = (node: string): Audience => ({ from: lotOf(node), to: lotOf(node) });

/** The share of these proxies with the lowest lots. Joining or leaving costs a proxy its stream, so a fit draw stands. */
export function draw(
  nodes: readonly string[],
  percent: number,
  standing: Audience | undefined,
): Audience | undefined {
  const lots = [...new Set(nodes.map(lotOf))].sort((a, b) => a - b);
  const count = Math.ceil((lots.length * percent) / 100);
  if (lots.filter((lot) => isAmong(lot, standing)).length === count) return standing;
  return { from: lots[0] ?? 0, to: lots[count - 1] ?? 0 };
}

export type Outcome =
  { readonly state: "absent" | "pending" | "accepted" } | { readonly state: "refused"; readonly nack: Nack };

/** What the canaries have made of a revision. Of a staged change, any refusal counts that the others do not share. */
export function outcomeOf(reports: readonly FleetReport[], revision: number, isStaged: boolean): Outcome {
  const current = reports.filter((report) => report.revision >= revision);
  const progress = reports.flatMap(({ canaries }) => canaries?.progress ?? []);
  if (progress.length === 0) return { state: "absent" };
  const hasAnswered = current.filter(({ canaries }) =>
    canaries?.progress.every(({ answered }) => answered >= revision),
  );
  const nacks = hasAnswered.flatMap(({ canaries, nacks: common }) =>
    (canaries?.nacks ?? []).filter((one) => !isStaged || !common.some((other) => idOf(other) === idOf(one))),
  );
  const [nack] = isStaged ? nacks.filter(isOwnRefusal) : blamable(nacks);
  if (nack) return { state: "refused", nack };
  return { state: progress.every(({ answered }) => answered >= revision) ? "accepted" : "pending" };
}

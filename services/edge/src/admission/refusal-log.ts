import { now, type Telemetry } from "@chancery/telemetry";
import { REASONS, type Reason, type Refusal } from "./refusal.ts";

const QUIET_MS = 1_000;

export type NoteRefusal = (refusal: Refusal, peer: string) => void;

/** Counts every refusal, and logs one a second for each reason, since a herd is refused by the thousand. */
export function refusalLog({ log, metrics }: Telemetry): NoteRefusal {
  const count = metrics.counter("xds_dismissals_total", "Connections that the edge refused or closed", [
    "reason",
  ]);
  for (const reason of REASONS) count({ reason }, 0);
  const loggedAt = new Map<Reason, number>();

  return ({ reason, details, isRoutine }, peer) => {
    count({ reason });
    if (isRoutine || now() - (loggedAt.get(reason) ?? 0) < QUIET_MS) return;
    loggedAt.set(reason, now());
    log.warn({ peer, reason, problem: details }, "refused a caller");
  };
}

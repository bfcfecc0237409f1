import { type FleetReport, type Nack, type Reach, SILENT_AFTER_MS } from "./reports.ts";
import type { Posted } from "./shelves.ts";

/** Where a fleet's connected proxies stand with one object's content. Each is counted once. */
export interface Uptake {
  readonly accepted: number;
  readonly refused: number;
  readonly pending: number;
  /** Connected, but yet to answer anything on this stream: it is new, or has just reconnected. */
  readonly starting: number;
  /** Last reported by an edge that has since gone silent. */
  readonly unknown: number;
  readonly nacks: readonly Nack[];
}

/** A refusal of something else does not count against an object, unless there are too many to tell them apart. */
export function uptakeOf(
  { revision, resources }: Pick<Reach, "revision" | "resources">,
  reports: readonly Posted<FleetReport>[],
): Uptake {
  const uptake = { accepted: 0, refused: 0, pending: 0, starting: 0, unknown: 0, nacks: [] as Nack[] };
  for (const { notice, ageMs } of reports) {
    if (ageMs > SILENT_AFTER_MS) {
      for (const { proxies } of notice.progress) uptake.unknown += proxies;
      continue;
    }
    let [answered, doubtful] = [0, 0];
    for (const progress of notice.progress) {
      if (progress.answered >= revision) answered += progress.proxies;
      else uptake[progress.answered === 0 ? "starting" : "pending"] += progress.proxies;
      if (progress.answered >= revision && progress.accepted < revision) doubtful += progress.proxies;
    }
    const nacks =
      notice.revision >= revision ? notice.nacks.filter((nack) => resources.includes(nack.resource)) : [];
    const refused = Math.min(answered, Math.max(0, ...nacks.map(({ proxies }) => proxies)));
    const untold = notice.nacksOmitted ? Math.max(0, doubtful - refused) : 0;
    uptake.nacks.push(...nacks);
    uptake.refused += refused;
    uptake.unknown += untold;
    uptake.accepted += answered - refused - untold;
  }
  return uptake;
}

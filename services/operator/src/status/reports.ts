import type { StatusUpdate } from "@chancery/bus";
import type { ProxiesVerdict, ReportedStatus } from "@chancery/gateway-api";
import { comparePositions, type Position } from "@chancery/model";
import { readUpdate } from "./read-update.ts";

/** What all fleets say of one object. */
export interface Report extends Omit<ReportedStatus, "proxies"> {
  /** For each of its fleets. Undefined where a fleet has said nothing of this generation or content. */
  readonly verdicts: ReadonlyMap<string, ProxiesVerdict | undefined>;
}

/** Fleets that differ in any of these speak of different states of an object. */
const IDENTIFYING = ["uid", "generation", "content"] as const;

interface Entry {
  readonly position: Position;
  /** Undefined for a tombstone. */
  readonly reported: ReportedStatus | undefined;
}

/** The builder reports an object that it cannot read without knowing whose it is. */
export const isUnattributed = ({ fleets, warnings }: Pick<Report, "fleets" | "warnings">): boolean =>
  fleets.length === 0 && warnings.some(({ reason }) => reason === "Refused");

/** The latest word of each fleet on each object. */
export class Reports {
  /** By object key and fleet, in their order of arrival. */
  readonly #entries = new Map<string, Map<string, Entry>>();
  readonly #unattributed = new Set<string>();

  get size(): number {
    return this.#entries.size;
  }

  get unattributed(): ReadonlySet<string> {
    return this.#unattributed;
  }

  /** Throws if the update cannot be read. */
  take(update: StatusUpdate): void {
    const { key, fleet, position } = update;
    const reported = readUpdate(update);
    const entries = this.#entries.get(key) ?? new Map<string, Entry>();
    const known = entries.get(fleet);
    // Only a stream that was restored from an older copy goes back.
    if (known && comparePositions(position, known.position) < 0) return;
    entries.delete(fleet);
    entries.set(fleet, { position, reported });
    this.#entries.set(key, entries);

    // A fleet that the object has left may never say so, if its tombstone was lost with the stream.
    const newest = newestOf(entries);
    for (const [name, entry] of entries) {
      const hasLeft =
        newest &&
        comparePositions(entry.position, newest.position) < 0 &&
        !newest.reported.fleets.includes(name);
      if (hasLeft) entries.delete(name);
    }
    if (newest && isUnattributed(newest.reported)) this.#unattributed.add(key);
    else this.#unattributed.delete(key);
  }

  /** A tombstone speaks only for its own fleet, so an object is "withdrawn" when every fleet has let it go. */
  of(key: string): Report | "withdrawn" | undefined {
    const entries = this.#entries.get(key);
    if (!entries) return undefined;
    const newest = newestOf(entries)?.reported;
    if (!newest) return "withdrawn";

    const current = new Map<string, ReportedStatus | undefined>();
    for (const fleet of newest.fleets) {
      const reported = entries.get(fleet)?.reported;
      const isCurrent = IDENTIFYING.every((field) => reported?.[field] === newest[field]);
      current.set(fleet, isCurrent ? reported : undefined);
    }
    const warnings = [newest, ...current.values()].flatMap((reported) => reported?.warnings ?? []);
    const { proxies: _, ...shared } = newest;
    return {
      ...shared,
      warnings: [...new Map(warnings.map((warning) => [idOf(warning), warning])).values()],
      verdicts: new Map([...current].map(([fleet, reported]) => [fleet, reported?.proxies])),
    };
  }

  /** Drops an object's tombstones, once they have been acted on. */
  forgetIfWithdrawn(key: string): void {
    if (this.of(key) === "withdrawn") this.#entries.delete(key);
  }
}

export const idOf = ({ reason, message }: Report["warnings"][number]): string => `${reason} ${message}`;

function newestOf(entries: ReadonlyMap<string, Entry>) {
  return [...entries.values()]
    .flatMap(({ position, reported }) => (reported ? { position, reported } : []))
    .sort((a, b) => comparePositions(a.position, b.position))
    .at(-1);
}

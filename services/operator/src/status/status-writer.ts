import { isDeepStrictEqual } from "node:util";
import { parseKey } from "@chancery/model";
import { KINDS_WITH_STATUS, type LiveObject, type Statuses } from "@chancery/source";
import type { Telemetry } from "@chancery/telemetry";
import { type Standing, withPortsChecked, withStanding } from "../provisioning/standing.ts";
import { WorkQueue } from "../work-queue.ts";
import { timeOf } from "./conditions.ts";
import { merge, type Status, withoutOurs, withoutStaleParents } from "./merge.ts";
import { applies, ourParentRefs } from "./relevance.ts";
import type { Report, Reports } from "./reports.ts";
import { wantedStatus } from "./wanted.ts";

const CONCURRENCY = 8;

type Outcome = "written" | "conflict" | "unchanged";

/** What is known of each fleet's proxies. */
export interface Standings {
  /** Undefined until they have been looked at. */
  standingOf(fleet: string): Standing | undefined;
  subscribe(onChange: (keys: readonly string[]) => void): void;
}

/** Makes each object's status agree with its report. It decides at the last moment, from the latest of both. */
export class StatusWriter {
  readonly #reports: Reports;
  readonly #statuses: Statuses;
  readonly #standings: Standings | undefined;
  readonly #queue: WorkQueue;
  readonly #count: (labels: { kind: string; outcome: Outcome | "failed" }) => void;

  constructor(reports: Reports, statuses: Statuses, { log, metrics }: Telemetry, standings?: Standings) {
    this.#standings = standings;
    this.#reports = reports;
    this.#statuses = statuses;
    this.#queue = new WorkQueue((key) => this.#settle(key), {
      task: "write a status",
      log,
      concurrency: CONCURRENCY,
    });
    this.#count = metrics.counter("status_writes_total", "Attempts to write a status", ["kind", "outcome"]);
    metrics.gauge(
      "status_writes_waiting",
      "Objects whose status is yet to be written or tried again",
      [],
      () => [[{}, this.#queue.size]],
    );
  }

  review(key: string): void {
    this.#queue.add(key);
  }

  stop(): Promise<void> {
    return this.#queue.stop();
  }

  async #settle(key: string): Promise<"done" | "again"> {
    const ref = parseKey(key);
    const object = ref && KINDS_WITH_STATUS.includes(ref.kind) ? this.#statuses.get(ref) : undefined;
    const wasWithdrawn = this.#reports.of(key) === "withdrawn";
    if (object) {
      const { kind } = object.ref;
      const outcome = await this.#write(key, object).catch((error) => {
        this.#count({ kind, outcome: "failed" });
        throw error;
      });
      if (outcome !== "unchanged") this.#count({ kind, outcome });
      if (outcome === "conflict") return "again";
    }
    if (wasWithdrawn) this.#reports.forgetIfWithdrawn(key);
    return "done";
  }

  async #write(key: string, object: LiveObject): Promise<Outcome> {
    const { lineage } = object;
    const stored: Status = object.status ?? {};
    const report = this.#reports.of(key);
    if (report === "withdrawn") return this.#statuses.release(object, withoutOurs(stored));

    let status = stored;
    if (report && applies(report, object, this.#statuses)) {
      const wanted = this.#wanted(object, report);
      if (wanted) status = merge(stored, wanted, timeOf(Date.now()));
    }
    if (lineage) status = withoutStaleParents(status, lineage.parentRefs);
    return isDeepStrictEqual(status, stored) ? "unchanged" : this.#statuses.write(object, status);
  }

  /** Undefined for a Gateway whose proxies have not been looked at, since a guess would make it flap. */
  #wanted(object: LiveObject, report: Report): Status | undefined {
    const { ref, lineage } = object;
    const { needs, fleets } = report;
    const status = wantedStatus(ref.kind, report, lineage && ourParentRefs(object, this.#statuses));
    if (!needs || !fleets[0]) return status;
    const standing = this.#standings
      ? this.#standings.standingOf(fleets[0])
      : ({ runBy: "unknown" } as const);
    if (ref.kind === "ListenerSet") {
      const mayBeManaged = !standing || standing.runBy === "operator";
      return mayBeManaged ? withPortsChecked(status, needs) : status;
    }
    return standing && withStanding(status, needs, standing);
  }
}

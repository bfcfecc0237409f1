import type { Bus } from "@chancery/bus";
import { keyOf, ORIGIN } from "@chancery/model";
import type { ObjectState, Reports } from "@chancery/store";
import type { Cluster } from "../cluster.ts";
import { complaintsIn } from "../problems.ts";
import { reportOn, stateOf } from "./descriptions.ts";
import type { KnownObject, KnownObjects, ObjectChange } from "./known-objects.ts";
import { type OutboxParts, StatusOutbox } from "./status-outbox.ts";
import { SyncedTable } from "./synced-table.ts";

const SUBSETS = {
  all: () => true,
  problems: ({ status }: KnownObject) => complaintsIn(status).length > 0,
  certificates: ({ ref, object }: KnownObject) => ref.kind === "Secret" && object?.kind !== "Credentials",
  cutovers: ({ ref }: KnownObject) => ref.kind === "Cutover",
} as const;

/** A class may have a part in a fleet's latest change, but its status is no fleet's. */
export const statusFleetsOf = ({ ref, fleets }: KnownObject): readonly string[] =>
  ref.kind === "GatewayClass" ? [] : fleets;

const isFleetless = (known: KnownObject | undefined): boolean =>
  known?.status !== undefined && statusFleetsOf(known).length === 0;

interface ClusterReporterParts extends Pick<OutboxParts, "log" | "mayPublish"> {
  readonly objects: KnownObjects;
  readonly bus: Bus;
  readonly reports: Reports;
}

/** Keeps the hub's tables of one cluster's objects, and the statuses that go back to that cluster. */
export class ClusterReporter {
  readonly outbox: StatusOutbox;
  /** By subset, the keys of its objects within the cluster. */
  readonly keys = {
    all: new Set<string>(),
    problems: new Set<string>(),
    certificates: new Set<string>(),
    cutovers: new Set<string>(),
  };
  readonly #objects: KnownObjects;
  readonly #tables: { which: keyof typeof SUBSETS; table: SyncedTable<ObjectState> }[];
  readonly #name: string;
  #isWriter = false;

  constructor(cluster: Cluster, parts: ClusterReporterParts) {
    const { objects, bus, reports, log, mayPublish } = parts;
    this.#name = cluster.name;
    this.#objects = objects;
    this.#tables = (["all", "problems", "certificates", "cutovers"] as const).map((which) => {
      const rowOf = (key: string) => {
        const known = this.keys[which].has(key) ? this.get(key) : undefined;
        return known && stateOf(known);
      };
      return {
        which,
        table: new SyncedTable(reports.objects(cluster.name, which), () => this.keys[which], rowOf),
      };
    });
    this.outbox = new StatusOutbox({
      stream: bus.statuses(cluster.name),
      log,
      mayPublish,
      position: () => cluster.position ?? ORIGIN,
      exists: ({ fleet, key }) => {
        const known = this.get(key);
        return known !== undefined && (fleet ? statusFleetsOf(known).includes(fleet) : isFleetless(known));
      },
    });
  }

  get(key: string): KnownObject | undefined {
    return this.#objects.get(`${this.#name}/${key}`);
  }

  note({ before, after }: ObjectChange): void {
    const known = after ?? before;
    if (!known) return;
    const key = keyOf(known.ref);
    for (const { which, table } of this.#tables) {
      const belongs = after !== undefined && SUBSETS[which](after);
      if (belongs) this.keys[which].add(key);
      if (belongs || this.keys[which].delete(key)) table.touch(key);
    }
    if (after && isFleetless(after)) this.outbox.set({ fleet: "", key }, reportOn(after, this.#objects));
    else if (isFleetless(before)) this.outbox.set({ fleet: "", key }, undefined);
  }

  /** While another builder writes the tables, this one keeps no list of what it would have to. */
  async flush(isWriter: boolean): Promise<void> {
    if (isWriter && !this.#isWriter) this.outbox.doubt();
    this.#isWriter = isWriter;
    await Promise.all(this.#tables.map(({ table }) => (isWriter ? table.flush() : table.doubt())));
  }
}

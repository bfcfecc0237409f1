import type { Service } from "@chancery/lifecycle";
import { isFleetName } from "@chancery/model";
import type { Following, Manifest, ObjectName } from "@chancery/source";
import { OUR_LABELS } from "../certificates/own-objects.ts";
import type { JobContext } from "../job.ts";
import { SECRET } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";
import { fleetClaimedBy } from "./fleet-secret.ts";
import { HubDesk } from "./hub-desk.ts";
import { Keeper, type KeeperParts } from "./keeper.ts";
import { Memberships } from "./memberships.ts";
import { measureKeepers } from "./metrics.ts";
import { secretOf } from "./secret-name.ts";

const idOf = ({ namespace, name }: ObjectName): string => `${namespace}/${name}`;

/** Keeps a Secret for each fleet of the cluster's Gateways. Until a builder that can sign answers, it writes nothing. */
export class ProxyCertificateJob implements Service {
  readonly #parts: KeeperParts;
  readonly #keepers = new Map<string, Keeper>();
  /** A deletion tells only the Secret's name. */
  readonly #fleetOfSecret = new Map<string, string>();
  readonly #queue: WorkQueue;
  readonly #following: Following;
  #isCaughtUp = false;

  constructor(context: JobContext) {
    const { cluster, feed, writer, telemetry } = context;
    this.#queue = new WorkQueue((fleet) => this.#turn(fleet), {
      task: "look after a fleet's certificate",
      log: telemetry.log,
      concurrency: 4,
    });
    const desk = new HubDesk(context, (isNews) => (isNews ? this.#reviewAll() : this.#reviewDue()));
    this.#parts = { ...context, desk, memberships: new Memberships(feed.reports) };
    feed.subscribe((keys) => this.#read(keys));
    this.#following = writer.objects.follow(
      SECRET,
      { labels: OUR_LABELS, metadataOnly: true },
      (name, secret) => this.#observe(name, secret),
    );
    measureKeepers(telemetry.metrics, cluster, this.#keepers);
  }

  unreadyBecause(): undefined {
    return undefined;
  }

  async stop(): Promise<void> {
    this.#following.stop();
    await Promise.all([this.#parts.desk.stop(), this.#queue.stop()]);
  }

  #read(keys: readonly string[]): void {
    const { desk, memberships } = this.#parts;
    for (const fleet of new Set(keys.flatMap((key) => memberships.update(key)))) {
      const keeper = this.#keepers.get(fleet);
      if (keeper) keeper.isDeserted = memberships.gatewayOf(fleet) === undefined;
      if (keeper || desk.answers) this.#queue.add(fleet);
    }
    // Catching up may show that a fleet went while no operator ran.
    if (!this.#isCaughtUp) this.#reviewAll();
    this.#isCaughtUp = true;
  }

  #observe(name: ObjectName, secret: Manifest | undefined): void {
    const { cluster, writer } = this.#parts;
    const fleet = this.#fleetOfSecret.get(idOf(name)) ?? (secret && fleetClaimedBy(secret, cluster));
    // Anyone who can write a Secret can mark it, so only the name shows which fleet it is for.
    if (fleet && isFleetName(fleet) && idOf(secretOf(fleet, writer.home.namespace)) === idOf(name))
      this.#queue.add(fleet);
  }

  #reviewAll(): void {
    const { desk, memberships } = this.#parts;
    for (const fleet of [...this.#keepers.keys(), ...(desk.answers ? memberships.fleets : [])])
      this.#queue.add(fleet);
  }

  #reviewDue(): void {
    for (const [fleet, { lookAt }] of this.#keepers) if (Date.now() >= lookAt) this.#queue.add(fleet);
  }

  async #turn(fleet: string): Promise<"done" | "again"> {
    const keeper = this.#keepers.get(fleet) ?? new Keeper(fleet, this.#parts);
    this.#keepers.set(fleet, keeper);
    this.#fleetOfSecret.set(idOf(keeper.secret.name), fleet);
    const outcome = await keeper.turn();
    if (outcome === "gone") {
      this.#keepers.delete(fleet);
      this.#fleetOfSecret.delete(idOf(keeper.secret.name));
    }
    return outcome === "again" ? outcome : "done";
  }
}

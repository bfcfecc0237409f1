import { isDeepStrictEqual } from "node:util";
import type { Service } from "@chancery/lifecycle";
import { isFleetName, keyOf } from "@chancery/model";
import { Conflict, type Following, type Manifest, type ObjectName } from "@chancery/source";
import { describeError } from "@chancery/telemetry";
import type { JobContext } from "../job.ts";
import { FLEET } from "../object-types.ts";
import { fleetClaimedBy } from "../proxy-certificates/fleet-secret.ts";
import type { Standings } from "../status/status-writer.ts";
import { WorkQueue } from "../work-queue.ts";
import { objectNameOf } from "./names.ts";
import type { ProxyOptions } from "./options.ts";
import { PROVISIONED } from "./plan.ts";
import { PARTS } from "./provisioned.ts";
import { type Outcome, type ProvisionerParts, provision } from "./provisioner.ts";
import { Roster } from "./roster.ts";
import type { Standing } from "./standing.ts";

const idOf = ({ namespace, name }: ObjectName): string => `${namespace}/${name}`;

/** Runs the proxies of each fleet that has a Gateway in this cluster. */
export class ProvisioningJob implements Service, Standings {
  readonly #parts: ProvisionerParts;
  readonly #queue: WorkQueue;
  readonly #following: readonly Following[];
  readonly #outcomes = new Map<string, Outcome>();
  /** A deletion tells only the object's name. */
  readonly #fleetOfName = new Map<string, string>();
  /** Fleets pile up here until both the stream and the source have been read. */
  readonly #unreviewed = new Set<string>();
  #onChange: ((keys: readonly string[]) => void) | undefined;

  constructor(context: JobContext, proxies: ProxyOptions) {
    const { cluster, feed, source, writer, telemetry } = context;
    const { applier, objects, statuses } = writer;
    if (!applier) throw new Error("only a Kubernetes cluster can run proxies");
    const roster = new Roster(feed.reports, statuses);
    this.#parts = { ...context, proxies, applier, roster };
    this.#queue = new WorkQueue((fleet) => this.#turn(fleet), {
      task: "keep a fleet's proxies",
      log: telemetry.log,
      concurrency: 4,
    });
    feed.subscribe((keys) => this.#review(keys.flatMap((key) => roster.update(key))));
    source.subscribe((refs) => this.#review(refs.flatMap((ref) => roster.update(keyOf(ref)))));
    this.#following = [
      objects.follow(FLEET, { metadataOnly: true }, ({ name }) => this.#reviewShapedBy(name)),
      ...PARTS.map((part) =>
        objects.follow(part, { labels: PROVISIONED, metadataOnly: true }, (name, object) =>
          this.#observe(name, object),
        ),
      ),
    ];
    telemetry.metrics.gauge(
      "provisioning_failing",
      "1 while a fleet's objects cannot be written",
      ["cluster", "fleet"],
      () => [...this.#outcomes].map(([fleet, { failure }]) => [{ cluster, fleet }, failure ? 1 : 0]),
    );
  }

  standingOf(fleet: string): Standing | undefined {
    return this.#outcomes.get(fleet)?.standing;
  }

  subscribe(onChange: (keys: readonly string[]) => void): void {
    this.#onChange = onChange;
  }

  unreadyBecause(): undefined {
    return undefined;
  }

  async stop(): Promise<void> {
    for (const following of this.#following) following.stop();
    await this.#queue.stop();
  }

  #observe(name: ObjectName, object: Manifest | undefined): void {
    const { cluster, writer } = this.#parts;
    const fleet = this.#fleetOfName.get(idOf(name)) ?? (object && fleetClaimedBy(object, cluster));
    // Anyone can mark an object, so only its name shows which fleet it is for.
    if (fleet && isFleetName(fleet) && idOf(objectNameOf(fleet, writer.home.namespace)) === idOf(name))
      this.#review([fleet]);
  }

  #reviewShapedBy(settings: string): void {
    const isShaped = (fleet: string) =>
      this.#gatewaysOf(fleet).some(({ needs }) => needs.settings === settings);
    this.#review([...this.#fleetOfName.values()].filter(isShaped));
  }

  #review(fleets: readonly string[]): void {
    const { feed, source } = this.#parts;
    for (const fleet of fleets) this.#unreviewed.add(fleet);
    if (!feed.isCaughtUp || !source.isListed) return;
    for (const fleet of this.#unreviewed) this.#queue.add(fleet);
    this.#unreviewed.clear();
  }

  #gatewaysOf(fleet: string) {
    return this.#parts.roster.membersOf(fleet).filter(({ ref }) => ref.kind === "Gateway");
  }

  async #turn(fleet: string): Promise<"done" | "again"> {
    const id = idOf(objectNameOf(fleet, this.#parts.writer.home.namespace));
    this.#fleetOfName.set(id, fleet);
    const before = this.#outcomes.get(fleet);
    const outcome = await provision(fleet, this.#parts).catch((error): Outcome | undefined => {
      if (error instanceof Conflict) return undefined;
      // What cannot be read may well be serving, so its addresses stay.
      const failure = describeError(error);
      return { standing: { runBy: "unknown", ...before?.standing, failure }, isPutOff: false, failure };
    });
    if (!outcome) return "again";

    const { standing, isPutOff, failure } = outcome;
    if (standing) this.#outcomes.set(fleet, outcome);
    else this.#outcomes.delete(fleet);
    if (!standing && !isPutOff) this.#fleetOfName.delete(id);
    if (!isDeepStrictEqual(standing, before?.standing)) {
      const isNewlyRun = standing?.runBy !== before?.standing?.runBy;
      const affected = isNewlyRun ? this.#parts.roster.membersOf(fleet) : this.#gatewaysOf(fleet);
      this.#onChange?.(affected.map(({ ref }) => keyOf(ref)));
    }
    if (failure === undefined) return isPutOff ? "again" : "done";
    if (failure !== before?.failure) await this.#warn(fleet, failure);
    throw new Error(failure);
  }

  async #warn(fleet: string, failure: string): Promise<void> {
    const ref = this.#gatewaysOf(fleet)[0]?.ref;
    const message = `fleet ${fleet}: ${failure}`;
    if (ref)
      await this.#parts.writer.events.warn({ ref, reason: "ProvisioningFailed", message, isNew: true });
  }
}

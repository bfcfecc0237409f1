import { setTimeout as sleep } from "node:timers/promises";
import { streamOf } from "../../../libs/bus/src/nats/format.ts";
import { eventually } from "../../kit/index.ts";
import { differences } from "./checks/equality.ts";
import { type Build, buildFromScratch } from "./checks/from-scratch.ts";
import { staleStatuses } from "./checks/statuses.ts";
import { type Breach, Traffic } from "./checks/traffic.ts";
import type { Deployment } from "./deployment/deployment.ts";
import type { FleetProxy } from "./deployment/proxies.ts";
import type { Site } from "./deployment/site.ts";
import type { Fault, Scene } from "./faults/fault.ts";
import type { Random } from "./random.ts";

const PATIENCE = { timeout: 120_000, interval: 250 };
const LASTS_MS = [3_000, 12_000] as const;

export interface Outcome {
  fault: string;
  startedAt: Date;
  /** Seconds from the loss of a replica until a later change was on every proxy, with it still away. */
  takeover: number | undefined;
  /** Seconds from the fault's end until every proxy equalled a build that holds a later change. */
  recovery: number;
  requests: number;
  breaches: Breach[];
}

const secondsSince = (start: number) => (performance.now() - start) / 1000;

function untilNone(find: () => string[] | Promise<string[]>): Promise<void> {
  return eventually(async () => {
    const found = await find();
    if (found.length > 0) throw new Error(found.join("\n"));
  }, PATIENCE);
}

/** Puts a deployment through one fault after another, under traffic that never pauses. */
export class Trials {
  readonly traffic: Traffic;
  readonly #deployment: Deployment;

  private constructor(deployment: Deployment, traffic: Traffic) {
    this.#deployment = deployment;
    this.traffic = traffic;
  }

  static async begin(deployment: Deployment, maxDuration: number): Promise<Trials> {
    const build = await buildFromScratch(deployment.clusters);
    await untilNone(() => differencesIn(deployment, deployment.proxies, build));
    return new Trials(deployment, await Traffic.start(deployment, maxDuration));
  }

  /** Throws if the deployment does not recover. */
  async run({ name, inject }: Fault, random: Random): Promise<Outcome> {
    const { clusters, proxies } = this.#deployment;
    await this.#untilRedundant();
    const [startedAt, requestsBefore] = [new Date(), this.traffic.requests];
    const [takeovers, restorers]: [number[], (() => unknown)[]] = [[], []];
    const scene: Scene = {
      ...this.#deployment,
      random,
      lasts: () => sleep(random.between(...LASTS_MS)),
      flows: () => this.flows(),
      carriesOn: async () => {
        const lostAt = performance.now();
        await this.flows();
        takeovers.push(secondsSince(lostAt));
      },
      afterwards: (restore) => void restorers.push(restore),
    };

    for (const { site } of clusters) site.keepChanging();
    await inject(scene);
    const endedAt = performance.now();
    // The last change comes after the fault, so equality shows that every hop works again.
    await Promise.all(clusters.map(({ site }) => site.rest()));
    const rounds = await this.#change();
    const [build] = await Promise.all([
      buildFromScratch(clusters),
      untilNone(() => this.traffic.behind(rounds)),
    ]);
    await untilNone(() => differencesIn(this.#deployment, proxies, build));
    const recovery = secondsSince(endedAt);

    await Promise.all([
      this.#checkFresh(random.pick(proxies), build),
      ...clusters.map((cluster) => untilNone(() => staleStatuses(cluster))),
    ]);
    for (const restore of restorers) await restore();
    if (restorers.length > 0) await this.flows();
    const takeover = takeovers.length > 0 ? Math.max(...takeovers) : undefined;
    const requests = this.traffic.requests - requestsBefore;
    return { fault: name, startedAt, takeover, recovery, requests, breaches: this.traffic.takeBreaches() };
  }

  /** Makes a round of changes, and waits until clients have seen it on every proxy. */
  async flows(): Promise<void> {
    const rounds = await this.#change();
    await untilNone(() => this.traffic.behind(rounds));
  }

  async #change(): Promise<Map<Site, number>> {
    const changed = this.#deployment.clusters.map(async ({ site }) => [site, await site.change()] as const);
    return new Map(await Promise.all(changed));
  }

  async #checkFresh(proxy: FleetProxy, build: Build): Promise<void> {
    const fresh = await proxy.startTwin();
    await untilNone(() => differencesIn(this.#deployment, [fresh], build)).finally(() => fresh.envoy.stop());
  }

  /** Or the next fault might take the only copy, which is another fault than it claims to be. */
  async #untilRedundant(): Promise<void> {
    const { clusters, nats, redis } = this.#deployment;
    await Promise.all([redis.settled(), ...clusters.map(({ name }) => nats.replicated(streamOf(name)))]);
  }
}

export async function differencesIn(
  { clusters }: Deployment,
  proxies: FleetProxy[],
  build: Build,
): Promise<string[]> {
  const hosts = clusters.flatMap(({ site }) => site.hosts);
  return (await Promise.all(proxies.map((proxy) => differences(proxy, build, hosts)))).flat();
}

export function describeOutcome({ fault, takeover, recovery, requests, breaches }: Outcome): string {
  const standIn = takeover === undefined ? "" : `took over in ${takeover.toFixed(1)} s, `;
  return `${fault}: ${standIn}recovered in ${recovery.toFixed(1)} s, ${requests} requests, ${breaches.length} breaches`;
}

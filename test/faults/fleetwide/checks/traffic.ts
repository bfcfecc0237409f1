import { setTimeout as sleep } from "node:timers/promises";
import { type Load, startLoad } from "../../../kit/index.ts";
import type { Deployment } from "../deployment/deployment.ts";
import type { Host } from "../deployment/hosts.ts";
import type { FleetProxy } from "../deployment/proxies.ts";
import type { Site } from "../deployment/site.ts";
import { targetOf, type Visit, visit } from "./visit.ts";

const VISIT_PAUSE_MS = 80;
const LOAD_PAUSE_MS = 200;

export interface Breach {
  promise: "no failed request" | "never older" | "never emptier";
  what: string;
}

/** Calls every host on every proxy without rest, and notes each broken promise. */
export class Traffic {
  readonly #deployment: Deployment;
  /** By proxy and host, the newest that was seen. A guest is here only once it has answered. */
  readonly #newest = new Map<FleetProxy, WeakMap<Host, Visit>>();
  readonly #loads = new Map<FleetProxy, Load>();
  #visitors: Promise<void>[] = [];
  #breaches: Breach[] = [];
  #visits = 0;
  #isStopping = false;

  private constructor(deployment: Deployment) {
    this.#deployment = deployment;
  }

  /** It ends by itself after `maxDuration`, which counts as a breach. */
  static async start(deployment: Deployment, maxDuration: number): Promise<Traffic> {
    const traffic = new Traffic(deployment);
    for (const proxy of deployment.proxies) {
      const [{ host }] = traffic.#hostsOf(proxy);
      const lasting = { protocols: ["http1-keep-alive" as const, "http2" as const], pause: LOAD_PAUSE_MS };
      const bounds = { maxDuration, maxRequests: (2 * maxDuration) / LOAD_PAUSE_MS };
      traffic.#loads.set(proxy, await startLoad({ ...(await targetOf(proxy, host)), ...lasting, ...bounds }));
      traffic.#newest.set(proxy, new WeakMap());
    }
    const deadline = performance.now() + maxDuration;
    traffic.#visitors = deployment.proxies.map((proxy) => traffic.#keepVisiting(proxy, deadline));
    return traffic;
  }

  /** How many have been answered. */
  get requests(): number {
    return [...this.#loads.values()].reduce((sum, { report }) => sum + report.total, this.#visits);
  }

  /** Those since the last call. */
  takeBreaches(): Breach[] {
    for (const [{ name }, { report }] of this.#loads) {
      const { 200: fine = 0, ...others } = report.statuses;
      const statuses = Object.entries(others).map(([status, count]) => `${count} answers of ${status}`);
      for (const problem of [...report.errors.splice(0), ...statuses])
        this.#note("no failed request", `${name}, on a lasting connection: ${problem}`);
      report.statuses = { 200: fine };
    }
    return this.#breaches.splice(0);
  }

  hasSeen(host: Host): boolean {
    return [...this.#newest.values()].some((visits) => visits.has(host));
  }

  /** What has not yet been seen to reach its site's round. */
  behind(rounds: ReadonlyMap<Site, number>): string[] {
    return this.#deployment.proxies.flatMap((proxy) =>
      this.#hostsOf(proxy).flatMap(({ site, host }) => {
        const { certificate = 0, route = 0 } = this.#newest.get(proxy)?.get(host) ?? {};
        const [seen, wanted = 0] = [
          site.isRenewed(host) ? Math.min(certificate, route) : route,
          rounds.get(site),
        ];
        return host.isGuest || seen >= wanted
          ? []
          : `${proxy.name} has round ${seen} of ${host.name}, not ${wanted}`;
      }),
    );
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all([...this.#visitors, ...[...this.#loads.values()].map((load) => load.stop())]);
  }

  #hostsOf({ fleet }: FleetProxy): { site: Site; host: Host }[] {
    return this.#deployment.clusters.flatMap(({ site }) =>
      site.hosts.filter((host) => host.fleet === fleet).map((host) => ({ site, host })),
    );
  }

  /** One visit at a time, so that a later one really is later. */
  async #keepVisiting(proxy: FleetProxy, deadline: number): Promise<void> {
    while (!this.#isStopping && performance.now() < deadline) {
      for (const { site, host } of this.#hostsOf(proxy)) {
        const outcome = await visit(proxy, host).catch((error: Error) => error);
        if (site.hosts.includes(host)) this.#judge(proxy, host, outcome);
        await sleep(VISIT_PAUSE_MS);
      }
    }
  }

  #judge(proxy: FleetProxy, host: Host, outcome: Visit | Error): void {
    const newest = this.#newest.get(proxy);
    const [before, where] = [newest?.get(host), `${proxy.name}, ${host.name}`];
    if (outcome instanceof Error) {
      if (!host.isGuest) this.#note("no failed request", `${where}: ${outcome.message}`);
      else if (before) this.#note("never emptier", `${where} was served, and now: ${outcome.message}`);
      return;
    }
    this.#visits++;
    for (const part of ["certificate", "route"] as const) {
      if (!(outcome[part] >= (before?.[part] ?? 0)))
        this.#note("never older", `${where}: the ${part} of round ${outcome[part]} after ${before?.[part]}`);
    }
    if (outcome.cluster !== (host.isPooled ? proxy.cluster : host.cluster))
      this.#note(
        "never emptier",
        `${where}: lost its own endpoints, and was answered from ${outcome.cluster}`,
      );
    newest?.set(host, outcome);
  }

  #note(promise: Breach["promise"], what: string): void {
    this.#breaches.push({ promise, what: `${new Date().toISOString()} ${what}` });
  }
}

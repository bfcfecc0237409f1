import { stat } from "node:fs/promises";
import { HubFileFollower } from "@chancery/builder";
import type { Own } from "@chancery/lifecycle";
import type { EndpointSlice } from "@chancery/model";
import type { Logger } from "@chancery/telemetry";
import type { SourceFlags } from "../connect/source.ts";
import { clusterIn } from "../values.ts";
import { type Listing, UNNAMED } from "./expected.ts";
import { FollowedSource } from "./followed-source.ts";

export interface SourcesFlags extends SourceFlags {
  readonly cluster?: string;
  readonly hub?: string;
  readonly member?: readonly string[];
}

/** By cluster, where each one's objects are. */
async function locationsIn(flags: SourcesFlags, listed: readonly string[] | undefined) {
  const { cluster, member = [] } = flags;
  const own = cluster === undefined ? UNNAMED : clusterIn(cluster);
  if (listed && !listed.includes(own))
    throw new Error(`--hub: say with --cluster which of its clusters the source is: ${listed.join(", ")}`);

  const locations = new Map<string, SourceFlags>([[own, flags]]);
  for (const text of member) {
    const reject = (cure: string) => new Error(`--member ${JSON.stringify(text)}: ${cure}`);
    const [, name = "", path] = /^([^=]+)=(.+)$/.exec(text) ?? [];
    if (!path) throw reject("write CLUSTER=KUBECONFIG or CLUSTER=DIRECTORY");
    if (!listed?.includes(name)) throw reject("name a cluster of the file that --hub gives");
    if (locations.has(name)) throw reject(`give the source of ${name} once`);
    const found = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
      throw reject(`cannot read it (${code}); name a kubeconfig or a directory`);
    });
    locations.set(name, found.isDirectory() ? { dir: path } : { kubeconfig: path });
  }
  return locations;
}

/** Follows all that says what should be served: a source, or the hub file and the sources of some of its clusters. */
export class Sources {
  readonly #sources: ReadonlyMap<string, FollowedSource>;
  readonly #hub: HubFileFollower | undefined;

  static async open(flags: SourcesFlags, log: Logger, own: Own): Promise<Sources> {
    const hub = flags.hub === undefined ? undefined : own(await HubFileFollower.open(flags.hub, log));
    const listed = hub?.current.clusters.map(({ name }) => name);
    const sources = new Map<string, FollowedSource>();
    for (const [cluster, location] of await locationsIn(flags, listed))
      sources.set(cluster, own(await FollowedSource.open(location, log)));
    return new Sources(sources, hub);
  }

  private constructor(sources: ReadonlyMap<string, FollowedSource>, hub: HubFileFollower | undefined) {
    this.#sources = sources;
    this.#hub = hub;
  }

  async listed(timeoutMs: number): Promise<void> {
    const waits = Array.from(this.#sources, async ([cluster, source]) => {
      if (await source.isListedWithin(timeoutMs)) return;
      const cure = "check that it can be reached and read, or raise --source-timeout";
      throw new Error(
        this.#about(cluster, `the source was not listed within ${timeoutMs / 1000} s; ${cure}`),
      );
    });
    await Promise.all(waits);
  }

  listing(): Listing {
    const records = new Map(Array.from(this.#sources, ([cluster, source]) => [cluster, source.records()]));
    return { records, globalFleets: this.#hub?.current.fleets };
  }

  /** Those of the source itself, and not of another member. */
  ownSlices(): EndpointSlice[] {
    const [own] = this.#sources.values();
    return own?.slices() ?? [];
  }

  /** Why the listing may not be all that is asked for. */
  gaps(now: number): string[] {
    return [...this.#sources]
      .flatMap(([cluster, source]) => source.gaps(now).map((gap) => this.#about(cluster, gap)))
      .concat(this.#hub?.fault ?? []);
  }

  #about(cluster: string, text: string): string {
    return this.#sources.size > 1 ? `cluster ${cluster}: ${text}` : text;
  }
}

export const isSameListing = (a: Listing, b: Listing): boolean =>
  a.globalFleets === b.globalFleets &&
  [...a.records].every(([cluster, records]) => b.records.get(cluster) === records);

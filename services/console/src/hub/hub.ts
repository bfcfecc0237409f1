import type { Logged, ObjectState, Store, Timeline } from "@chancery/store";
import type { ChangeFeed, Cluster, Fleet, ProxyInfo } from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import { clustersOf } from "../views/clusters.ts";
import type { NamedState } from "../views/facts.ts";
import { objectNamed } from "../views/names.ts";
import { type Overview, overviewOf } from "../views/overview.ts";
import { proxiesOf } from "../views/proxies.ts";
import { recently, untilWritten } from "./caches.ts";
import { type Configuration, Configurations } from "./configurations.ts";
import { surveyOf } from "./survey.ts";

const MAX_CLUSTERS = 1_000;
const MAX_OPEN_FLEETS = 32;

const noSuchFleet = (fleet: string) =>
  new HttpError(
    404,
    `The hub holds no fleet ${JSON.stringify(fleet)}; \`chancery status\` lists its fleets.`,
  );

const FEEDS: readonly ChangeFeed[] = ["configuration", "endpoints"];

const newestFirst = (timelines: Timeline[]): Timeline[] =>
  timelines.sort((a, b) => b.observedAt - a.observedAt);

async function statesIn(
  clusters: readonly Cluster[],
  read: (cluster: string) => Promise<ReadonlyMap<string, ObjectState>>,
): Promise<NamedState[]> {
  const tables = clusters.map(async ({ name }) =>
    [...(await read(name))].map(([key, state]) => ({ object: objectNamed(`${name}/${key}`), state })),
  );
  return (await Promise.all(tables)).flat();
}

/** The store, read so that a page that polls costs it little. Nothing here is more than about a second old. */
export class Hub {
  readonly store: Store;
  readonly traceUrl: string | undefined;
  readonly #configurations: Configurations;
  readonly #troubled = untilWritten(MAX_CLUSTERS, (name) => this.store.reports.objects(name, "problems"));
  readonly #secrets = untilWritten(MAX_CLUSTERS, (name) => this.store.reports.objects(name, "certificates"));
  readonly #cutovers = untilWritten(MAX_CLUSTERS, (name) => this.store.reports.objects(name, "cutovers"));
  readonly #overview = recently(1, () => this.#readOverview());
  readonly #feed = recently(2, (feed: ChangeFeed) => this.store.reports.changes(feed).latest());
  readonly #proxies = recently(MAX_OPEN_FLEETS, (fleet) => this.#readProxies(fleet));
  readonly #history = recently(MAX_OPEN_FLEETS, (fleet) => this.store.snapshots.history(fleet));

  constructor(store: Store, traceUrl: string | undefined) {
    this.store = store;
    this.traceUrl = traceUrl;
    this.#configurations = new Configurations(store.snapshots);
  }

  overview(): Promise<Overview> {
    return this.#overview("hub");
  }

  async cutovers(): Promise<NamedState[]> {
    return statesIn((await this.overview()).clusters, this.#cutovers);
  }

  /** Newest first. */
  async timelines(feed?: ChangeFeed): Promise<Timeline[]> {
    const feeds = await Promise.all((feed ? [feed] : FEEDS).map(this.#feed));
    return newestFirst(feeds.flat());
  }

  async freshTimelines(): Promise<Timeline[]> {
    const feeds = await Promise.all(FEEDS.map((feed) => this.store.reports.changes(feed).latest()));
    return newestFirst(feeds.flat());
  }

  async fleet(name: string): Promise<Fleet> {
    const fleet = (await this.overview()).fleets.find((one) => one.name === name);
    if (!fleet) throw noSuchFleet(name);
    return fleet;
  }

  proxies(fleet: string): Promise<ProxyInfo[]> {
    return this.#proxies(fleet);
  }

  /** Oldest first. */
  async history(fleet: string): Promise<Logged[]> {
    const history = await this.#history(fleet);
    if (history.length === 0) throw noSuchFleet(fleet);
    return history;
  }

  async configuration(fleet: string): Promise<Configuration> {
    const configuration = await this.#configurations.of(fleet);
    if (!configuration) throw noSuchFleet(fleet);
    return configuration;
  }

  async #readOverview(): Promise<Overview> {
    const survey = await surveyOf(this.store);
    const clusters = clustersOf(survey);
    const [troubled, secrets] = await Promise.all([
      statesIn(clusters, this.#troubled),
      statesIn(clusters, this.#secrets),
    ]);
    return overviewOf(survey, { troubled, secrets });
  }

  async #readProxies(fleet: string): Promise<ProxyInfo[]> {
    const { reports, snapshots } = this.store;
    const [head, progress, rows] = await Promise.all([
      snapshots.head(fleet),
      reports.progress(fleet).read(),
      reports.proxies(fleet).read(),
    ]);
    if (!head) await this.fleet(fleet);
    return proxiesOf(rows, progress, head?.revision ?? 0);
  }
}

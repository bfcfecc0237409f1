import type { Results } from "./results.ts";
import { CHURN_PER_SECOND, type Run } from "./run.ts";

/** Where it can be, a target is a ratio of two figures from one run, since machines differ and are noisy. */
export interface Verdict {
  target: string;
  figure: number;
  limit: number;
  met: boolean;
}

type Measure = [target: string, figure: number, limit: number];

const OUR_PROCESSES = ["watcher", "builder", "edge", "nats-server", "redis-server"];
/** From so many secrets a stream, an edge must be far ahead of go-control-plane, and not only level with it. */
const MANY_SECRETS = 500;
const CACHES = 2;
/** A figure says little if more than this share of its load was missing. */
const MISSING_LOAD = 0.1;

export const ourMemory = ({ residentMiB }: Run) =>
  OUR_PROCESSES.reduce((sum, name) => sum + residentMiB[name], 0);

function* ofLargestSize({ runs }: Results): Iterable<Measure> {
  const [ours, floor] = ["chancery", "floor"].map((name) => runs.findLast(({ subject }) => subject === name));
  if (!ours || !floor) return;
  const at = `at ${ours.hosts} hosts`;
  for (const [scenario, { p50, p99 }] of Object.entries(ours.latency)) {
    const least = floor.latency[scenario];
    const addsHost = scenario === "new-host";
    yield [`${scenario} ${at}: p50 over the floor's`, p50 / least.p50, addsHost ? 1.25 : 1.75];
    if (!addsHost) yield [`${scenario} ${at}: p99 over the floor's`, p99 / least.p99, 3];
  }
  for (const [scenario, { p99, perSecond }] of Object.entries(ours.churn)) {
    const what = `${scenario} ${at} under churn`;
    yield [`${what}: p99 over the quiet floor's`, p99 / floor.latency[scenario].p99, 5];
    yield [`${what}: share of the load that was missing`, 1 - perSecond / CHURN_PER_SECOND, MISSING_LOAD];
  }
  yield [`cold start ${at} over Envoy's own load`, ours.coldStartSeconds / floor.coldStartSeconds, 3];
  yield [`memory ${at}, MiB`, ourMemory(ours), 600];
}

function* ofSmallestSize({ runs }: Results): Iterable<Measure> {
  const ours = runs.filter(({ subject }) => subject === "chancery");
  if (ours.length < 2) return;
  const [smallest, largest] = [ours[0], ours[ours.length - 1]];
  for (const [scenario, { p50 }] of Object.entries(largest.latency)) {
    // Envoy's cost of a new chain grows with the others.
    if (scenario === "new-host") continue;
    const target = `${scenario}: p50 at ${largest.hosts} hosts over p50 at ${smallest.hosts}`;
    yield [target, p50 / smallest.latency[scenario].p50, 1.25];
  }
}

/** Between the two largest sizes, a figure may grow no faster than the size. */
function* growth<T>(
  what: string,
  series: T[],
  unit: keyof T & string,
  figureOf: (one: T) => number,
): Iterable<Measure> {
  if (series.length < 2) return;
  const [next, largest] = series.slice(-2);
  const target = `${what} at ${largest[unit]} ${unit} over that at ${next[unit]}`;
  yield [target, figureOf(largest) / figureOf(next), Number(largest[unit]) / Number(next[unit])];
}

function* ofGrowth({ runs, layouts, fanOuts, herds, manyClusters }: Results): Iterable<Measure> {
  const ours = runs.filter(({ subject }) => subject === "chancery");
  for (const [fleet, series] of Object.entries({ "": ours, "opted in: ": layouts })) {
    yield* growth(`${fleet}cold start`, series, "hosts", (run) => run.coldStartSeconds);
    yield* growth(`${fleet}memory`, series, "hosts", ourMemory);
  }
  const edges = fanOuts.filter(({ server, mtls }) => server === "chancery" && !mtls);
  for (const secrets of new Set(edges.map((one) => one.secrets))) {
    const series = edges.filter((one) => one.secrets === secrets);
    yield* growth(`with ${secrets} secrets: memory`, series, "streams", (one) => one.residentMiB);
  }
  const plainHerds = herds.filter(({ mtls }) => !mtls);
  yield* growth("until all are current", plainHerds, "streams", (herd) => herd.untilAllCurrentSeconds);
  yield* growth("the builder's memory", manyClusters, "clusters", (one) => one.residentMiB.builder);
}

function* ofLayouts({ layouts }: Results): Iterable<Measure> {
  for (const { hosts, latency } of layouts.slice(-1)) {
    const { secret, ...added } = latency;
    for (const [scenario, { p50 }] of Object.entries(added))
      yield [`${scenario} at ${hosts} hosts, opted in: p50 over a rotation's`, p50 / secret.p50, 3];
  }
}

function* ofFanOuts({ fanOuts }: Results): Iterable<Measure> {
  const plain = fanOuts.filter(({ mtls }) => !mtls);
  for (const { streams, secrets, cpu, residentMiB } of plain.filter(({ server }) => server === "chancery")) {
    const peers = plain.filter(
      (one) => one.server !== "chancery" && one.streams === streams && one.secrets === secrets,
    );
    if (peers.length < CACHES) continue;
    const [shape, isMany] = [`${streams} streams of ${secrets} secrets`, secrets >= MANY_SECRETS];
    const least = (figure: "cpu" | "residentMiB") => Math.min(...peers.map((peer) => peer[figure]));
    yield [`${shape}: CPU over the better cache's`, cpu / least("cpu"), isMany ? 1 / 20 : 1];
    yield [
      `${shape}: memory over the better cache's`,
      residentMiB / least("residentMiB"),
      isMany ? 1 / 5 : 1,
    ];
  }
}

function* ofHerds({ herds }: Results): Iterable<Measure> {
  for (const { streams, untilAllCurrentSeconds, rotations } of herds.filter(({ mtls }) => !mtls)) {
    yield [`${streams} streams at once: until all are current, s`, untilAllCurrentSeconds, 30];
    yield [`${streams} streams at once: the slowest rotation, ms`, Math.max(...rotations), 1000];
  }
}

function* ofManyClusters({ manyClusters }: Results): Iterable<Measure> {
  for (const { clusters, rotation, roundTrip, lag, changesPerSecond } of manyClusters) {
    const missing = 1 - changesPerSecond.arrived / changesPerSecond.wanted;
    yield [`${clusters} clusters: share of the load that was missing`, missing, MISSING_LOAD];
    yield [`${clusters} clusters: a rotation beyond the network's delay, ms`, rotation - roundTrip, 50];
    yield [`${clusters} clusters: late lag over early lag`, lag.late / lag.early, 1.25];
  }
}

export function judge(results: Results): Verdict[] {
  return [ofLargestSize, ofSmallestSize, ofGrowth, ofLayouts, ofFanOuts, ofHerds, ofManyClusters]
    .flatMap((measures) => [...measures(results)])
    .map(([target, figure, limit]) => ({ target, figure, limit, met: figure <= limit }));
}

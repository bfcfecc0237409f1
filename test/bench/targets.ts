import type { Results } from "./results.ts";
import type { Run } from "./run.ts";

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
  for (const [scenario, { p99 }] of Object.entries(ours.churn))
    yield [`${scenario} ${at} under churn: p99 over the quiet floor's`, p99 / floor.latency[scenario].p99, 5];
  yield [`cold start ${at} over Envoy's own load`, ours.coldStartSeconds / floor.coldStartSeconds, 3];
  yield [`memory ${at}, MiB`, ourMemory(ours), 600];
}

function* ofGrowth({ runs }: Results): Iterable<Measure> {
  const ours = runs.filter(({ subject }) => subject === "chancery");
  if (ours.length < 2) return;
  const [smallest, [next, largest]] = [ours[0], ours.slice(-2)];
  for (const [scenario, { p50 }] of Object.entries(largest.latency)) {
    // Envoy's cost of a new chain grows with the others.
    if (scenario === "new-host") continue;
    const target = `${scenario}: p50 at ${largest.hosts} hosts over p50 at ${smallest.hosts}`;
    yield [target, p50 / smallest.latency[scenario].p50, 1.25];
  }
  const [sizes, growth] = [
    `at ${largest.hosts} hosts over that at ${next.hosts}`,
    largest.hosts / next.hosts,
  ];
  yield [`cold start ${sizes}`, largest.coldStartSeconds / next.coldStartSeconds, growth];
  yield [`memory ${sizes}`, ourMemory(largest) / ourMemory(next), growth];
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
  for (const { clusters, rotation, roundTrip, lag } of manyClusters) {
    yield [`${clusters} clusters: a rotation beyond the network's delay, ms`, rotation - roundTrip, 50];
    yield [`${clusters} clusters: late lag over early lag`, lag.late / lag.early, 1.25];
  }
}

export function judge(results: Results): Verdict[] {
  return [ofLargestSize, ofGrowth, ofLayouts, ofFanOuts, ofHerds, ofManyClusters]
    .flatMap((measures) => [...measures(results)])
    .map(([target, figure, limit]) => ({ target, figure, limit, met: figure <= limit }));
}

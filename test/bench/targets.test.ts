import { expect, test } from "vitest";
import { parseOptions } from "./options.ts";
import { percentile } from "./percentile.ts";
import { judge } from "./targets.ts";

const residentMiB = {
  watcher: 100,
  builder: 200,
  edge: 100,
  "nats-server": 50,
  "redis-server": 50,
  envoy: 900,
};
const run = (subject, hosts, p50, more = {}) => ({
  subject,
  hosts,
  coldStartSeconds: p50,
  latency: { route: { p50, p99: 2 * p50 } },
  churn: {},
  residentMiB,
  ...more,
});

const verdicts = (results) =>
  judge({ runs: [], layouts: [], fanOuts: [], herds: [], manyClusters: [], ...results }).map(
    ({ target, figure, met }) => `${target} = ${figure}${met ? "" : " MISSED"}`,
  );

test("the largest size is compared with its own floor, and with the smaller sizes", () => {
  const runs = [
    ...[run("chancery", 10, 16), run("floor", 10, 1)],
    ...[run("chancery", 500, 2), run("floor", 500, 1)],
    ...[
      run("chancery", 5000, 20, { churn: { route: { p99: 120, perSecond: 150 } } }),
      run("floor", 5000, 10),
    ],
  ];
  expect(verdicts({ runs })).toEqual([
    "route at 5000 hosts: p50 over the floor's = 2 MISSED",
    "route at 5000 hosts: p99 over the floor's = 2",
    "route at 5000 hosts under churn: p99 over the quiet floor's = 6 MISSED",
    "route at 5000 hosts under churn: share of the load that was missing = 0.25 MISSED",
    "cold start at 5000 hosts over Envoy's own load = 2",
    "memory at 5000 hosts, MiB = 500",
    "route: p50 at 5000 hosts over p50 at 10 = 1.25",
    "cold start at 5000 hosts over that at 500 = 10",
    "memory at 5000 hosts over that at 500 = 1",
  ]);
});

test("an edge is compared with whichever cache is better at each figure, without TLS", () => {
  const fanOut = (server, cpu, residentMiB, more) => ({
    server,
    streams: 9,
    secrets: 5000,
    cpu,
    residentMiB,
    ...more,
  });
  const fanOuts = [
    fanOut("chancery", 5, 100),
    fanOut("chancery", 50, 900, { mtls: true }),
    fanOut("SnapshotCache", 100, 800),
    fanOut("LinearCache", 200, 400),
    fanOut("LinearCache", 1, 1, { streams: 3 }),
  ];
  expect(verdicts({ fanOuts })).toEqual([
    "9 streams of 5000 secrets: CPU over the better cache's = 0.05",
    "9 streams of 5000 secrets: memory over the better cache's = 0.25 MISSED",
  ]);
  expect(verdicts({ fanOuts: fanOuts.slice(0, 3) })).toEqual([]);
});

test("distant clusters are judged by the load that arrived too, and by their growth", () => {
  const trial = (clusters, arrived, builder) => ({
    clusters,
    changesPerSecond: { wanted: 100, arrived },
    roundTrip: 150,
    rotation: 160,
    lag: { early: 200, late: 200 },
    residentMiB: { builder },
  });
  const missed = verdicts({ manyClusters: [trial(4, 100, 100), trial(40, 50, 1100)] });
  expect(missed.filter((line) => line.endsWith("MISSED"))).toEqual([
    "the builder's memory at 40 clusters over that at 4 = 11 MISSED",
    "40 clusters: share of the load that was missing = 0.5 MISSED",
  ]);
});

test("percentiles go by nearest rank", () => {
  const values = Array.from({ length: 300 }, (_, index) => 300 - index);
  expect([50, 99, 100].map((rank) => percentile(values, rank))).toEqual([150, 297, 300]);
});

test("sizes are put in order, and a bad flag is named", () => {
  expect(parseOptions(["--sizes", "300,10,300"]).sizes).toEqual([10, 300]);
  expect(() => parseOptions(["--samples", "0"])).toThrow(/--samples.*at least 1/);
  expect(() => parseOptions(["--scenarios", "nope"])).toThrow(/choose from secret,route,endpoints/);
});

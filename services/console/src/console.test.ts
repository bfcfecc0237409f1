import { connectRedisStore, createMemoryStore, type Store } from "@chancery/store";
import { createLogger } from "@chancery/telemetry";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { eventually, type Json, type Redis, startRedis } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { ROUTES, type RouteName } from "./api/index.ts";
import { type FilledHub, FLEETS, fillHub, LARGE, SMALL, TROUBLE } from "./testing/fill-hub.ts";
import { type Input, type Served, serve } from "./testing/served.ts";

const fleet = FLEETS[0].name;
const HOST = "checkout.shop.eu-west.example.com";

suite("a console on a real Redis", ["redis"], () => {
  let redis: Redis;
  let store: Store;
  let hub: FilledHub;
  let served: Served;

  beforeAll(async () => {
    redis = await startRedis();
    store = await connectRedisStore(redis.url, createLogger("silent"));
    hub = await fillHub(store, SMALL);
    served = await serve(store, { traceUrl: "https://traces.test/{traceId}" });
  });

  afterAll(async () => {
    for (const part of [served, hub, store, redis]) await part.stop();
  });

  test("every answer is as its OpenAPI document says, and none holds a sealed key", async () => {
    const { paths }: Json = await (await fetch(`${served.url}/api/v1/openapi.json`)).json();
    const inputs: { [Name in RouteName]?: Input<Name> } = {
      trace: { traceId: (await served.ask("changes")).items[0]?.traceId },
      object: { kind: "HTTPRoute", namespace: "shop", name: "checkout", cluster: "us-east" },
      fleet: { fleet: TROUBLE.refusingFleet },
      proxies: { fleet: TROUBLE.refusingFleet },
      resources: { fleet, type: "secret" },
      resource: { fleet, type: "secret", name: "eu-west/shop/checkout" },
      revisions: { fleet },
      history: { fleet },
      historyDiff: { fleet },
      holds: { fleet },
      diff: { fleet, from: 0, q: "secret/" },
      explain: { url: `https://${HOST}/` },
    };
    const ajv = new Ajv2020();
    for (const name of Object.keys(ROUTES) as RouteName[]) {
      const { parameters, responses } = paths[ROUTES[name].path].get;
      const answer = await served.ask(name, inputs[name]);
      ajv.validate(responses[200].content["application/json"].schema, answer);
      expect(ajv.errors, name).toBeNull();
      expect(JSON.stringify(answer), name).not.toContain("sealed.private.key");

      const given = Object.keys(inputs[name] ?? {});
      expect(parameters.map((one: Json) => one.name)).toEqual(expect.arrayContaining(given));
      expect(parameters.filter((one: Json) => one.required && !given.includes(one.name))).toEqual([]);
    }
  });

  test("status counts each proxy once, and says why a cluster is stale", async () => {
    const { proxies, clusters, certificates } = await served.ask("status");
    expect(proxies).toEqual({ total: 200, current: 195, behind: 3, refusing: 2, starting: 0, unknown: 0 });
    expect(clusters.filter(({ stale }) => stale)).toMatchObject([
      { name: "staging", staleBecause: "its watcher has been silent for 5 min" },
    ]);
    expect(certificates).toMatchObject({ total: 100, refused: 1, expired: 1, expiring: 2, valid: 96 });
  });

  test("problems come errors first", async () => {
    const { items } = await served.ask("problems");
    expect(items.map(({ severity, kind }) => `${severity} ${kind}`)).toEqual([
      ...["error cluster", "error nack", "error object", "error object", "error certificate"],
      ...["warning object", "warning certificate", "warning certificate"],
    ]);
    expect((await served.ask("problems", { q: "LAST good" })).items).toMatchObject([
      { object: { kind: "Secret" } },
    ]);
  });

  test("certificates come soonest first, and each bucket of the timeline can be listed", async () => {
    const { items, timeline } = await served.ask("certificates", { limit: 100 });
    expect(items.slice(0, 5).map(({ state }) => state)).toEqual([
      "refused",
      "expired",
      "expiring",
      "expiring",
      "valid",
    ]);
    const expiries = items.slice(1).map(({ served }) => served?.notAfter ?? 0);
    expect(expiries).toEqual(expiries.toSorted((a, b) => a - b));
    expect(timeline.reduce((sum, { count }) => sum + count, 0)).toBe(99);
    for (const { count, urgent: _, ...range } of timeline) {
      expect((await served.ask("certificates", { ...range, limit: 0 })).total).toBe(count);
    }
    expect((await served.ask("certificates", { q: HOST })).total).toBe(1);
  });

  test("proxies come worst first, and can be filtered and paged", async () => {
    const fleet = TROUBLE.refusingFleet;
    const { items, total } = await served.ask("proxies", { fleet, offset: 1, limit: 2 });
    expect(total).toBe(40);
    expect(items).toMatchObject([
      { state: "refusing", nacks: [{ message: TROUBLE.nack }] },
      { state: "current" },
    ]);
    expect((await served.ask("proxies", { fleet, state: "refusing" })).total).toBe(2);
  });

  test("explain shows the NACKs on a request's path, and no others", async () => {
    const url = "https://checkout.shop.ap-south.example.com";
    expect(await served.ask("explain", { url })).toMatchObject({
      served: false,
      fleets: [
        {
          summary: expect.stringMatching(/^Proxies refused/),
          nacks: [{ message: TROUBLE.nack, proxies: 2 }],
        },
      ],
    });
    const elsewhere = await served.ask("explain", { url: `${url}:8443`, fleet: TROUBLE.refusingFleet });
    expect(elsewhere.fleets).toMatchObject([{ nacks: [] }]);
    expect(await served.ask("explain", { url: `https://${HOST}` })).toMatchObject({
      served: true,
      fleets: [{ nacks: [] }],
    });
  });

  test("changes come newest first from both feeds, each with its waterfall and link", async () => {
    const { items, total } = await served.ask("changes", { limit: 100 });
    expect(total).toBe(SMALL.changes);
    const times = items.map(({ observedAt }) => observedAt);
    expect(times).toEqual(times.toSorted((a, b) => b - a));
    expect(items[0]).toMatchObject({
      state: "delivered",
      traceUrl: `https://traces.test/${items[0]?.traceId}`,
    });
    expect(new Set(items[0]?.bars.map(({ hop }) => hop)).size).toBe(7);
    expect((await served.ask("changes", { feed: "endpoints" })).total).toBe(30);
    expect((await served.ask("changes", { kind: "secret" })).total).toBe(15);
  });

  test("latency's percentiles are those of the changes", async () => {
    const totals = (await served.ask("changes", { limit: 100 })).items
      .map(({ total = 0 }) => total)
      .sort((a, b) => a - b);
    const { overall, buckets } = await served.ask("latency", { window: 7_200, buckets: 12 });
    expect(overall.total).toEqual({ p50: totals[29], p99: totals[59], count: 60 });
    expect(buckets.reduce((sum, { changes }) => sum + changes, 0)).toBe(60);
    expect(buckets[0]).toMatchObject({ changes: 0, hops: {} });
  });

  test("a diff spans any two revisions, in either direction", async () => {
    const [first, , previous, head] = hub.revisions;
    const edits = async (input: Input<"diff">) => {
      const { items } = await served.ask("diff", { fleet, q: "routes/", ...input });
      const lines = items.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines));
      return lines.filter((line) => !line.startsWith(" ")).map((line) => line.replaceAll(/[ ",]/g, ""));
    };
    expect(await served.ask("diff", { fleet })).toMatchObject({ from: previous, to: head, total: 2 });
    expect(await edits({})).toEqual(["-timeout:20s", "+timeout:25s"]);
    expect(await edits({ from: first })).toEqual(["-timeout:10s", "+timeout:25s"]);
    expect(await edits({ from: head, to: first })).toEqual(["-timeout:25s", "+timeout:10s"]);
    expect(await served.answer("diff", { fleet, from: 7 })).toMatchObject({ status: 404 });
    const { items } = await served.ask("revisions", { fleet });
    expect(items.map(({ added, changed }) => [added, changed])).toEqual([
      [0, 2],
      [0, 2],
      [0, 2],
      [161, 0],
    ]);
  });

  test("checks answer while Redis is down, and all is read anew once it is back", async () => {
    const outcomes = async () => (await served.ask("checks")).checks.map(({ outcome }) => outcome);
    await hub.stop();
    await redis.stop();
    await eventually(async () => expect((await outcomes()).join()).toMatch(/^fail(,skipped)+$/));
    expect(await served.answer("status")).toMatchObject({
      status: 503,
      body: { error: expect.stringContaining("Redis") },
    });

    await redis.start();
    await redis.flush();
    await eventually(async () => expect((await served.answer("resources", { fleet })).status).toBe(404));
    hub = await fillHub(store, { ...SMALL, certificates: 50 });
    await eventually(async () => expect((await served.ask("certificates")).total).toBe(50));
    expect((await served.ask("resources", { fleet })).counts.secret).toBe(20);
  });
});

test("with 10,000 proxies and 5,000 certificates, answers stay small and nothing unchanged is read twice", async () => {
  const store = createMemoryStore();
  onTestFinished((await fillHub(store, { ...LARGE, changes: 0 })).stop);
  const { ask, stop } = await serve(store);
  onTestFinished(stop);
  const poll = () =>
    Promise.all([ask("status"), ask("certificates"), ask("proxies", { fleet }), ask("resources", { fleet })]);
  const [{ now, proxies, certificates }] = await poll();
  expect([proxies.total, certificates.total]).toEqual([10_000, 5_000]);

  const decodeAll = vi.fn();
  const { objects } = store.reports;
  vi.spyOn(store.reports, "objects").mockImplementation((...table) => ({
    ...objects(...table),
    all: decodeAll,
  }));
  const read = vi.spyOn(store.snapshots, "read");
  await eventually(async () => expect((await ask("status")).now).toBeGreaterThan(now));
  for (const answer of await poll()) expect(JSON.stringify(answer).length).toBeLessThan(30_000);
  expect(decodeAll).not.toHaveBeenCalled();
  expect(read.mock.settledResults.map(({ value }) => value.form)).toEqual(["head"]);
});

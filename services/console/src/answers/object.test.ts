import { createMemoryStore, type FleetReport, type Store } from "@chancery/store";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type FilledHub, FLEETS, fillHub, recordChange, SMALL, TROUBLE } from "../testing/fill-hub.ts";
import { objectState, timelineOf } from "../testing/hub-objects.ts";
import { EDGES } from "../testing/hub-plan.ts";
import { type Served, serve } from "../testing/served.ts";

const fleet = FLEETS[0].name;
const checkout = { kind: "httproute", namespace: "shop", name: "checkout" };
const KEY = "HTTPRoute/shop/checkout";
const host = { fleet, cluster: "eu-west", namespace: "shop", name: "gone", hostname: "" };

let store: Store;
let hub: FilledHub;
let served: Served;

beforeEach(async () => {
  store = createMemoryStore();
  hub = await fillHub(store, { ...SMALL, changes: 0 });
  served = await serve(store);
});

afterEach(() => Promise.all([served.stop(), hub.stop()]));

const inFleet = async (cluster: string) => (await served.ask("object", { ...checkout, cluster })).fleets[0];

test("a name in several clusters lists them, and a name in one needs none", async () => {
  expect(await served.answer("object", checkout)).toEqual({
    status: 409,
    body: {
      error:
        "HTTPRoute shop/checkout is in the clusters ap-south, eu-west, staging, us-east; choose one with --cluster.",
      clusters: ["ap-south", "eu-west", "staging", "us-east"],
    },
  });
  const { object } = await served.ask("object", { ...checkout, name: "checkout-internal" });
  expect(object).toMatchObject({ cluster: "eu-west", kind: "HTTPRoute" });
});

test("an unknown object is told from an unknown cluster", async () => {
  const errorOf = async (input: object) => (await served.answer("object", { ...checkout, ...input })).body;
  expect(await errorOf({ name: "none" })).toEqual({
    error: expect.stringContaining("no HTTPRoute shop/none"),
  });
  expect(await errorOf({ cluster: "mars" })).toEqual({ error: expect.stringContaining('no cluster "mars"') });
});

test("new content is never accepted on the strength of the old", async () => {
  expect(await inFleet("eu-west")).toMatchObject({
    committed: true,
    uptake: { accepted: 80, pending: 0 },
    laggards: [],
  });
  const notCommitted = { committed: false, uptake: { accepted: 0, pending: 80 } };

  await store.reports
    .objects("eu-west", "all")
    .write(new Map([[KEY, objectState({ hash: "new", fleets: [fleet] })]]), "merge");
  expect(await inFleet("eu-west")).toMatchObject(notCommitted);
  expect(await inFleet("eu-west")).not.toHaveProperty("change");

  await store.reports.reach(fleet).write(new Map([[`eu-west/${KEY}`, undefined]]), "merge");
  expect(await inFleet("eu-west")).toMatchObject(notCommitted);
});

test("names the proxies that lag, but not from rows that the counts have overtaken", async () => {
  const lagging = { edge: EDGES[0], state: "behind" };
  expect(await inFleet("us-east")).toMatchObject({
    uptake: { accepted: 57, pending: 3 },
    laggards: [lagging, lagging, lagging],
  });

  await hub.stop();
  const revision = hub.revisions.at(-1) ?? 0;
  const [edge = "", other = ""] = EDGES;
  const post = (edge: string, reached: number) => {
    const progress = [{ accepted: reached, answered: reached, proxies: 20 }];
    const report: FleetReport = { edge, revision, progress, nacks: [], nacksOmitted: false, pushes: [] };
    return store.reports.progress(TROUBLE.laggingFleet).post(edge, report, 60_000);
  };
  await Promise.all([post(edge, revision), post(other, 1)]);
  expect(await inFleet("us-east")).toMatchObject({ uptake: { pending: 20 }, laggards: [] });
});

test("the proxies of a silent edge are named as unknown, though they had accepted", async () => {
  const { progress } = store.reports;
  vi.spyOn(store.reports, "progress").mockImplementation((name) => ({
    ...progress(name),
    read: async () =>
      (await progress(name).read()).map((one) =>
        one.notice.edge === EDGES[0] ? { ...one, ageMs: 7_000 } : one,
      ),
  }));
  expect(await inFleet("eu-west")).toMatchObject({
    uptake: { accepted: 54, unknown: 26 },
    laggards: Array(26).fill({ edge: EDGES[0], state: "unknown" }),
  });
});

test("a refusal counts only against the objects that the resource comes from", async () => {
  expect(await inFleet("ap-south")).toMatchObject({ uptake: { accepted: 40, refused: 0 }, laggards: [] });

  const reach = store.reports.reach(TROUBLE.refusingFleet);
  const row = await reach.get(`ap-south/${KEY}`);
  await reach.write(
    new Map([[`ap-south/${KEY}`, row && { ...row, resources: ["listener/port-443"] }]]),
    "merge",
  );
  const refusing = { state: "refusing", message: TROUBLE.nack };
  expect(await inFleet("ap-south")).toMatchObject({
    uptake: { accepted: 38, refused: 2 },
    laggards: [refusing, refusing],
  });
});

test("says when a Secret is held back, and when a cluster is stale", async () => {
  expect(
    await served.ask("object", { kind: "SECRET", namespace: "media", name: "images", cluster: "eu-west" }),
  ).toMatchObject({
    heldBack: true,
    refusal: expect.stringContaining("does not match"),
    certificate: { state: "valid" },
  });
  expect((await served.ask("object", { ...checkout, cluster: "staging" })).staleBecause).toMatch("watcher");
});

test("a deleted object gives its last change", async () => {
  const [, earlier = 0, last = 0] = hub.revisions;
  const gone = { ...checkout, name: "gone" };
  await recordChange(store, timelineOf("HTTPRoute", host, earlier, SMALL));
  expect((await served.answer("object", gone)).status).toBe(404);

  await recordChange(store, { ...timelineOf("HTTPRoute", host, last, SMALL), deleted: true });
  expect(await served.ask("object", gone)).toMatchObject({
    deleted: true,
    fleets: [
      { fleet, revision: last, uptake: { accepted: 80 }, change: { deleted: true, state: "delivered" } },
    ],
  });
});

test("a trace id finds its own changes, then those built with it", async () => {
  const traceId = "ab".repeat(16);
  expect((await served.answer("trace", { traceId })).status).toBe(404);
  const changeTo = (name: string, at: number) => timelineOf("Secret", { ...host, name }, at, SMALL);
  await recordChange(store, { ...changeTo("first", 1), traceId });
  await recordChange(store, { ...changeTo("second", 2), traceId });
  await recordChange(store, { ...changeTo("linked", 3), linkedTraceId: traceId });
  await recordChange(store, changeTo("other", 4));
  const { items } = await served.ask("trace", { traceId: traceId.toUpperCase() });
  expect(items.map(({ object }) => object.name)).toEqual(["second", "first", "linked"]);
});

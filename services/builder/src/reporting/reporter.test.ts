import { MemoryBus } from "@chancery/bus";
import { hashOf, hashOfContent } from "@chancery/model";
import { createMemoryStore, durationsOf } from "@chancery/store";
import { now, silentTelemetry } from "@chancery/telemetry";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { Builder } from "../builder.ts";
import { playWatcher } from "../testing/played-watcher.ts";
import {
  deletion,
  gateway,
  gatewayClass,
  httpRoute,
  httpsListener,
  refusal,
  secret,
  service,
  tlsCertificate,
  write,
} from "../testing/writes.ts";

const FLEET = "east.default.web";
const [GATEWAY, ROUTE, SECRET] = ["Gateway/default/web", "HTTPRoute/default/shop", "Secret/default/a"];
const chain = (text) => write(secret("a", text));
const route = (path) => write(httpRoute("shop", { gateway: "web", backend: "shop", path }));
const web = write(gateway("web", { listeners: [httpsListener({ secret: "a" })] }));
let bus, store, watcher, builder, telemetry, sent;

function start(id) {
  telemetry = silentTelemetry();
  const started = new Builder({ id, bindAddress: "::", bus, store, telemetry });
  onTestFinished(() => started.stop());
  return started;
}

const head = async () => (await store.snapshots.head(FLEET)).revision;
const reach = (key) => store.reports.reach(FLEET).get(`east/${key}`);
const state = (key, which = "all") => store.reports.objects("east", which).get(key);
const metrics = async () => (await telemetry.metrics.scrape()).text;

const expectStatus = (key, expected) =>
  eventually(() =>
    expect(JSON.parse(sent.findLast((one) => one.key === key).status)).toMatchObject(expected),
  );

/** Plays an edge with three proxies. */
async function edgeReports({ answered, ...rest } = {}) {
  const revision = await head();
  const progress = [{ accepted: answered ?? revision, answered: answered ?? revision, proxies: 3 }];
  await store.reports.progress(FLEET).post("edge", { edge: "edge", revision, progress, ...rest }, 60_000);
}

async function committed(...writes) {
  const before = await head();
  await watcher.publish(...writes);
  return eventually(async () => {
    expect(await head()).toBeGreaterThan(before);
    return head();
  });
}

beforeEach(async () => {
  [bus, store, sent] = [new MemoryBus(), createMemoryStore(), []];
  bus.statuses("east").follow((update) => sent.push(update));
  watcher = playWatcher(bus, { skew: 60_000 });
  await watcher.publish(chain("first"), write(service("shop")), write(gatewayClass()), web, route("/"));
  builder = start("first");
  await eventually(head);
});

test("a status follows the proxies from none, to all, to behind, to all", async () => {
  await expectStatus(ROUTE, { fleets: [FLEET], proxies: { state: "NoProxies" } });
  await expectStatus("GatewayClass//chancery", { fleets: [], status: { conditions: [{ status: "True" }] } });
  const first = await head();
  await edgeReports();
  await expectStatus(ROUTE, { proxies: { state: "Accepted", accepted: 3, connected: 3 } });

  await committed(route("/new"));
  await edgeReports({ answered: first });
  await expectStatus(ROUTE, { proxies: { state: "Pending", accepted: 0, connected: 3 } });
  await expectStatus(GATEWAY, { proxies: { state: "Accepted" } });
  await committed(route("/newer"));
  const revision = await head();
  const reconnecting = { accepted: 0, answered: 0, proxies: 1 };
  await edgeReports({ progress: [{ accepted: revision, answered: revision, proxies: 2 }, reconnecting] });
  await expectStatus(ROUTE, { proxies: { state: "Pending", accepted: 2, connected: 3 } });
  await edgeReports();
  await expectStatus(ROUTE, { proxies: { state: "Accepted" } });
});

test("a Secret is reported on, by its serial, while a TLSCertificate names it", async () => {
  await edgeReports();
  const certificate = write(tlsCertificate("a", { dnsNames: ["a.test"] }));
  await watcher.publish(certificate);
  await expectStatus(SECRET, { content: hashOf("first"), proxies: { state: "Accepted", accepted: 3 } });

  const first = await head();
  await committed(chain("second"));
  await edgeReports({ answered: first });
  await expectStatus(SECRET, { content: hashOf("second"), proxies: { state: "Pending", accepted: 0 } });

  await watcher.publish(deletion(certificate));
  await eventually(() => expect(sent.findLast(({ key }) => key === SECRET).status).toBe(""));
});

test("a proxy's refusal of a secret shows on the Secret and on its Gateway, and on no route", async () => {
  await edgeReports({
    nacks: [{ resource: "secret/east/default/a", hash: "h", message: "no good", proxies: 1 }],
  });
  const warnings = [{ reason: "ProxyRejected", message: "secret/east/default/a: no good" }];
  for (const key of [SECRET, GATEWAY])
    await expectStatus(key, { proxies: { state: "Rejected", accepted: 2 }, warnings });
  await expectStatus(ROUTE, { proxies: { state: "Accepted" }, warnings: [] });

  await edgeReports();
  await expectStatus(GATEWAY, { proxies: { state: "Accepted" }, warnings: [] });
  await eventually(() => expect(sent.findLast(({ key }) => key === SECRET).status).toBe(""));
});

test("a refused Secret is held back, warned of on its Gateway, and counted", async () => {
  await watcher.publish(refusal(chain("first"), "alone"));
  await expectStatus(GATEWAY, { warnings: [{ reason: "SecretRefused" }] });
  await expectStatus(SECRET, { warnings: [{ reason: "Refused" }] });
  await eventually(async () => {
    const expected = {
      refusal: "some.field: is wrong; put it right",
      heldBack: true,
      certificate: { keyType: "P-256" },
    };
    expect(await state(SECRET, "problems")).toMatchObject(expected);
  });
  expect(await metrics()).toContain('chancery_held_back_objects{cluster="east",kind="Secret"} 1');

  await committed(chain("second"));
  await eventually(async () => expect(await state(SECRET, "problems")).toBeUndefined());
  expect(await metrics()).toContain('chancery_certificate_rotations_total{cluster="east"} 1');
});

test("a change's timeline is on the hub's clock, though its watcher's is a minute ahead", async () => {
  for (let beat = 0; beat < 2; beat++) await watcher.publish();
  const startedAt = now();
  const revision = await committed(chain("second"));
  const at = now();
  const times = {
    loadedAt: at,
    pushedAt: at + 1,
    firstAckAt: at + 2,
    medianAckAt: at + 3,
    lastAckAt: at + 4,
  };
  await edgeReports({ pushes: [{ revision, edge: "edge", streams: 3, accepted: 3, ...times }] });

  const { timeline, ...row } = await eventually(async () => {
    expect((await reach(SECRET)).timeline.pushes).toHaveLength(1);
    return reach(SECRET);
  });
  expect(row).toEqual({
    hash: hashOfContent(chain("second").record),
    revision,
    resources: ["secret/east/default/a"],
  });
  expect((await state(SECRET)).hash).toBe(row.hash);
  expect(Math.abs(timeline.observedAt - startedAt)).toBeLessThan(30_000);
  expect(Object.keys(durationsOf(timeline))).toEqual([
    "watcher",
    "nats",
    "builder",
    "redis",
    "edge",
    "proxy",
    "total",
  ]);
  await eventually(async () =>
    expect(
      (await store.reports.changes("configuration").latest()).filter((one) => one.revision === revision),
    ).toMatchObject([timeline]),
  );
  await eventually(async () => expect(await metrics()).toContain("chancery_propagation_seconds_count 1"));
});

test("a new builder keeps the timelines, repeats no status, and withdraws those of what was deleted meanwhile", async () => {
  await committed(chain("second"));
  await edgeReports();
  await expectStatus(GATEWAY, { proxies: { state: "Accepted" } });
  await expectStatus(ROUTE, { proxies: { state: "Accepted" } });
  await eventually(async () =>
    expect((await reach(SECRET)).hash).toBe(hashOfContent(chain("second").record)),
  );
  await builder.stop();
  const before = await reach(SECRET);
  sent.length = 0;

  await watcher.publish(deletion(route("/")));
  start("second");
  await eventually(async () => expect(await reach(ROUTE)).toBeUndefined());
  await expectStatus(GATEWAY, { status: { listeners: [{ attachedRoutes: 0 }] } });
  expect(await reach(SECRET)).toEqual(before);
  expect(await state(ROUTE)).toBeUndefined();
  expect(sent.map(({ key, status }) => `${status ? "+" : "-"}${key}`).sort()).toEqual([
    `+${GATEWAY}`,
    `-${ROUTE}`,
  ]);
});

test("a silent edge's proxies are unknown until they have all reconnected elsewhere", async () => {
  const { reports } = store;
  const row = (node, connectedAt) => ({ node, connectedAt });
  const silence = (board) => {
    const read = board.read.bind(board);
    return {
      ...board,
      read: async () =>
        (await read()).map((one) => (one.notice.edge === "lost" ? { ...one, ageMs: 20_000 } : one)),
    };
  };
  for (const name of ["progress", "proxies"]) {
    const board = silence(reports[name](FLEET));
    reports[name] = () => board;
  }
  await reports.proxies(FLEET).post("lost", { edge: "lost", rows: [row("one", 1), row("two", 1)] }, 60_000);
  await reports
    .proxies(FLEET)
    .post("edge", { edge: "edge", rows: [row("one", now()), row("two", 1)] }, 60_000);
  await reports
    .progress(FLEET)
    .post("lost", { edge: "lost", progress: [{ answered: await head(), proxies: 2 }] }, 60_000);
  await edgeReports();
  await expectStatus(ROUTE, { proxies: { state: "Pending", accepted: 3, connected: 5 } });

  await reports
    .proxies(FLEET)
    .post("edge", { edge: "edge", rows: [row("one", now()), row("two", now())] }, 60_000);
  await expectStatus(ROUTE, { proxies: { state: "Accepted", connected: 3 } });
  expect(await reports.proxies(FLEET).read()).toHaveLength(1);
});

test("rows that another builder wrote over are put right", async () => {
  const right = await eventually(async () => {
    expect(await state(ROUTE)).toBeDefined();
    return state(ROUTE);
  });
  await store.reports
    .objects("east", "all")
    .write(new Map([[ROUTE, { ...right, hash: "stale" }]]), "replace");
  await eventually(async () => expect(await state(ROUTE)).toEqual(right));
  expect(await state(SECRET)).toBeDefined();
});

test("a builder leaves a cluster's tables to a senior one, until that one is in trouble", async () => {
  const senior = (trouble) =>
    store.reports.builders.post(
      "a",
      { id: "a", trouble, clusters: [{ name: "east", complete: true }] },
      60_000,
    );
  const announcements = vi.spyOn(store.reports.builders, "read");
  await senior("");
  await eventually(() => expect(announcements.mock.settledResults.length).toBeGreaterThan(1));
  await senior("");
  await committed(route("/new"));
  const { hash } = await eventually(async () => {
    expect((await reach(ROUTE)).hash).toBe(hashOfContent(route("/new").record));
    return reach(ROUTE);
  });
  expect((await state(ROUTE)).hash).not.toBe(hash);

  await senior("cannot connect to NATS");
  await eventually(async () => expect((await state(ROUTE)).hash).toBe(hash));
});

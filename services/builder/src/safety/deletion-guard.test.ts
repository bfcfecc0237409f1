import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { MemoryBus } from "@chancery/bus";
import { createMemoryStore, HOLDS_KEY, holdStateAt, SUBJECTS, WHOLE_FLEET } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { Builder } from "../builder.ts";
import { playWatcher } from "../testing/played-watcher.ts";
import * as m from "../testing/writes.ts";

const FLEET = "east.default.web";

function hostCalled(name) {
  const hostname = `${name}.example.test`;
  const listeners = [m.httpsListener({ hostname, secret: name })];
  return {
    secret: m.write(m.secret(name, `of ${name}`)),
    listeners: m.write(m.listenerSet(name, { gateway: "web", listeners })),
    route: m.write(m.httpRoute(name, { listenerSet: name, hostnames: [hostname], backend: "shop" })),
  };
}

const guardedBy = (spec) => m.write(fleet("web", "None", spec));
const hosts = [..."abcde"].map(hostCalled);
let bus, store, watcher, builder, rotations;

function start(id) {
  const started = new Builder({ id, bindAddress: "::", bus, store, telemetry: silentTelemetry() });
  onTestFinished(() => started.stop());
  return started;
}

async function stored() {
  const { changes } = await store.snapshots.read(FLEET, 0);
  return [...changes].filter(([key]) => key !== HOLDS_KEY);
}

const served = async () =>
  Object.fromEntries(
    (await stored())
      .filter(([, { resource }]) => !resource.sealedKey)
      .map(([key, { resource }]) => [key, Buffer.from(resource.body).toString("latin1")]),
  );

const state = async () => holdStateAt(store.snapshots, FLEET, await store.snapshots.head(FLEET));
const held = async () => Object.keys((await state()).held).sort();

/** With a rotation, which shows when they have been judged. */
async function publish(...writes) {
  const chain = `chain ${++rotations}`;
  await watcher.publish(...writes, m.write(m.secret("own", chain)));
  return () =>
    eventually(async () =>
      expect((await stored()).flatMap(([, { resource }]) => resource.sealedKey?.jwe ?? [])).toContain(
        `sealed key of ${chain}`,
      ),
    );
}

const commit = async (...writes) => (await publish(...writes))();

function skipAhead(minutes) {
  const realNow = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + minutes * 60_000);
  onTestFinished(() => clock.mockRestore());
}

beforeEach(async () => {
  [bus, store, rotations] = [new MemoryBus(), createMemoryStore(), 0];
  watcher = playWatcher(bus);
  builder = start("first");
  await commit(
    guardedBy({ maxRemovedHostsPercent: 30 }),
    m.write(classOf("web")),
    m.write(m.service("shop")),
    m.write(m.gateway("web", { listeners: [m.httpsListener({ secret: "own" })] })),
    ...hosts.flatMap(Object.values),
  );
  await commit();
});

test.each([
  ["listeners", "route"],
  ["route", "listeners"],
])("a prune of one object at a time is undone, with a host's %s before its %s", async (...order) => {
  const before = await served();
  const bystander = m.write(m.httpRoute("bystander", { gateway: "another", backend: "shop" }));
  await commit(bystander);
  for (const part of order) await commit(m.deletion(hosts[0][part]));
  await commit(m.deletion(bystander));
  expect(await served()).not.toEqual(before);

  for (const part of order) await commit(m.deletion(hosts[1][part]));
  expect(await served()).toEqual(before);
  expect(await held()).toHaveLength(2 * order.length);
});

test("a deletion that a new owner finds waiting adds to those before", async () => {
  const before = await served();
  await commit(m.deletion(hosts[0].route));
  expect(await held()).toEqual([]);
  await builder.stop();

  const judged = await publish(m.deletion(hosts[1].route));
  start("second");
  await judged();
  expect(await served()).toEqual(before);
});

test("a prune is held though its Secrets were withdrawn before any builder saw it", async () => {
  const before = await served();
  await builder.stop();
  const judged = await publish(...hosts.flatMap(Object.values).map(m.deletion));

  const bulletins = bus.onBulletin("east", ({ wanted }) => {
    if (wanted.length !== hosts.length) return;
    void bulletins.stop();
    void watcher.publish(...hosts.map(({ secret }) => secret));
  });
  start("second");
  await judged();
  expect(await served()).toEqual(before);
  expect(await held()).toHaveLength(2 * hosts.length);
});

test("the Secret of a removed host is asked for until the removal is ten minutes old", async () => {
  let wanted;
  const bulletins = bus.onBulletin("east", (bulletin) => {
    wanted = bulletin.wanted;
  });
  onTestFinished(() => bulletins.stop());
  await commit(m.deletion(hosts[0].listeners));
  await eventually(() => expect(wanted).toEqual(["Secret/default/a"]));

  skipAhead(11);
  watcher.keepRunning();
  await eventually(() => expect(wanted).toEqual([]));
});

const edited = (name) =>
  m.write(
    m.httpRoute(name, {
      listenerSet: name,
      hostnames: [`${name}.example.test`],
      path: "/edited",
      backend: "shop",
    }),
  );

/** Gives an order, and waits until the builder has heard it. */
async function decide(subject, value) {
  let decisions = "";
  const bulletins = bus.onBulletin("east", (bulletin) => {
    decisions = gunzipSync(bulletin.decisions).toString();
  });
  await store.decisions.record([{ subject, value, turn: 1, madeAt: Date.now() }]);
  await eventually(() => expect(decisions).toContain(subject));
  await bulletins.stop();
}

const freeze = () => decide(SUBJECTS.hold(FLEET, WHOLE_FLEET), JSON.stringify({ by: "on-call", forms: {} }));

test("a prune that begins with the Fleet is held", async () => {
  const before = await served();
  await commit(m.deletion(guardedBy({})));
  await commit(...hosts.map(({ route }) => m.deletion(route)));
  expect(await served()).toEqual(before);
});

test("hosts that came as another left are guarded", async () => {
  const added = [..."fghij"].map(hostCalled);
  await commit(m.deletion(hosts[0].route), ...added.flatMap(Object.values));
  await commit(...added.map(({ route }) => m.deletion(route)));
  expect(await held()).toHaveLength(added.length + 1);
});

test("hosts that came while the guard was off are guarded", async () => {
  const added = [..."fghij"].map(hostCalled);
  await commit(guardedBy({}));
  await commit(...added.flatMap(Object.values));
  await commit(guardedBy({ maxRemovedHostsPercent: 30 }));
  await commit();
  const before = await served();
  await commit(...added.map(({ route }) => m.deletion(route)));
  expect(await served()).toEqual(before);
});

test("edits of one object add up, with others between them", async () => {
  const names = [..."vwxyz"].map((name) => `${name}.example.test`);
  const routeFor = (hostnames, path) =>
    m.write(m.httpRoute("many", { gateway: "web", hostnames, path, backend: "shop" }));
  await commit(routeFor(names, "/"));
  await commit(routeFor(names.slice(2), "/"));
  await commit(routeFor(names.slice(2), "/edited"));
  expect(await held()).toEqual([]);
  await commit(routeFor(names.slice(4), "/edited"));
  expect(await held()).toEqual(["east/HTTPRoute/default/many"]);
});

test("an object that came back in another form is no part of the next prune", async () => {
  await commit(m.deletion(hosts[0].route), m.deletion(hosts[1].route));
  await commit(edited("b"));
  expect(await held()).toEqual([]);
  await commit(m.deletion(hosts[2].route));
  expect(await held()).toEqual(["east/HTTPRoute/default/a", "east/HTTPRoute/default/c"]);
});

test.each([
  ["another object, the count goes on", "east/HTTPRoute/default/e", 2],
  ["the fleet, the count starts afresh", WHOLE_FLEET, 0],
])("after a release of %s", async (_, released, count) => {
  await commit(m.deletion(hosts[0].route));
  await decide(SUBJECTS.release(FLEET, released), "on-call");
  await commit();
  await commit(m.deletion(hosts[1].route));
  expect(await held()).toHaveLength(count);
});

test("a freeze keeps back what the guard no longer does", async () => {
  const before = await served();
  await commit(m.deletion(hosts[0].route), m.deletion(hosts[1].route));
  await freeze();
  await commit(hosts[1].route);
  expect(await served()).toEqual(before);
});

test.each([
  ["rollout", () => commit(guardedBy({ maxRemovedHostsPercent: 30, rollout: { bakeTime: "1h" } }))],
  ["freeze", freeze],
])("under a %s, a false alarm brings back nothing that was let through", async (_, begin) => {
  const added = [..."fghij"].map(hostCalled);
  await commit(m.deletion(hosts[0].route));
  await begin();
  await commit();
  await commit(...added.flatMap(Object.values));
  await commit(...added.flatMap(Object.values).map(m.deletion));
  expect(await held()).not.toContain("east/HTTPRoute/default/a");
});

test.each([0, 11])("a new owner lets an edit past a prune that was held %i minutes ago", async (minutes) => {
  await commit(m.deletion(hosts[0].route), m.deletion(hosts[1].route));
  const pruned = await held();
  if (minutes > 0) {
    skipAhead(minutes);
    await eventually(async () => expect((await state()).removals).toEqual({}));
  }
  await builder.stop();

  const judged = await publish(edited("c"));
  start("second");
  await judged();
  expect(await held()).toEqual(pruned);
});

test("a new owner never stops asking for the Secrets of held listeners", async () => {
  await commit(m.deletion(hosts[0].listeners), m.deletion(hosts[1].listeners));
  await builder.stop();
  const judged = await publish(m.deletion(hosts[1].secret));

  const wishes = [];
  const bulletins = bus.onBulletin("east", ({ wanted }) => void wishes.push(wanted));
  onTestFinished(() => bulletins.stop());
  const read = store.snapshots.resource.bind(store.snapshots);
  // Long enough for a bulletin to fall due while the holds are being read.
  vi.spyOn(store.snapshots, "resource").mockImplementation((...args) =>
    sleep(1_200).then(() => read(...args)),
  );
  start("second");
  await judged();
  expect(wishes).not.toEqual([]);
  expect(wishes.filter((wanted) => !wanted.includes("Secret/default/a"))).toEqual([]);
});

test("a renewal gets through while one listener after another lacks its Secret", async () => {
  const lacking = (index) => hostCalled(`lacking-${index}`).listeners;
  await commit(lacking(0));
  await builder.stop();
  const judged = await publish(m.deletion(lacking(0)));
  start("second");

  let isJudged = false;
  const churn = (async () => {
    for (let index = 1; !isJudged && index < 100; index++) {
      await watcher.publish(lacking(index));
      await sleep(250);
      await watcher.publish(m.deletion(lacking(index)));
      await sleep(250);
    }
  })();
  await judged().finally(() => {
    isJudged = true;
    return churn;
  });
});

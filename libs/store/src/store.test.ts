import { createLogger } from "@chancery/telemetry";
import { Redis } from "ioredis";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startRedis } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { connectRedisStore, createMemoryStore, type Store } from "./index.ts";
import { fleetKey } from "./redis/format.ts";
import { LOG_LIMIT } from "./store.ts";
import { decisionsContract } from "./testing/decisions-contract.ts";
import { commitOf, entryOf, revisionOf } from "./testing/proposals.ts";
import { reportsContract } from "./testing/reports-contract.ts";
import { commitTo, FLEET, snapshotsContract } from "./testing/snapshots-contract.ts";

const at = (sequence: number, epoch = 1_800_000_000_000) => ({ epoch, sequence });
const mapOf = (object) => new Map(Object.entries(object));

let store: Store;

function contract(open: () => Promise<Store>) {
  beforeEach(async () => {
    store = await open();
  });
  afterEach(() => store.stop());

  describe("snapshots", () => snapshotsContract(() => store.snapshots));

  describe("the builder's memory", () => {
    const remember = (position, accepted, after?) =>
      store.memory.remember("eu", { position, after, accepted: mapOf(accepted) });
    const expectRecalled = async (position, accepted) =>
      expect(await store.memory.recall("eu")).toEqual({ position, accepted: mapOf(accepted) });

    test("a write continues the last one, or replaces everything", async () => {
      await remember(at(9), { a: "1", b: "1" });
      expect(await remember(at(10), { a: undefined, c: "é" }, at(9))).toBe("kept");
      await expectRecalled(at(10), { b: "1", c: "é" });
      await remember(at(0, 1_800_000_000_001), {});
      await expectRecalled(at(0, 1_800_000_000_001), {});
      expect(await store.memory.recall("us")).toBeUndefined();
    });

    test("a write from an earlier position changes nothing", async () => {
      await remember(at(10), { a: "new" });
      await remember(at(9), { a: "old" });
      await remember(at(11, 5), { a: "old" });
      await expectRecalled(at(10), { a: "new" });
    });

    test("the form that was published later stays, whoever has read further", async () => {
      const hold = (position, json, since) =>
        store.memory.remember("eu", { position, accepted: mapOf({ a: json }), since: mapOf({ a: since }) });
      await hold(at(10), "first", at(1));
      await hold(at(9), "second", at(9));
      await hold(at(11), "first", at(1));
      await expectRecalled(at(11), { a: "second" });
    });

    test("some keys can be recalled alone", async () => {
      await remember(at(1), { a: "1", b: "2" });
      expect((await store.memory.recall("eu", ["b", "c"])).accepted).toEqual(mapOf({ b: "2" }));
    });

    test("a write that continues a lost one is refused", async () => {
      expect(await remember(at(2), { a: "2" }, at(1))).toBe("lost");
      await remember(at(1), { a: "1" });
      expect(await remember(at(3), { a: "3" }, at(2))).toBe("lost");
      await expectRecalled(at(1), { a: "1" });
    });
  });

  describe("decisions", () => decisionsContract(() => store.decisions));

  describe("reports", () => reportsContract(() => store.reports));
}

describe("the store in memory", () => contract(async () => createMemoryStore()));

suite("the store in Redis", ["redis"], () => {
  let redis, client;
  beforeAll(async () => {
    redis = await startRedis();
    client = new Redis(redis.url);
  });
  afterAll(async () => {
    client?.disconnect();
    await redis?.stop();
  });
  contract(async () => {
    await redis.flush();
    return connectRedisStore(redis.url, createLogger("silent"));
  });

  test("a replaced resource is freed when its commit leaves the log", async () => {
    const held = async () => (await client.hkeys(fleetKey(FLEET, "resources"))).sort();
    await store.snapshots.claim(FLEET, "me", 60_000);
    await commitTo(store.snapshots, 1, { a: entryOf("old") });
    await commitTo(store.snapshots, 2, { a: entryOf("new") });
    for (let step = 3; step <= LOG_LIMIT.commits + 1; step++) await commitTo(store.snapshots, step, {});
    expect(await held()).toEqual(["new", "old"]);
    await commitTo(store.snapshots, LOG_LIMIT.commits + 2, {});
    expect(await held()).toEqual(["new"]);
  });

  test("a fleet with policies is never free for a builder that knows only the first lease", async () => {
    const { snapshots } = store;
    const firstLease = fleetKey(FLEET, "owner");
    const commit = (owner: string, step: number, hasPolicies: boolean) =>
      snapshots.commit(FLEET, {
        owner,
        previous: revisionOf(step - 1),
        commit: commitOf(step),
        changes: new Map(),
        hasPolicies,
      });
    await snapshots.claim(FLEET, "me", 60_000);
    expect(await commit("me", 1, true)).toBe("committed");
    expect(await snapshots.claim(FLEET, "next", 60_000)).toMatchObject({ owned: false });

    await client.set(fleetKey(FLEET, "bid"), "999 older");
    await snapshots.release(FLEET, "me");
    expect([await client.get(firstLease), await client.ttl(firstLease)]).toEqual([
      expect.stringMatching(/^reserved/),
      -1,
    ]);

    expect(await snapshots.claim(FLEET, "next", 60_000)).toMatchObject({ owned: true });
    expect(await commit("me", 2, false)).toBe("deposed");
    expect(await commit("next", 2, false)).toBe("committed");
    expect(await client.get(firstLease)).toBe("next");
    expect(await client.ttl(firstLease)).toBeGreaterThan(0);
  });

  test("a retired fleet expires, unless it is claimed again", async () => {
    const expiries = async () =>
      Promise.all((await client.keys(fleetKey(FLEET, "*"))).map(async (key) => (await client.ttl(key)) > 60));
    await store.snapshots.claim(FLEET, "me", 60_000);
    await commitTo(store.snapshots, 1, { a: entryOf("one") });
    await store.snapshots.retire(FLEET, "me");
    expect(new Set(await expiries())).toEqual(new Set([true]));
    await store.snapshots.claim(FLEET, "me", 60_000);
    expect(new Set(await expiries())).toEqual(new Set([false]));
  });
});

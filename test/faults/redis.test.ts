import { setTimeout as sleep } from "node:timers/promises";
import { connectRedisStore } from "@chancery/store";
import { createLogger } from "@chancery/telemetry";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, test } from "vitest";
import { issueFor } from "../e2e/hosts.ts";
import {
  eventually,
  freePort,
  hostAddress,
  manifests,
  startBackend,
  startPipeline,
  startRelay,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, fromNow, siteIn, startTraffic, underTraffic } from "./rig.ts";

const FLEET = "eu.default.web";

suite("faults of Redis and of builders leave Envoy serving", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, redis, store, source, site, watcher, builder, edge, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    redis = pipeline.redis;
    store = pipeline.own(await connectRedisStore(redis.url, createLogger("silent")));
    source = folderSource();
    site = await siteIn(source, pipeline.own(await startBackend("blue")));
    watcher = await pipeline.startWatcher("eu", source.flags);
    builder = await pipeline.startBuilder();
    edge = await pipeline.startEdge();
    envoy = await pipeline.startProxy({ fleet: FLEET, xds: edge });
    await site.expectLatestOn(envoy);
  });
  afterAll(() => pipeline?.stop());
  underTraffic(() => startTraffic(site, envoy));

  async function expectRotation(...envoys) {
    await site.rotate();
    await site.expectLatestOn(envoy, ...envoys);
  }

  /** The versions, the builder's memory and its reports on objects, once that holds the latest certificate. */
  const stored = () =>
    eventually(async () => {
      const { head, entries } = await store.snapshots.index(FLEET);
      const { accepted } = await store.memory.recall("eu");
      const latest = site.history.at(-1).cert.split("\n")[1];
      expect(accepted.get("Secret/default/a")).toContain(latest);
      const objects = await store.reports.objects("eu", "all").all();
      const { serial } = objects.get("Secret/default/a").certificate;
      expect(serial.toUpperCase()).toBe(site.history.at(-1).serial);
      const reach = await store.reports.reach(FLEET).get("eu/Secret/default/a");
      expect(reach.hash).toBe(objects.get("Secret/default/a").hash);
      return { typeVersions: head.typeVersions, entries, accepted, objects };
    });

  test("after FLUSHALL the builder writes back the same versions, its memory and its reports", async () => {
    const before = await stored();
    await redis.flush();
    await eventually(async () => expect(await stored()).toEqual(before));
    await expectRotation();
  });

  test("and so it does after an older dump", async () => {
    const older = await redis.save();
    await expectRotation();
    const before = await stored();
    await redis.restore(older);
    await eventually(async () => expect(await stored()).toEqual(before));
    await expectRotation();
  });

  test("with no builder to correct an older dump, the edge keeps what it has", async () => {
    await builder.stop();
    const older = await redis.save();
    await builder.restart();
    await expectRotation();
    await builder.stop();

    const noticed = fromNow(/has lost revision/);
    await redis.restore(older);
    await edge.waitForLog(noticed);
    await builder.restart();
    await expectRotation();
  });

  test("an edge whose subscription has gone deaf finds the commit, and subscribes anew", async () => {
    const commands = pipeline.own(await startRelay(redis.url));
    const subscription = pipeline.own(await startRelay(redis.url));
    const deaf = await pipeline.startEdge(["--redis", commands.url]);
    // Only the subscription connects again, and so goes through the second relay.
    await eventually(() => expect(commands.connections).toBe(2));
    commands.retarget(subscription.url);
    const admin = new Redis(redis.url);
    await eventually(
      async () => {
        if (subscription.connections === 0) await admin.client("KILL", "TYPE", "pubsub");
        expect(subscription.connections).toBe(1);
      },
      { interval: 1_000 },
    ).finally(() => admin.quit());
    const proxy = await pipeline.startProxy({ fleet: FLEET, xds: deaf });
    await site.expectLatestOn(proxy);
    expect(subscription.connections).toBe(1);

    subscription.stallOpen();
    await expectRotation(proxy);
    await eventually(() => expect(subscription.connections).toBe(2));
    await Promise.all([proxy.stop(), deaf.stop()]);
  });

  test("proxies that move to an edge that is cut off from Redis never get its older certificate", async () => {
    const link = pipeline.own(await startRelay(redis.url));
    const cutOff = await pipeline.startEdge(["--redis", link.url]);
    const balancer = pipeline.own(await startRelay(cutOff, { address: hostAddress }));
    const moveTo = (target) => {
      balancer.retarget(target);
      balancer.cut();
    };
    const proxies = [
      await pipeline.startProxy({ fleet: FLEET, xds: balancer }),
      await pipeline.startProxy({ fleet: FLEET, xds: balancer, sotw: true }),
    ];
    await site.expectLatestOn(...proxies);
    const ends = await Promise.all(proxies.map((proxy) => startTraffic(site, proxy)));

    link.retarget(`127.0.0.1:${await freePort()}`);
    link.cut();
    moveTo(edge);
    await expectRotation(...proxies);
    moveTo(cutOff);
    await eventually(() => expect(balancer.openConnections).toBe(2));
    await sleep(1_500);

    link.retarget(redis.url);
    await expectRotation(...proxies);
    for (const end of ends) await end();
    await Promise.all([...proxies, cutOff].map((part) => part.stop()));
  });

  test("a Secret that turns bad while no builder runs keeps its last good certificate, on a fresh Envoy", async () => {
    await builder.stop();
    const [one, another] = [await issueFor("a"), await issueFor("a")];
    source.apply(manifests.tlsSecret("a", { cert: one.cert, key: another.key }));
    await watcher.waitForLog(/^Secret default\/a: /);
    await builder.restart();
    await builder.waitForLog(/^Secret default\/a: /);

    // What is served next can only have come from the new builder.
    await redis.flush();
    await stored();
    const fresh = await pipeline.startProxy({ fleet: FLEET, xds: await pipeline.startEdge() });
    await site.expectLatestOn(fresh);
    await expectRotation(fresh);
    await fresh.stop();
  });

  test("a Gateway that is deleted while no builder runs is emptied, and its neighbour is not", async () => {
    const doomed = manifests.gateway("doomed", { listeners: [manifests.httpListener({ port: 8080 })] });
    source.apply(doomed);
    const proxy = await pipeline.startProxy({ fleet: "eu.default.doomed", xds: edge });
    const expectListeners = (count) =>
      eventually(async () =>
        expect(Object.values(await proxy.stats(/total_listeners_active$/))).toEqual([count]),
      );
    await expectListeners(1);

    await builder.stop();
    source.delete(doomed);
    await watcher.waitForLog("observed a deletion");
    await builder.restart();
    await expectListeners(0);
    await eventually(async () => expect(await store.snapshots.fleets()).toEqual([FLEET]));
  });
});

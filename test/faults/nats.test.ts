import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "nats";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startBackend, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, fromNow, siteIn, startTraffic, underTraffic } from "./rig.ts";

suite("faults of NATS and of watchers leave Envoy serving", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, nats, source, site, watcher, builder, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    nats = pipeline.nats;
    source = folderSource();
    site = await siteIn(source, pipeline.own(await startBackend("blue")));
    watcher = await pipeline.startWatcher("eu", source.flags);
    builder = await pipeline.startBuilder();
    envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: await pipeline.startEdge() });
    await site.expectLatestOn(envoy);
  });
  afterAll(() => pipeline?.stop());
  underTraffic(() => startTraffic(site, envoy));

  async function expectRotation() {
    await site.rotate();
    await site.expectLatestOn(envoy);
  }

  test("a rotation made during an outage of more than ten attempts to reconnect arrives after it", async () => {
    await nats.stop();
    await site.rotate();
    await sleep(6_000);
    await nats.start();
    await site.expectLatestOn(envoy);
  });

  test("a deleted consumer is replaced", async () => {
    const client = await connect({ servers: nats.url });
    const { streams, consumers } = await client.jetstreamManager();
    const stream = await streams.find("chancery.v1.eu.heartbeat.directory");
    const ours = await consumers.list(stream).next();
    for (const { name } of ours) await consumers.delete(stream, name);
    await client.close();
    expect(ours).not.toEqual([]);
    await expectRotation();
  });

  test("a wiped stream is filled again, for a builder that starts later too", async () => {
    await nats.wipe();
    await expectRotation();
    await builder.restart();
    await expectRotation();
  });

  test("an older copy of the stream brings no older certificate", async () => {
    const older = await nats.save();
    await expectRotation();
    const relisted = fromNow(/publishing a complete listing/);
    await nats.restore(older);
    await watcher.waitForLog(relisted);
    await expectRotation();
  });

  test("nor does it when a new builder finds that copy, and no watcher to correct it", async () => {
    await watcher.stop();
    const older = await nats.save();
    await watcher.restart();
    await expectRotation();
    await Promise.all([watcher.stop(), builder.stop()]);

    await nats.restore(older);
    const committed = fromNow(/committed a revision/);
    await builder.restart();
    await builder.waitForLog("builder started");
    await sleep(1_500);
    expect(builder.logs().filter(committed)).toEqual([]);

    await watcher.restart();
    await expectRotation();
  });

  test("of two overlapping watchers, the earlier may stop", async () => {
    const later = await pipeline.startWatcher("eu", source.flags);
    await site.rotate();
    await watcher.waitForLog("standing by");
    await site.expectLatestOn(envoy);
    await watcher.stop();
    watcher = later;
    await expectRotation();
  });

  test("of two overlapping watchers, the later may stop", async () => {
    const later = await pipeline.startWatcher("eu", source.flags);
    await watcher.waitForLog("standing by");
    await later.stop();
    await expectRotation();
  });
});

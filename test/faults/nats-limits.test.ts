import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "nats";
import { afterAll, beforeAll, expect, test } from "vitest";
import { nameOf } from "../e2e/hosts.ts";
import { manifests, pki, startBackend, startNats, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, fromNow, siteIn, startTraffic, underTraffic } from "./rig.ts";

suite("the limits of NATS leave Envoy serving", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, nats, source, site, watcher, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    const config = join(tempDir("nats-limits"), "nats.conf");
    writeFileSync(config, "max_payload: 16KB\njetstream { max_file_store: 256KB }\n");
    nats = pipeline.own(await startNats({ args: ["--config", config] }));
    source = folderSource();
    site = await siteIn(source, pipeline.own(await startBackend("blue")));
    [watcher, envoy] = await Promise.all([
      pipeline.startWatcher("eu", [...source.flags, "--nats", nats.url]),
      pipeline.startEdge().then((xds) => pipeline.startProxy({ fleet: "eu.default.web", xds })),
      pipeline.startBuilder(["--nats", nats.url]),
    ]);
    await site.expectLatestOn(envoy);
  });
  afterAll(() => pipeline?.stop());
  underTraffic(() => startTraffic(site, envoy));

  test("a Secret above the payload limit is reported, and does not block the next", async () => {
    const names = Array.from({ length: 700 }, (_, n) => nameOf(n === 0 ? "a" : `other-${n}`));
    source.apply(manifests.tlsSecret("a", await pki.issue({ names })));
    await watcher.waitForLog((line) => /Secret.*limit/.test(JSON.stringify(line)));
    await site.expectLatestOn(envoy);
    await site.rotate();
    await site.expectLatestOn(envoy);
  });

  test("a rotation made while the store is full is reported, and arrives once there is room", async () => {
    const client = await connect({ servers: nats.url });
    const { streams } = await client.jetstreamManager();
    await streams.add({ name: "ballast", subjects: ["ballast"] });
    const fill = async (bytes) => {
      for (let n = 0; n < 100; n++) await client.jetstream().publish("ballast", new Uint8Array(bytes));
    };
    for (const bytes of [8_000, 100]) await expect(fill(bytes)).rejects.toThrow();

    const refused = fromNow(/cannot publish.*insufficient/);
    await site.rotate();
    await watcher.waitForLog(refused);
    await streams.delete("ballast");
    await client.close();
    await site.expectLatestOn(envoy);
  });
});

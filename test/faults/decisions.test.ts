import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, runChancery, startBackend, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, fromNow, siteIn } from "./rig.ts";

const LISTED = "clusters: [{name: eu, uid: directory}]\n";

suite(
  "the hub file and the commands decide which clusters count",
  ["nats", "redis", "envoy", "network"],
  () => {
    const file = join(tempDir("hub"), "hub.yaml");
    let pipeline, site, watcher, builder, url, envoy;

    beforeAll(async () => {
      pipeline = await startPipeline();
      const source = folderSource();
      site = await siteIn(source, pipeline.own(await startBackend("blue")));
      writeFileSync(file, "clusters: []\n");
      let edge;
      [watcher, builder, edge, { url }] = await Promise.all([
        pipeline.startWatcher("eu", source.flags),
        pipeline.startBuilder(["--hub", file]),
        pipeline.startEdge(),
        pipeline.startConsole(),
      ]);
      envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
    });
    afterAll(() => pipeline?.stop());

    const chancery = (...args) => runChancery([...args, "--console", url]);
    const ask = async (what) => (await fetch(`${url}/api/v1/${what}`)).json();
    const expectCheck = (id, outcome, ...details) =>
      eventually(async () =>
        expect((await ask("checks")).checks.find((check) => check.id === id)).toMatchObject({
          outcome,
          details: details.map((detail) => expect.stringContaining(detail)),
        }),
      );

    test("an unlisted cluster is reported, and joins when it is listed", async () => {
      await expectCheck("clusters-admitted", "fail", "eu: the hub file does not list it");
      writeFileSync(file, LISTED);
      await site.expectLatestOn(envoy);
    });

    test("a bad file leaves a running builder on the last good one, and keeps a new one from starting", async () => {
      writeFileSync(file, "clusters:\n  - nmae: eu\n");
      const fault = `${file}:2: clusters[0].nmae: is not a known field`;
      await expectCheck("hub-file-good", "fail", fault);
      await site.rotate();
      await site.expectLatestOn(envoy);

      const flags = ["--nats", pipeline.nats.url, "--redis", pipeline.redis.url, "--hub", file];
      expect(await runChancery(["builder", ...flags])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(fault),
      });
      writeFileSync(file, LISTED);
      await expectCheck("hub-file-good", "ok");
    });

    test("a revocation holds through a wipe, its printed entry files it, and it can be lifted", async () => {
      const ignoring = fromNow(/since it is revoked/);
      const { stdout } = await chancery("revoke", "--cluster", "eu");
      await builder.waitForLog(ignoring);
      const served = site.history.at(-1);
      await site.rotate();
      await pipeline.redis.flush();
      await expectCheck("decisions-filed", "warn", 'under revoked: {cluster: "eu"}');

      writeFileSync(file, LISTED + stdout.slice(stdout.indexOf("revoked:")));
      await expectCheck("decisions-filed", "ok");
      expect((await ask("certificates")).items[0].served.serial.toUpperCase()).toBe(served.serial);

      writeFileSync(file, LISTED);
      await expectCheck("decisions-filed", "warn", "under revoked");
      expect((await chancery("revoke", "--cluster", "eu", "--lift")).status).toBe(0);
      await site.expectLatestOn(envoy);
    });

    test("a live cluster is not removed; one that is dropped from the file serves until it is", async () => {
      const listeners = async () => Object.values(await envoy.stats(/total_listeners_active$/))[0];
      expect(await chancery("clusters", "remove", "eu")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("is live"),
      });

      await watcher.stop();
      writeFileSync(file, "clusters: []\n");
      await expectCheck("clusters-admitted", "fail", "does not list it");
      await site.expectLatestOn(envoy);

      expect((await chancery("clusters", "remove", "eu")).stdout).toContain("out of eu.default.web");
      await eventually(async () => {
        expect(await listeners()).toBe(0);
        expect(await ask("status")).toMatchObject({ clusters: [], fleets: [] });
      });
    });
  },
);

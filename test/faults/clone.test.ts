import { afterAll, beforeAll, expect, test } from "vitest";
import {
  eventually,
  freePort,
  manifests,
  runChancery,
  startBackend,
  startKubernetes,
  startPipeline,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { fromNow, siteIn, startTraffic } from "./rig.ts";

suite("two clusters under one name", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, real, clone, builder, hubConsole, envoy;

  /** Each has the same objects, but its own certificate. */
  async function startCluster(backend) {
    const kubernetes = pipeline.own(await startKubernetes());
    const site = await siteIn(kubernetes, backend);
    const { uid } = (await kubernetes.get(manifests.namespace("kube-system"))).metadata;
    const ops = `127.0.0.1:${await freePort()}`;
    const flags = ["--kubeconfig", kubernetes.kubeconfig, "--ops-listen", ops];
    async function readiness() {
      const answer = await fetch(`http://${ops}/readyz`);
      return `${answer.status} ${await answer.text()}`;
    }
    return { site, uid, flags, readiness };
  }

  const expectRefused = () =>
    eventually(async () =>
      expect(await clone.readiness()).toMatch(RegExp(`^503 .*${real.uid}.*${clone.uid}`, "s")),
    );

  async function expectRotation({ site }) {
    await site.rotate();
    await site.expectLatestOn(envoy);
  }

  beforeAll(async () => {
    pipeline = await startPipeline();
    const blue = pipeline.own(await startBackend("blue"));
    [real, clone] = await Promise.all([startCluster(blue), startCluster(blue)]);
    let edge;
    [real.watcher, builder, edge, hubConsole] = await Promise.all([
      pipeline.startWatcher("eu", real.flags),
      pipeline.startBuilder(),
      pipeline.startEdge(),
      pipeline.startConsole(),
    ]);
    envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
    await real.site.expectLatestOn(envoy);
  });
  afterAll(() => pipeline?.stop());

  test("the clone is refused and reported, and the real watcher goes on", async () => {
    const endTraffic = await startTraffic(real.site, envoy);
    clone.watcher = await pipeline.startWatcher("eu", clone.flags);
    await clone.watcher.waitForLog("the hub refuses this watcher");
    await expectRefused();
    await eventually(async () => {
      const { stdout } = await runChancery(["status", "-o", "json", "--console", hubConsole.url]);
      expect(JSON.parse(stdout).clusters).toMatchObject([{ uid: real.uid, claimants: [clone.uid] }]);
    });
    await expectRotation(real);
    expect(real.watcher.output()).not.toMatch(/a later watcher|the hub refuses/);
    await endTraffic();
  });

  test("it gains nothing by being first on a wiped NATS, with a new builder and the real watcher down", async () => {
    const endTraffic = await startTraffic(real.site, envoy);
    await Promise.all([real.watcher.stop(), clone.watcher.stop(), builder.stop()]);
    await pipeline.nats.wipe();
    const listed = fromNow(/publishing a complete listing/);
    await clone.watcher.restart();
    await clone.watcher.waitForLog(listed);
    await builder.restart();
    await expectRefused();

    await real.watcher.restart();
    await expectRotation(real);
    await endTraffic();
  });

  test("it takes the name once the real cluster is removed, with no restart", async () => {
    await real.watcher.stop();
    const removal = await runChancery(["clusters", "remove", "eu", "--force", "--console", hubConsole.url]);
    expect(removal).toMatchObject({ status: 0 });
    await expectRotation(clone);
    await eventually(async () => expect(await clone.readiness()).toMatch(/^200/));
  });
});

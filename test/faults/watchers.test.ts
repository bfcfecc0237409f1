import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, freePort, startBackend, startKubernetes, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { fromNow, siteIn, startTraffic, underTraffic } from "./rig.ts";

const LEASE = {
  apiVersion: "coordination.k8s.io/v1",
  kind: "Lease",
  metadata: { name: "chancery-watcher-eu" },
};

suite("two watchers of one cluster", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, kubernetes, site, envoy, leader, standby;

  async function startWatcher() {
    const ops = `127.0.0.1:${await freePort()}`;
    const watcher = await pipeline.startWatcher("eu", [
      "--kubeconfig",
      kubernetes.kubeconfig,
      "--ops-listen",
      ops,
    ]);
    return Object.assign(watcher, { ask: (path) => fetch(`http://${ops}${path}`) });
  }

  const isPublishing = async (watcher) =>
    /^chancery_watcher_publishing\S* 1$/m.test(await (await watcher.ask("/metrics")).text());

  /** On a busy machine the Lease may have changed hands by itself. */
  async function findRoles() {
    const watchers = [leader, standby];
    await eventually(async () => {
      for (const watcher of watchers) expect((await watcher.ask("/readyz")).status).toBe(200);
      const publishing = await Promise.all(watchers.map(isPublishing));
      expect(publishing.toSorted()).toEqual([false, true]);
      [leader, standby] = publishing[0] ? watchers : watchers.toReversed();
    });
  }

  /** Renews the certificate before the fault, and again and again until the standby publishes. */
  async function failOver(fault) {
    await findRoles();
    await site.rotate();
    await fault();
    await eventually(
      async () => {
        await site.rotate();
        expect(await isPublishing(standby)).toBe(true);
      },
      { interval: 250 },
    );
    await site.expectLatestOn(envoy);
  }

  beforeAll(async () => {
    pipeline = await startPipeline();
    kubernetes = pipeline.own(await startKubernetes());
    site = await siteIn(kubernetes, pipeline.own(await startBackend("blue")));
    let edge;
    [leader, standby, edge] = await Promise.all([
      startWatcher(),
      startWatcher(),
      pipeline.startEdge(),
      pipeline.startBuilder(),
    ]);
    envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
    await site.expectLatestOn(envoy);
  });
  afterAll(() => pipeline?.stop());
  underTraffic(() => startTraffic(site, envoy));

  test("the leader is paused, and publishes nothing when it wakes", async () => {
    await failOver(() => leader.signal("SIGSTOP"));
    const [stoodBy, listed] = [fromNow(/standing by/), fromNow(/publishing a complete listing/)];
    leader.signal("SIGCONT");
    await site.rotate();
    await leader.waitForLog(stoodBy);
    await site.expectLatestOn(envoy);
    expect(leader.logs().filter(listed)).toEqual([]);
    expect(await isPublishing(leader)).toBe(false);
  });

  test("the leader is killed", async () => {
    await failOver(() => leader.kill());
    await leader.restart();
  });

  test("the leader is stopped, and gives up the Lease as it goes", async () => {
    const holder = async () => (await kubernetes.get(LEASE)).spec.holderIdentity;
    await failOver(async () => {
      const before = await holder();
      expect(await leader.stop()).toBe(0);
      expect(await holder()).not.toBe(before);
    });
  });
});

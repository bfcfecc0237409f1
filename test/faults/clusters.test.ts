import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectRouted, routeOf, targetOf } from "../e2e/hosts.ts";
import { eventually, freePort, request, startBackend, startKubernetes, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, siteIn, startTraffic, underTraffic } from "./rig.ts";
import { startSlowSecrets } from "./slow-secrets.ts";

suite(
  "what is unknown of a cluster is not empty",
  ["kubernetes", "nats", "redis", "envoy", "network"],
  () => {
    let pipeline, kubernetes, slowSecrets, blue, site, watcher, builder, builderOps, edge, envoy;

    beforeAll(async () => {
      pipeline = await startPipeline();
      kubernetes = pipeline.own(await startKubernetes());
      slowSecrets = pipeline.own(await startSlowSecrets(kubernetes));
      blue = pipeline.own(await startBackend("blue"));
      site = await siteIn(kubernetes, blue);
      watcher = await pipeline.startWatcher("eu", ["--kubeconfig", slowSecrets.kubeconfig]);
      builderOps = `127.0.0.1:${await freePort()}`;
      builder = await pipeline.startBuilder(["--ops-listen", builderOps]);
      edge = await pipeline.startEdge();
      envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
      await site.expectLatestOn(envoy);
    });
    afterAll(() => pipeline?.stop());
    underTraffic(() => startTraffic(site, envoy));

    async function expectRotation() {
      await site.rotate();
      await site.expectLatestOn(envoy);
    }

    async function silenceOf(cluster) {
      const metrics = await (await fetch(`http://${builderOps}/metrics`)).text();
      return Number(metrics.match(`chancery_cluster_silence_seconds\\{cluster="${cluster}"\\} (.+)`)[1]);
    }

    test("NATS is wiped, then Redis, and the next rotation arrives", async () => {
      await pipeline.nats.wipe();
      await pipeline.redis.wipe();
      await expectRotation();
    });

    test("everything restarts with nothing stored, and the list of Secrets is late", async () => {
      const services = [watcher, builder, edge];
      await Promise.all(services.map((service) => service.stop()));
      await Promise.all([pipeline.nats.wipe(), pipeline.redis.wipe()]);
      const release = slowSecrets.hold();
      await Promise.all(services.map((service) => service.restart()));
      await eventually(() => expect(slowSecrets.held).toBeGreaterThan(0));
      await edge.waitForLog("a fleet that is not built");
      await sleep(2_000);

      release();
      await expectRotation();
    });

    test("an empty cluster is ready, its last route can go, and it rotates while another cluster is silent", async () => {
      const source = folderSource();
      const ops = `127.0.0.1:${await freePort()}`;
      await pipeline.startWatcher("us", [...source.flags, "--ops-listen", ops]);
      await builder.waitForLog(({ cluster, objects }) => cluster === "us" && objects === 0);
      await eventually(async () => expect((await fetch(`http://${ops}/readyz`)).status).toBe(200));

      const other = await siteIn(source, blue);
      const otherEnvoy = await pipeline.startProxy({ fleet: "us.default.web", xds: edge });
      await expectRouted([otherEnvoy], "a", blue);
      source.delete(routeOf("a", "blue"));
      await eventually(async () => expect((await request(targetOf(otherEnvoy, "a"))).status).toBe(404));

      await kubernetes.stopApiServer();
      await builder.restart();
      await other.rotate();
      await other.expectLatestOn(otherEnvoy);

      const fresh = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
      await site.expectLatestOn(fresh);
      await expectRouted([fresh], "a", blue);
      await eventually(async () =>
        expect(await silenceOf("eu")).toBeGreaterThan((await silenceOf("us")) + 2),
      );
    });
  },
);

import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { classOf, fleet, importRef, MULTICLUSTER_API, serviceExport } from "../kit/fleet-manifests.ts";
import {
  eventually,
  manifests,
  request,
  runChancery,
  startBackend,
  startLoad,
  startPipeline,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { expectNothingRejected, inDirectory, inKubernetes } from "./deployment.ts";
import { expectFlawless, expectRouted, HTTPS_PORT, issueFor, nameOf, routeOf, targetOf } from "./hosts.ts";

const gateway = manifests.gateway("web", {
  listeners: [manifests.httpsListener({ port: HTTPS_PORT, hostname: nameOf("*"), secret: "wild" })],
});
const importing = routeOf("api", undefined, { rules: [{ backendRefs: [importRef("app")] }] });

suite(
  "a global fleet of a cluster and a directory",
  ["kubernetes", "nats", "redis", "envoy", "network"],
  () => {
    const hubFile = join(tempDir("hub"), "hub.yaml");
    const backends = {};
    let pipeline, eu, us, inEu, inUs, anywhere, startProxy, url;

    function allowUs(...hosts) {
      const members = [
        { cluster: "eu", hostnames: ["*"] },
        { cluster: "us", hostnames: hosts.map(nameOf) },
      ];
      const hub = { clusters: [{ name: "eu" }, { name: "us" }], fleets: [{ name: "world", members }] };
      writeFileSync(`${hubFile}.new`, stringify(hub));
      renameSync(`${hubFile}.new`, hubFile);
    }

    async function backendsSeenBy(envoy, host) {
      const seen = new Set();
      for (let sent = 0; sent < 40; sent++) seen.add((await request(targetOf(envoy, host))).backend);
      return [...seen].sort();
    }

    beforeAll(async () => {
      pipeline = await startPipeline();
      [eu, us] = [await inKubernetes(pipeline), inDirectory()];
      await eu.installCrds([manifests.schemalessCrd(MULTICLUSTER_API, "ServiceExport")]);
      const { secret } = await issueFor("*", "wild");
      for (const [name, source] of Object.entries({ eu, us })) {
        backends[name] = pipeline.own(await startBackend(name));
        await source.apply(
          ...[fleet("world", "Global"), classOf("world"), secret, gateway, routeOf("shop", "app")],
          ...[manifests.service("app"), manifests.endpointSlice("app", backends[name]), serviceExport("app")],
        );
      }
      await eu.apply(importing);
      allowUs("shop", "api");

      let edge;
      [edge, { url }] = await Promise.all([
        pipeline.startEdge(),
        pipeline.startConsole(),
        pipeline.startBuilder(["--hub", hubFile]),
        pipeline.startWatcher("eu", eu.flags),
        pipeline.startWatcher("us", us.flags),
        pipeline.startOperator("eu", eu.flags),
      ]);
      startProxy = (...args) => pipeline.startProxy({ fleet: "world", xds: edge, args });
      [inEu, inUs, anywhere] = await Promise.all([
        startProxy("--cluster", "eu"),
        startProxy("--cluster", "us"),
        startProxy(),
      ]);
    });
    afterAll(() => pipeline?.stop());

    test.each(["shop", "api"])(
      "a proxy sends %s to its own cluster, and one in neither to both",
      async (host) => {
        await eventually(async () => expect(await backendsSeenBy(anywhere, host)).toEqual(["eu", "us"]));
        await eventually(async () => expect(await backendsSeenBy(inEu, host)).toEqual(["eu"]));
        await eventually(async () => expect(await backendsSeenBy(inUs, host)).toEqual(["us"]));
      },
    );

    test("explain names every cluster of a pooled Service", async () => {
      const { stdout } = await runChancery([
        "explain",
        `https://${nameOf("api")}:${HTTPS_PORT}`,
        "--console",
        url,
      ]);
      expect(stdout).toContain("100% to Service/default/app in eu, us");
    });

    test("it fails over while its own cluster has no ready endpoint, and comes back, with no failed request", async () => {
      const loads = await Promise.all(["shop", "api"].map((host) => startLoad(targetOf(inEu, host))));
      await eu.apply(manifests.endpointSlice("app", { ...backends.eu, ready: false }));
      await expectRouted([inEu, await startProxy("--cluster", "eu")], "shop", backends.us);
      await eu.apply(manifests.endpointSlice("app", backends.eu));
      await expectRouted([inEu], "api", backends.eu);
      await expectFlawless(loads);
    });

    test("a member serves a name only while the hub file allows it", async () => {
      await us.apply(routeOf("pay", "app"), routeOf("shop", "app", { path: "/only-us" }));
      await expectRouted([inEu], "shop", backends.us, "/only-us");
      expect((await request(targetOf(inUs, "pay"))).status).toBe(404);

      const load = await startLoad(targetOf(inUs, "api"));
      allowUs("shop", "api", "pay");
      await expectRouted([inEu, inUs], "pay", backends.us);
      await expectFlawless([load]);
      allowUs("shop", "api");
      await eventually(async () => expect((await request(targetOf(inUs, "pay"))).status).toBe(404));
    });

    test("the loser of a name reads in its own cluster who won", async () => {
      const listeners = [manifests.httpListener({ port: 8080, hostname: nameOf("shop") })];
      const first = manifests.gateway("first", { listeners });
      await us.apply({
        ...first,
        metadata: { ...first.metadata, creationTimestamp: "2020-01-01T00:00:00Z" },
      });
      const second = manifests.gateway("second", { listeners });
      await eu.apply(second);
      await eventually(async () =>
        expect((await eu.get(second)).status.listeners[0].conditions).toContainEqual(
          expect.objectContaining({
            reason: "HostnameConflict",
            message: expect.stringContaining("Gateway default/first in cluster us"),
          }),
        ),
      );
    });

    test("it fails over from endpoints that are dead and still listed", async () => {
      await expectRouted([inUs], "api", backends.us);
      await backends.us.stop();
      await expectRouted([inUs], "api", backends.eu);
      expect(await backendsSeenBy(inUs, "api")).toEqual(["eu"]);
      for (const envoy of [inEu, inUs, anywhere]) await expectNothingRejected(envoy);
    });
  },
);

import { afterAll, beforeAll, expect, test } from "vitest";
import {
  holdStream,
  holdWebSocket,
  manifests,
  startBackend,
  startKubernetes,
  startLoad,
  startPipeline,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import {
  expectFlawless,
  expectRouted,
  expectServed,
  gatewayOf,
  issueFor,
  routeOf,
  serviceOf,
  targetOf,
} from "./hosts.ts";

const FLEET = "eu.default.web";
const HOSTS = ["a", "b", "c"];

suite(
  "changes in Kubernetes reach Envoys on two edges",
  ["kubernetes", "nats", "redis", "envoy", "network"],
  () => {
    let pipeline, kubernetes, blue, green, leaves, edges, envoys, builder;

    beforeAll(async () => {
      pipeline = await startPipeline();
      kubernetes = pipeline.own(await startKubernetes());
      blue = pipeline.own(await startBackend("blue"));
      green = pipeline.own(await startBackend("green"));
      const gateway = await gatewayOf(HOSTS, blue);
      leaves = gateway.leaves;
      await kubernetes.apply(...gateway.objects, ...serviceOf(green));

      await pipeline.startWatcher("eu", ["--kubeconfig", kubernetes.kubeconfig]);
      builder = await pipeline.startBuilder();
      edges = [await pipeline.startEdge(), await pipeline.startEdge()];
      envoys = [
        await pipeline.startProxy({ fleet: FLEET, xds: edges[0] }),
        await pipeline.startProxy({ fleet: FLEET, xds: edges[1], sotw: true }),
      ];
      for (const host of HOSTS) await expectRouted(envoys, host, blue);
    });

    afterAll(() => pipeline?.stop());

    const listenerChanges = (envoy) =>
      envoy.stats(/^listener_manager\.listener_(added|modified|removed|in_place_updated|stopped)$/);

    test("50 rotations fail no request, close nothing and drain no listener", async () => {
      const targets = envoys.map((envoy) => targetOf(envoy, "a"));
      const loads = await Promise.all(targets.map((target) => startLoad(target)));
      const held = await Promise.all(
        targets.flatMap((target) => [holdWebSocket(target), holdStream(target)]),
      );
      const before = await Promise.all(envoys.map(listenerChanges));
      expect(before[0]["listener_manager.listener_added"]).toBe(1);

      for (let rotation = 0; rotation < 50; rotation++) {
        leaves.a = await issueFor("a");
        await kubernetes.apply(leaves.a.secret);
        await expectServed(envoys, "a", leaves.a);
      }

      for (const connection of held) await connection.assertAlive();
      await expectFlawless(loads);
      expect(await Promise.all(envoys.map(listenerChanges))).toEqual(before);
      for (const connection of held) await connection.close();
    });

    test("50 switches of a route between two backends give only 200s", async () => {
      const loads = await Promise.all(
        envoys.map((envoy) => startLoad({ ...targetOf(envoy, "b"), pause: 1 })),
      );
      // With the other hosts away from it, each switch adds one cluster and removes the other.
      await kubernetes.apply(routeOf("a", undefined), routeOf("c", undefined));

      for (let round = 0; round < 50; round++) {
        const backend = round % 2 === 0 ? green : blue;
        await kubernetes.apply(routeOf("b", backend.name));
        await expectRouted(envoys, "b", backend);
      }

      await expectFlawless(loads);
      for (const [index, envoy] of envoys.entries()) {
        expect(Object.keys(loads[index].report.backends).sort()).toEqual(["blue", "green"]);
        expect((await envoy.stats(/cluster_removed/))["cluster_manager.cluster_removed"]).toBeGreaterThan(25);
      }
      await kubernetes.apply(routeOf("a", "blue"), routeOf("c", "blue"));
    });

    test("a mismatched key leaves the last good certificate and its neighbours, on a running Envoy and a fresh one", async () => {
      const [one, another] = [await issueFor("b"), await issueFor("b")];
      await kubernetes.apply(manifests.tlsSecret("b", { cert: one.cert, key: another.key }));
      await builder.waitForLog(/^Secret default\/b: .*does not (match|belong)/);

      // A later change has arrived, so the bad one has had its chance.
      leaves.c = await issueFor("c");
      await kubernetes.apply(leaves.c.secret);
      await expectServed(envoys, "c", leaves.c);

      const fresh = await pipeline.startProxy({ fleet: FLEET, xds: edges[0] });
      await fresh.ready();
      for (const host of HOSTS) await expectServed([...envoys, fresh], host, leaves[host]);
      for (const envoy of [...envoys, fresh]) {
        expect(Object.values(await envoy.stats(/update_rejected$/)).filter(Boolean)).toEqual([]);
      }

      await kubernetes.apply(one.secret);
      await expectServed([...envoys, fresh], "b", one);
    });
  },
);

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually, freePort, runChancery, startEnvoy, startLoad, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import {
  clusterOf,
  clustersOf,
  deploy,
  expectNothingRejected,
  FLEET,
  FORMS,
  inDirectory,
  statOf,
} from "./deployment.ts";
import { forgeFleet } from "./forged-fleet.ts";
import { expectFlawless, expectRouted, expectServed, gatewayOf, routeOf, targetOf } from "./hosts.ts";

suite("proxies that lose their edge", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, edges, nowhere;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inDirectory, ["a", "b"]);
    edges = [hub.edge, await pipeline.startEdge()];
    nowhere = { address: hub.edge.address, port: await freePort() };
  });

  afterAll(() => pipeline?.stop());

  /** An Envoy behind a relay. `away` cuts it off, makes a change, and lets it reach the other edge. */
  async function startRoamer(options, { onTestFinished }) {
    const relay = await hub.startRelay();
    const envoy = await hub.startProxy({ xds: relay, ...options });
    onTestFinished(envoy.stop);
    await envoy.ready();
    const connected = (state) =>
      eventually(async () => expect(await statOf(envoy, "control_plane.connected_state")).toBe(state));
    let moves = 0;
    async function away(change = async () => {}) {
      relay.retarget(nowhere);
      relay.cut();
      await connected(0);
      await change();
      relay.retarget(edges[++moves % 2]);
      await connected(1);
    }
    return { envoy, away };
  }

  describe.for(FORMS)("in $form form", ({ form, sotw }) => {
    test("an Envoy with no edge stays unready, and starts when one answers", async ({ onTestFinished }) => {
      const relay = await hub.startRelay(nowhere);
      const envoy = await hub.startProxy({ xds: relay, sotw });
      onTestFinished(envoy.stop);
      await eventually(() => expect(relay.connections).toBeGreaterThan(2));
      expect(await envoy.isReady()).toBe(false);
      const [{ bootstrap }] = (await envoy.configDump()).configs;
      const { cds_config, lds_config } = bootstrap.dynamic_resources;
      expect([cds_config.initial_fetch_timeout, lds_config.initial_fetch_timeout]).toEqual(["0s", "0s"]);

      relay.retarget(hub.edge);
      await envoy.ready();
      await expectRouted([envoy], "a", hub.blue);
    });

    test("after a move to another edge, a rebuilt listener still has its certificates", async (context) => {
      const fleet = await forgeFleet(hub.store, FLEET, `moved-${form}`);
      const { envoy, away } = await startRoamer({ sotw, fleet: fleet.name }, context);
      await away();
      await eventually(async () => {
        const reports = await hub.store.reports.progress(fleet.name).read();
        const counts = reports.map(
          ({ notice }) => notice.progress.filter(({ accepted }) => accepted > 0).length,
        );
        expect(counts.sort()).toEqual([0, 1]);
      });
      await fleet.edit("listener/port-8443", (listener) => {
        listener.per_connection_buffer_limit_bytes = { value: 12_345 };
      });
      await eventually(async () => {
        const [{ active_state }] = (await envoy.configDump("resource=dynamic_listeners")).configs;
        expect(active_state.listener.per_connection_buffer_limit_bytes).toBe(12_345);
        expect(await statOf(envoy, "listener_manager.total_listeners_draining")).toBe(0);
      });
      for (const host of ["a", "b"]) await expectServed([envoy], host, hub.leaves[host]);
    });

    test("a cluster that changes under one name gets warm, whether the proxy was there or away", async (context) => {
      const fleet = await forgeFleet(hub.store, FLEET, `edited-${form}`);
      const { envoy, away } = await startRoamer({ sotw, fleet: fleet.name }, context);
      const load = await startLoad({ ...targetOf(envoy, "a"), pause: 5 });
      for (const [seconds, when] of [
        [6, (change) => change()],
        [7, away],
      ]) {
        await when(() =>
          fleet.edit(`cluster/${clusterOf("blue")}`, (cluster) => {
            cluster.connect_timeout = { seconds };
          }),
        );
        await eventually(async () => {
          const [{ cluster }] = (await envoy.configDump("resource=dynamic_active_clusters")).configs;
          expect(cluster.connect_timeout).toBe(`${seconds}s`);
        });
      }
      await expectFlawless([load]);
    });

    test("a backend that is switched while it is away fails no request, and the old one goes", async (context) => {
      const { envoy, away } = await startRoamer({ sotw }, context);
      await hub.committed(() => hub.source.apply(routeOf("b", undefined)));
      const load = await startLoad({ ...targetOf(envoy, "a"), pause: 1 });
      for (const backend of [hub.green, hub.blue, hub.green, hub.blue]) {
        await away(() => hub.committed(() => hub.source.apply(routeOf("a", backend.name))));
        await expectRouted([envoy], "a", backend);
        await eventually(async () => expect(await clustersOf(envoy)).toEqual([clusterOf(backend.name)]));
      }
      await expectFlawless([load]);
      await expectNothingRejected(envoy);
    });

    test("keepalive finds a connection that has gone silent", async ({ onTestFinished }) => {
      const relay = await hub.startRelay();
      const flags = [
        "--fleet",
        FLEET,
        "--xds",
        `${relay.address}:${relay.port}`,
        ...(sotw ? ["--sotw"] : []),
      ];
      const bootstrap = JSON.parse((await runChancery(["bootstrap", ...flags])).stdout);
      const [options] = Object.values(
        bootstrap.static_resources.clusters[0].typed_extension_protocol_options,
      );
      const http2 = options.explicit_http_config.http2_protocol_options;
      expect(http2.connection_keepalive).toEqual({ interval: "30s", timeout: "5s" });
      http2.connection_keepalive = { interval: "0.1s", timeout: "1s" };
      const envoy = await startEnvoy({ bootstrap, isolated: true });
      onTestFinished(envoy.stop);
      await envoy.ready();

      relay.stallOpen();
      await hub.rotate("a", [envoy]);
      expect(await statOf(envoy, "cluster.chancery-edge.http2.keepalive_timeout")).toBeGreaterThan(0);
    });

    test("other content, built after Redis was wiped, is not taken for what the proxy holds", async (context) => {
      const { envoy, away } = await startRoamer({ sotw }, context);
      await away(async () => {
        await hub.builder.stop();
        await pipeline.redis.flush();
        const { leaves, objects } = await gatewayOf(["a", "b"], hub.green);
        Object.assign(hub.leaves, leaves);
        await hub.source.apply(...objects);
        for (const service of [hub.builder, ...edges]) await service.restart();
      });
      await expectServed([envoy], "a", hub.leaves.a);
      await expectRouted([envoy], "a", hub.green);
      await hub.source.apply(routeOf("a", "blue"), routeOf("b", "blue"));
      await expectRouted([envoy], "a", hub.blue);
      await eventually(async () => expect(await clustersOf(envoy)).toEqual([clusterOf("blue")]));
    });
  });

  test.for([
    ["endpoints", clusterOf("blue")],
    ["secret", "eu/default/a"],
  ])("%s are sent again to a client that holds the current version, or asks twice", async ([type, name]) => {
    const { version } = (await hub.store.snapshots.index(FLEET)).entries.get(`${type}/${name}`);
    const client = hub.openXds();
    for (const [index, fields] of [{ initial_resource_versions: { [name]: version } }, {}].entries()) {
      client.subscribe(type, [name], fields);
      await eventually(() => expect(client.responses[index].resources).toMatchObject([{ name, version }]));
    }
  });

  test("a client that reports 5 MB of versions is told which of them are gone", async () => {
    const gone = Array.from({ length: 20_000 }, (_, index) => `${index}`.padEnd(250, "x"));
    const held = Object.fromEntries(gone.map((name) => [name, "1-0123456789abcdef"]));
    const client = hub.openXds();
    client.subscribe("cluster", [], { initial_resource_versions: held });
    await eventually(() =>
      expect(client.responses.flatMap(({ removed }) => removed).length).toBe(gone.length),
    );
    expect(client.responses[0].resources).toMatchObject([{ name: clusterOf("blue") }]);
  });
});

import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  askByDatagram,
  eventually,
  handshake,
  holdStream,
  manifests,
  pki,
  request,
  startBackend,
  startCluster,
  startLoad,
  startPipeline,
  startUdpBackend,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";

const PATIENTLY = { timeout: 90_000, interval: 250 };
const HOST = "shop.test";
const http = manifests.httpListener();
const https = manifests.httpsListener({ secret: "shop" });
const gatewayOf = (...listeners) => manifests.gateway("web", { listeners });

suite("the proxies that an operator runs", ["cluster", "network", "nats", "redis"], () => {
  let cluster;
  let pipeline;
  let operator;
  let operatorFlags;
  let address;

  beforeAll(async () => {
    [cluster, pipeline] = await Promise.all([startCluster(), startPipeline({ mtls: true })]);
    const source = ["--kubeconfig", cluster.kubeconfig];
    const [edge] = await Promise.all([
      pipeline.startEdge(),
      pipeline.startBuilder(),
      pipeline.startWatcher("eu", source),
    ]);
    operatorFlags = [...source, "--proxy-xds", `${edge.address}:${edge.port}`];
    operator = await pipeline.startOperator("eu", operatorFlags);
    const backend = pipeline.own(await startBackend("shop"));
    await cluster.apply(
      { ...fleet("small", "None"), spec: { concurrency: 1, drainTimeout: "10m" } },
      classOf("small"),
      manifests.service("shop"),
      manifests.endpointSlice("shop", backend),
      manifests.httpRoute("shop", { gateway: "web", backend: "shop" }),
      gatewayOf(http),
    );
    address = (await programmed()).addresses[0].value;
  }, 240_000);
  afterAll(async () => {
    await pipeline?.stop();
    await cluster?.stop();
  });

  const programmed = (fields = { status: "True" }) =>
    eventually(async () => {
      const { metadata, status } = await cluster.get(gatewayOf());
      const condition = status.conditions.find(({ type }) => type === "Programmed");
      expect(condition).toMatchObject({ ...fields, observedGeneration: metadata.generation });
      return status;
    }, PATIENTLY);
  const pods = async () =>
    JSON.parse((await cluster.request("GET", "/api/v1/namespaces/default/pods")).body).items;
  const isReady = ({ metadata, status }) =>
    !metadata.deletionTimestamp &&
    status.conditions?.some(({ type, status }) => type === "Ready" && status === "True");
  const twoReadyPods = () =>
    eventually(async () => {
      const ready = (await pods()).filter(isReady);
      expect(ready).toHaveLength(2);
      return ready;
    }, PATIENTLY);
  const remove = (pod) => cluster.delete({ ...pod, apiVersion: "v1", kind: "Pod" });
  const statusAt = async (target) => (await request(target)).status;

  test("serve a Gateway, and show only their readiness and stats", async () => {
    await eventually(async () => expect(await statusAt({ address, port: 80 })).toBe(200));
    const [{ status }] = await twoReadyPods();
    const ops = (path) => ({ address: status.podIP, port: 19001, path });
    expect((await request(ops("/stats/prometheus"))).body).toContain("envoy_server_live");
    for (const path of ["/config_dump", "/quitquitquit", "/ready/../config_dump", "/stats"])
      expect(await statusAt(ops(path))).toBe(404);
    await expect(request({ address: status.podIP, port: 19000 })).rejects.toThrow("ECONNREFUSED");
  });

  test("outlive a new listener, a renewal and a newer operator", async () => {
    const before = (await twoReadyPods()).map(({ metadata }) => metadata.uid);
    const held = await holdStream({ address, port: 80 });
    await operator.stop();
    await pipeline.startOperator("eu", [...operatorFlags, "--proxy-image", "envoyproxy/envoy:v9"]);
    await cluster.apply(gatewayOf(http, https));
    for (const leaf of [await pki.issue({ names: [HOST] }), await pki.issue({ names: [HOST] })]) {
      await cluster.apply(manifests.tlsSecret("shop", leaf));
      await eventually(async () => {
        expect((await handshake({ address, port: 443, servername: HOST })).serial).toBe(leaf.serial);
      }, PATIENTLY);
    }
    await held.assertAlive();
    held.close();
    expect((await pods()).map(({ metadata }) => metadata.uid)).toEqual(before);
  });

  test("get the ports of a ListenerSet, and lose them with it", async () => {
    const backend = pipeline.own(await startUdpBackend("dns"));
    const listeners = [manifests.udpListener(), manifests.httpListener({ port: 8080 })];
    const extra = manifests.listenerSet("extra", { gateway: "web", listeners });
    const route = manifests.udpRoute("dns", { listenerSet: "extra", backend: "dns" });
    await cluster.apply(
      extra,
      route,
      manifests.service("dns", { ports: [{ name: "http", port: 80, protocol: "UDP" }] }),
      manifests.endpointSlice("dns", { address: backend.address, port: backend.port, protocol: "UDP" }),
    );
    await eventually(async () => {
      expect(await statusAt({ address, port: 8080 })).toBe(404);
      expect(await askByDatagram({ address, port: 53 })).toContain("dns");
      const [{ conditions }] = (await cluster.get(route)).status.parents;
      expect(conditions.map(({ status }) => status)).toEqual(["True", "True", "True"]);
    }, PATIENTLY);

    await cluster.delete(extra);
    await eventually(async () => {
      const { spec } = await cluster.get(manifests.service("chancery-proxy-web"));
      expect(spec.ports.map(({ name }) => name)).toEqual(["tcp-80", "tcp-443"]);
      expect((await cluster.get(route)).status.parents).toEqual([]);
    }, PATIENTLY);
  });

  test("drain when deleted, and stop once their last connection has ended", async () => {
    const [pod] = await twoReadyPods();
    const direct = { address: pod.status.podIP, port: 80 };
    const held = await holdStream(direct);
    const load = await startLoad({
      address,
      port: 80,
      protocols: ["http1-new-connection"],
      maxDuration: 110_000,
    });
    await remove(pod);
    await eventually(async () =>
      expect(await statusAt({ ...direct, port: 19001, path: "/ready" })).toBe(503),
    );
    await twoReadyPods();
    // Past the pause that every stopping pod makes.
    await sleep(8_000);
    await held.assertAlive();
    expect(await statusAt(direct)).toBe(200);

    held.close();
    await eventually(async () => expect(await pods()).toHaveLength(2), PATIENTLY);
    const { errors, statuses } = await load.stop();
    expect([errors, Object.keys(statuses)]).toEqual([[], ["200"]]);
  });

  test("start and serve though a listener asks for their own ports", async () => {
    const greedy = [19000, 19001].map((port) => manifests.httpListener({ name: `p${port}`, port }));
    await cluster.apply(gatewayOf(http, ...greedy));
    const { listeners } = await programmed();
    const reasons = listeners.map(
      ({ conditions }) => conditions.find(({ type }) => type === "Accepted").reason,
    );
    expect(reasons).toEqual(["Accepted", "PortUnavailable", "PortUnavailable"]);
    for (const pod of await twoReadyPods()) await remove(pod);
    for (const { status } of await twoReadyPods()) {
      expect(await statusAt({ address: status.podIP, port: 80 })).toBe(200);
      const { body } = await request({ address: status.podIP, port: 19001, path: "/stats/prometheus" });
      expect(body).toMatch(/^envoy_listener_manager_lds_update_rejected\{\} 0$/m);
    }
  });
});

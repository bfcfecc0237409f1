import { decode, encode } from "@chancery/proto";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { clusterOf, deploy, FLEET, inDirectory } from "../e2e/deployment.ts";
import { mountedSecret, startEdgeWith, startPlainEdge } from "../e2e/edges.ts";
import { forgeFleet } from "../e2e/forged-fleet.ts";
import { expectFlawless, expectRouted, targetOf } from "../e2e/hosts.ts";
import { asIs, dial } from "../kit/clients/grpc.ts";
import { eventually, openXds, pki, startLoad, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";

const CLUSTER = `cluster/${clusterOf("blue")}`;
const [RESOURCE_EXHAUSTED, UNAVAILABLE] = [8, 14];

suite("edges among many proxies", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, edge;

  beforeAll(async () => {
    pipeline = await startPipeline();
    [hub, edge] = await Promise.all([
      deploy(pipeline, inDirectory, ["a"]),
      startPlainEdge(pipeline, ["--keep-idle-fleet", "1ms"]),
    ]);
  });

  afterAll(() => pipeline?.stop());

  function ask(xds, options = {}) {
    const client = openXds({ fleet: FLEET, xds, ...options });
    onTestFinished(client.stop);
    client.subscribe("cluster");
    return client;
  }
  const crowd = (size, xds) => Array.from({ length: size }, () => ask(xds));
  const expectAnswered = (clients) =>
    eventually(() => expect(clients.filter(({ responses }) => responses.length === 0).length).toBe(0));

  async function startOwnEdge(...flags) {
    const own = await startPlainEdge(pipeline, flags);
    onTestFinished(() => own.stop());
    return own;
  }

  test("a client that stops reading through 500 updates is owed a handful, delays nobody, and ends up current", async () => {
    const fleet = await forgeFleet(hub.store, FLEET, "churning");
    const [healthy, deaf] = [ask(edge, { fleet: fleet.name }), ask(edge, { fleet: fleet.name })];
    const rename = (alt_stat_name) =>
      fleet.edit(CLUSTER, (cluster) => Object.assign(cluster, { alt_stat_name }));
    const latestOf = ({ responses }) => responses.at(-1).resources[0].message.alt_stat_name;
    await expectAnswered([healthy, deaf]);

    deaf.stopReading();
    for (let round = 0; round < 500; round++) await rename(`${round}`);
    await eventually(() => expect(latestOf(healthy)).toBe("499"));
    // More than Node lets an HTTP/2 session hold by default.
    await rename("x".repeat(12 * 2 ** 20));
    await eventually(() => expect(latestOf(healthy).length).toBe(12 * 2 ** 20));
    await rename("last");

    deaf.resumeReading();
    await eventually(() => expect(latestOf(deaf).slice(0, 9)).toBe("last"));
    expect(deaf.responses.length).toBeLessThan(20);
  });

  test("a client that is cut off is forgotten, and its fleet unloaded", async () => {
    const relay = await hub.startRelay(edge);
    await expectAnswered(crowd(3, relay));
    await edge.expectMetrics({ xds_streams: 3, loaded_fleets: 1 });
    relay.cut();
    await edge.expectMetrics({ xds_streams: 0, loaded_fleets: 0 });
  });

  test("1,000 clients that come at once are all served", async () => {
    await expectAnswered(crowd(1_000, edge));
    expect(await edge.metrics()).toMatchObject({
      xds_streams: 1_000,
      xds_queued_streams: 0,
      loaded_fleets: 1,
    });
  });

  test("beyond the queue a herd is told to try again, and those inside are still served", async () => {
    const slow = await startOwnEdge("--admit-rate", "1", "--drain-time", "1ms");
    const inside = ask(slow);
    await expectAnswered([inside]);
    const herd = crowd(60, slow);
    expect(await Promise.race(herd.map(({ ended }) => ended))).toMatchObject({
      code: UNAVAILABLE,
      details: "this edge admits 1 streams a second, and its queue is full; try again",
    });
    expect((await slow.metrics()).xds_queued_streams).toBeLessThanOrEqual(10);
    inside.subscribe("listener");
    await eventually(() => expect(inside.responses).toHaveLength(2));
    await eventually(() =>
      expect(herd.filter(({ responses }) => responses.length > 0).length).toBeGreaterThan(1),
    );
  });

  test.each([
    ["--admit-rate", "1", UNAVAILABLE],
    ["--max-streams", "5", RESOURCE_EXHAUSTED],
  ])("another fleet's proxies cannot keep one out by using up %s", async (flag, limit, code) => {
    const issue = async (name) => ({
      ...(await pki.issue({ names: [`spiffe://chancery/${name}`] })),
      ca: await pki.ca(),
    });
    const proxyOf = async (fleet) => ({ fleet, tls: await issue(`fleet/${fleet}/cluster/eu/proxy/one`) });
    const [greedy, modest] = [await proxyOf("greedy"), await proxyOf(FLEET)];
    const flags = ["--tls-dir", mountedSecret(await issue("edge")).dir, "--unseal-key", pipeline.keys];
    const own = await startEdgeWith(pipeline, [...flags, "--drain-time", "1ms", flag, limit]);
    onTestFinished(() => own.stop());

    const herd = Array.from({ length: 60 }, () => ask(own, greedy));
    expect(await Promise.race(herd.map(({ ended }) => ended))).toMatchObject({ code });
    await expectAnswered([ask(own, modest)]);
  });

  test("on SIGTERM it turns unready, serves those that it has yet to move, and exits", async () => {
    const leaving = await startOwnEdge("--max-streams", "50");
    const stalled = await hub.startRelay(leaving);
    const clients = [ask(stalled), ...crowd(49, leaving)];
    await expectAnswered(clients);
    expect(await ask(leaving).ended).toMatchObject({
      code: RESOURCE_EXHAUSTED,
      details: expect.stringContaining("--max-streams"),
    });
    stalled.stall();

    const [told, watcher] = [[], dial(leaving)];
    onTestFinished(() => watcher.close());
    watcher
      .makeServerStreamRequest(
        "/grpc.health.v1.Health/Watch",
        asIs,
        asIs,
        Buffer.from(encode("grpc.health.v1.HealthCheckRequest", {})),
      )
      .on("data", (bytes) => told.push(decode("grpc.health.v1.HealthCheckResponse", bytes).status))
      .on("error", () => {});
    await eventually(() => expect(told).toEqual(["SERVING"]));

    const staying = new Set(clients.slice(1));
    for (const client of staying) void client.ended.then(() => staying.delete(client));
    leaving.signal("SIGTERM");
    await Promise.race([...staying].map(({ ended }) => ended));
    for (const client of staying) client.subscribe("listener");
    expect(await leaving.readiness()).toBe(503);
    expect((await ask(leaving).ended).code).toBe(UNAVAILABLE);

    expect(await leaving.exited()).toBe(0);
    expect(leaving.output()).not.toContain("not every part stopped");
    expect(told).toEqual(["SERVING", "NOT_SERVING"]);
    expect(clients.some(({ responses }) => responses.length === 2)).toBe(true);
    for (const { ended } of clients.slice(1)) expect((await ended).details).toBe("the edge is stopping");
  });

  test("a connection ages out, and Envoy moves to a new edge with no failed request", async () => {
    const old = await startOwnEdge("--max-connection-age", "1s");
    const balancer = await hub.startRelay(old);
    const envoy = await hub.startProxy({ xds: balancer });
    onTestFinished(envoy.stop);
    await expectRouted([envoy], "a", hub.blue);
    const load = await startLoad({ ...targetOf(envoy, "a"), pause: 5 });
    expect(await ask(old).ended).toMatchObject({
      code: UNAVAILABLE,
      details: expect.stringContaining("its age"),
    });

    balancer.retarget(edge);
    await edge.expectMetrics({ xds_streams: 1 });
    await hub.rotate("a", [envoy]);
    await old.expectMetrics({ xds_streams: 0 });
    await expectFlawless([load]);
  });

  test("with Redis away it stays healthy, and starts a fresh Envoy", async () => {
    await expectAnswered([ask(edge)]);
    await pipeline.redis.stop();
    await edge.waitForLog("cannot read the fleet");
    const envoy = await hub.startProxy({ xds: edge });
    await expectRouted([envoy], "a", hub.blue);
    expect([await edge.health(), await edge.readiness()]).toEqual(["SERVING", 200]);
  });
});

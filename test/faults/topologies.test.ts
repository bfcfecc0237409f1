import { connect } from "nats";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, startBackend, startPipeline } from "../kit/index.ts";
import { natsAccounts } from "../kit/servers/nats-accounts.ts";
import { startNatsCluster } from "../kit/servers/nats-cluster.ts";
import { startSentinelledRedis } from "../kit/servers/redis-sentinel.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, siteIn, startTraffic, underTraffic } from "./rig.ts";

const STREAM = "chancery-v1_eu";
const NARROW = "chancery-v1_us";

suite("three NATS nodes, and Redis under Sentinel", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, nats, redis, source, site, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    const accounts = natsAccounts();
    const login = accounts.addCluster("eu");
    [nats, redis] = await Promise.all([
      startNatsCluster({
        args: accounts.args,
        login: { user: accounts.hub.user, pass: accounts.hub.pass },
      }).then(pipeline.own),
      startSentinelledRedis().then(pipeline.own),
    ]);
    const hub = await connect({
      servers: nats.nodes[0].url,
      user: accounts.hub.user,
      pass: accounts.hub.pass,
    });
    const narrow = { name: NARROW, subjects: ["chancery.v1.us.heartbeat.*"], num_replicas: 1 };
    await eventually(async () => (await hub.jetstreamManager()).streams.add(narrow));
    await hub.close();
    source = folderSource();
    site = await siteIn(source, pipeline.own(await startBackend("blue")));
    const [edge] = await Promise.all([
      pipeline.startEdge(["--redis", redis.url]),
      pipeline.startBuilder(["--redis", redis.url, ...accounts.hub.flags(nats.url)]),
      pipeline.startWatcher("eu", [...source.flags, ...login.flags(nats.url)]),
      pipeline.startOperator("eu", [...source.flags, ...login.flags(nats.url)]),
    ]);
    envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
    await site.expectLatestOn(envoy);
  });
  afterAll(() => pipeline?.stop());
  underTraffic(() => startTraffic(site, envoy));

  async function expectRotation() {
    await site.rotate();
    await site.expectLatestOn(envoy);
  }

  test("a stream that was made with one replica gets three", () => nats.replicated(NARROW));

  test.each(["leads", "follows"])(
    "no change is lost when a node that %s the stream is killed",
    async (role) => {
      await nats.replicated(STREAM);
      const leader = await nats.leaderOf(STREAM);
      const node = role === "leads" ? leader : nats.nodes.find((other) => other !== leader);
      await Promise.all([site.rotate(), node.kill()]);
      await site.expectLatestOn(envoy);
      await expectRotation();
      await node.start();
    },
  );

  test("rotations go on through a failover of Redis", async () => {
    await redis.settled();
    const master = await redis.master();
    await Promise.all([site.rotate(), master.kill()]);
    await site.expectLatestOn(envoy);
    expect(await redis.master()).not.toBe(master);
    await expectRotation();
  });
});

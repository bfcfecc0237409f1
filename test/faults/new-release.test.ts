import { Builder } from "@chancery/builder";
import { connectNatsBus } from "@chancery/bus";
import { connectRedisStore } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, startBackend, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { consoleAt, expectAnswers, FLEET, fill } from "./holding.ts";
import { folderSource } from "./rig.ts";

// Only one release can be built here, so the next is this one with another name and another address to listen on.
suite("a release that renders differently", ["nats", "redis", "envoy", "network"], () => {
  const source = folderSource();
  let pipeline, page, envoys, builder;
  const { ask, order } = consoleAt(() => page.url);

  async function upgradeTo(release, bindAddress) {
    const telemetry = silentTelemetry();
    await builder.stop();
    const bus = pipeline.own(await connectNatsBus(pipeline.nats.url, telemetry.log));
    const store = pipeline.own(await connectRedisStore(pipeline.redis.url, telemetry.log));
    builder = new Builder({
      id: `${release}-${performance.now()}`,
      release,
      bindAddress,
      bus,
      store,
      telemetry,
    });
  }
  const addresses = () =>
    Promise.all(
      envoys.map(
        async (envoy) => /^port-8443::(.*):8443$/m.exec((await envoy.admin("/listeners")).body)?.[1],
      ),
    );
  const expectAddresses = (...expected) =>
    eventually(async () => expect((await addresses()).sort()).toEqual(expected));

  beforeAll(async () => {
    pipeline = await startPipeline();
    await fill(source, ["a"], [pipeline.own(await startBackend("blue"))], { rollout: { bakeTime: "1h" } });
    let edge;
    [, builder, edge, page] = await Promise.all([
      pipeline.startWatcher("eu", source.flags),
      pipeline.startBuilder(),
      pipeline.startEdge(),
      pipeline.startConsole(),
    ]);
    envoys = await Promise.all([1, 2].map(() => pipeline.startProxy({ fleet: FLEET, xds: edge })));
    await expectAnswers(envoys, "a", "blue");
  });
  afterAll(async () => {
    await builder?.stop();
    await pipeline?.stop();
  });

  test("is rolled back if the canary refuses it", async () => {
    await upgradeTo("2.0.0", "no-address");
    await eventually(async () =>
      expect((await ask(`fleets/${FLEET}/holds`)).renderingFault).toContain("no-address"),
    );
    await expectAnswers(envoys, "a", "blue");
    const refusals = await Promise.all(envoys.map((envoy) => envoy.stats("lds.update_rejected")));
    expect(refusals.map((stats) => Object.values(stats).some(Boolean)).sort()).toEqual([false, true]);
  });

  test("goes to the canary alone, under any builder of that release, until it is promoted", async () => {
    await upgradeTo("2.0.1", "127.0.0.1");
    await expectAddresses("0.0.0.0", "127.0.0.1");
    await upgradeTo("2.0.1", "127.0.0.1");
    await eventually(async () => expect((await ask(`fleets/${FLEET}`)).owner).toMatch(/^2\.0\.1/));
    await eventually(async () =>
      expect((await ask(`fleets/${FLEET}/holds`)).rollout.bakingSince).toBeDefined(),
    );
    await expectAddresses("0.0.0.0", "127.0.0.1");
    await order("release");
    await expectAddresses("127.0.0.1", "127.0.0.1");
  });
});

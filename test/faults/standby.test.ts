import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectFlawless, expectServed, issueFor, nameOf, targetOf } from "../e2e/hosts.ts";
import { fingerprintOf } from "../kit/fingerprint.ts";
import {
  eventually,
  handshake,
  hostAddress,
  manifests as m,
  request,
  startBackend,
  startLoad,
  startPipeline,
  startRelay,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { answersOf, consoleAt, expectAnswers, FLEET, fill, routeTo } from "./holding.ts";
import { folderSource } from "./rig.ts";

const PATIENCE = { timeout: 90_000 };

suite("a cluster rides out the hub on its standby", ["nats", "redis", "envoy", "network"], () => {
  const source = folderSource();
  const hubFile = join(tempDir("hub"), "hub.yaml");
  let pipeline, leaves, backend, hub, toNats, toEdge, standby, envoys;
  let round = 0;
  const { ask, chancery, order, expectHeld } = consoleAt(() => hub.page.url);

  /** From nothing but the keys and the hub file. */
  async function startHub(parts) {
    const redis = ["--redis", parts.redis.url];
    const [builder, edge, page] = await Promise.all([
      pipeline.startBuilder(["--hub", hubFile, "--nats", parts.nats.url, ...redis]),
      pipeline.startEdge(redis),
      pipeline.startConsole(redis),
    ]);
    return { nats: parts.nats, redis: parts.redis, builder, edge, page };
  }
  const startProxy = (more = {}) =>
    pipeline.startProxy({
      fleet: FLEET,
      xds: toEdge,
      args: ["--standby", `${standby.address}:${standby.port}`],
      ...more,
    });

  beforeAll(async () => {
    writeFileSync(hubFile, "clusters: [{name: eu}]\n");
    pipeline = await startPipeline({ mtls: true });
    let spare;
    [backend, spare] = await Promise.all(
      ["first", "spare"].map(async (name) => pipeline.own(await startBackend(name))),
    );
    leaves = await fill(source, ["a", "b", "c"], [backend, spare]);
    hub = await startHub(pipeline);
    [toNats, toEdge] = [
      await startRelay(pipeline.nats.url),
      await startRelay(hub.edge, { address: hostAddress }),
    ].map(pipeline.own);
    const flags = [...source.flags, "--nats", toNats.url];
    [, standby] = await Promise.all([
      pipeline.startWatcher("eu", flags),
      pipeline.startStandby("eu", [...flags, "--state-dir", tempDir("standby")], toEdge),
    ]);
    await eventually(async () =>
      expect((await ask("status")).clusters[0]).toMatchObject({ stale: false, complete: true }),
    );
    envoys = await Promise.all([false, true].map((sotw) => startProxy({ sotw })));
    await expectAnswers(envoys, "a", "first");
    await expectAtTheHub();
  });
  afterAll(() => pipeline?.stop());

  const atTheHub = async () =>
    (await ask(`fleets/${FLEET}/proxies`)).items?.filter(({ state }) => state === "current").length;
  const expectAtTheHub = () => eventually(async () => expect(await atTheHub()).toBe(envoys.length), PATIENCE);
  const listenerChanges = () =>
    Promise.all(
      envoys.map((envoy) =>
        envoy.stats(/listener_manager\.(listener_(added|modified|removed|in_place_updated))$/),
      ),
    );

  /** Replaces the backend, rotates a certificate, adds a route and starts a fresh Envoy. */
  async function changeEverything() {
    const [old, path] = [backend, `/round-${++round}`];
    backend = pipeline.own(await startBackend(`backend-${round}`));
    leaves.a = await issueFor("a");
    const route = m.httpRoute(`round-${round}`, {
      listenerSet: "a",
      hostnames: [nameOf("a")],
      path,
      backend: "spare",
    });
    source.apply(m.endpointSlice("first", backend), leaves.a.secret, route);
    const expectAll = async (some) => {
      await eventually(
        async () => expect(await answersOf(some, "a")).toEqual(some.map(() => backend.name)),
        PATIENCE,
      );
      await expectServed(some, "a", leaves.a);
      for (const envoy of some)
        await eventually(async () =>
          expect((await request({ ...targetOf(envoy, "a"), path })).backend).toBe("spare"),
        );
    };
    await expectAll(envoys);
    const fresh = await startProxy();
    await expectAll([fresh]);
    await Promise.all([fresh.stop(), old.stop()]);
    return () => expectAll(envoys);
  }

  async function rideOut(cut, mend) {
    const [before, loads] = [
      await listenerChanges(),
      await Promise.all(
        envoys.map((envoy) => startLoad({ ...targetOf(envoy, "a"), pause: 50, maxDuration: 240_000 })),
      ),
    ];
    await cut();
    const expectStillServed = await changeEverything();
    await mend();
    await expectAtTheHub();
    await expectStillServed();
    expect(await listenerChanges()).toEqual(before);
    await expectFlawless(loads);
  }

  test("when it is cut off from the hub", { timeout: 240_000 }, () =>
    rideOut(
      () => Promise.all([toNats, toEdge].map((link) => link.stall())),
      () => Promise.all([toNats, toEdge].map((link) => link.resume())),
    ),
  );

  test("when only NATS is cut off", { timeout: 240_000 }, () => rideOut(toNats.stall, toNats.resume));

  test("when the hub is rebuilt elsewhere from its keys and its hub file", { timeout: 240_000 }, () =>
    rideOut(
      () => Promise.all([hub.builder, hub.edge, hub.page, hub.nats, hub.redis].map((part) => part.kill())),
      async () => {
        hub = await startHub(pipeline.own(await startPipeline()));
        toNats.retarget(hub.nats.url);
        toEdge.retarget(hub.edge);
      },
    ),
  );

  test("a hold and a block outlast the move, and the standby's own restart", {
    timeout: 240_000,
  }, async () => {
    await chancery("certs", "block", fingerprintOf(leaves.c));
    await expectAnswers(envoys, "c", "down");
    source.apply(routeTo("b", "spare"));
    await expectAnswers(envoys, "b", "spare");
    await eventually(() => order("rollback"));
    await expectHeld({ "HTTPRoute/b": "rolled-back" });
    await standby.waitForLog(({ msg, fleet }) => msg === "took over the hub's holds" && fleet === FLEET);

    for (const link of [toNats, toEdge]) link.stall();
    for (const step of [() => {}, () => standby.restart()]) {
      await step();
      leaves.a = await issueFor("a");
      source.apply(leaves.a.secret);
      for (const envoy of envoys)
        await eventually(
          async () => expect((await handshake(targetOf(envoy, "a"))).serial).toBe(leaves.a.serial),
          PATIENCE,
        );
      expect(await answersOf(envoys, "b")).toEqual([backend.name, backend.name]);
      expect(await answersOf(envoys, "c")).toEqual(["down", "down"]);
    }
  });
});

import { copyFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, runChancery, startLoad, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, FLEET, inDirectory } from "./deployment.ts";
import { startEdgeWith } from "./edges.ts";
import { expectFlawless, expectServed, targetOf } from "./hosts.ts";

const HOSTS = ["a", "b"];

suite("replacing the seal keys", ["nats", "redis", "envoy", "network"], () => {
  const [next, prompt, tardy] = ["next-keys", "prompt", "tardy"].map((name) => tempDir(name));
  let pipeline, hub, edges, envoys, loads;

  const give = (folder, keys, name) => copyFileSync(join(keys, "seal.key"), join(folder, name));
  const versions = async () =>
    [...(await hub.store.snapshots.index(FLEET)).entries]
      .map(([key, { version }]) => `${key} ${version}`)
      .sort();
  const check = (...flags) =>
    runChancery(["seal-keys", "--redis", pipeline.redis.url, "--seal-key", join(next, "seal.pub"), ...flags]);
  const keysOf = async (edge) =>
    Object.keys(await edge.metrics()).filter((name) => name.startsWith("unseal_key_info"));
  const startEdgeOn = (...paths) =>
    startEdgeWith(pipeline, ["--insecure", ...paths.flatMap((path) => ["--unseal-key", path])]);
  async function expectAllServed(proxies) {
    for (const host of HOSTS) await expectServed(proxies, host, hub.leaves[host]);
  }

  beforeAll(async () => {
    [pipeline] = await Promise.all([startPipeline(), runChancery(["init", "--out", next])]);
    for (const folder of [prompt, tardy]) give(folder, pipeline.keys, "old.key");
    [hub, ...edges] = await Promise.all([
      deploy(pipeline, inDirectory, HOSTS),
      startEdgeOn(prompt),
      startEdgeOn(tardy),
    ]);
    envoys = await Promise.all(edges.map((xds) => hub.startProxy({ xds })));
    await expectAllServed(envoys);
    loads = await Promise.all(envoys.map((envoy) => startLoad({ ...targetOf(envoy, "a"), pause: 50 })));
  });

  afterAll(() => pipeline?.stop());

  test("an edge takes a second key as it runs, and outlasts a damaged file", async () => {
    writeFileSync(join(prompt, "new.key"), "-----BEGIN PRIVATE KEY-----\nMC4C");
    expect((await edges[0].waitForLog("cannot reload the unseal keys")).err).toMatch(/new\.key.*damaged/);
    give(prompt, next, "new.key");
    await eventually(async () => expect(await keysOf(edges[0])).toHaveLength(2));
    expect(await check()).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/eu\/default\/b.*Keep the old key/s),
    });
  });

  test("the reseal changes no version, and an edge that lacks the new key serves what it had opened", async () => {
    const before = await versions();
    copyFileSync(join(next, "seal.pub"), join(pipeline.keys, "draft"));
    renameSync(join(pipeline.keys, "draft"), join(pipeline.keys, "seal.pub"));
    await edges[1].expectMetrics({ unopened_secrets: 2 });
    expect(await versions()).toEqual(before);
    const { status, stdout } = await check("-o", "json");
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { resealed: 2, stragglers: [] }]);

    const client = hub.openXds({ xds: edges[1] });
    client.subscribe("secret", ["eu/default/a"]);
    await eventually(() => expect(client.responses[0].resources).toHaveLength(1));
  });

  test("that edge delivers a rotation as soon as it gets the key, even with Redis away", async () => {
    const { b: older } = hub.leaves;
    await hub.rotate("b", [envoys[0]]);
    await eventually(async () => {
      const reports = await hub.store.reports.progress(FLEET).read();
      expect(reports.flatMap(({ notice }) => notice.nacks)).toMatchObject([
        { resource: "secret/eu/default/b" },
      ]);
    });
    await expectServed([envoys[1]], "b", older);

    await pipeline.redis.stop();
    give(tardy, next, "new.key");
    await expectAllServed(envoys);
    await edges[1].expectMetrics({ unopened_secrets: 0 });
    await pipeline.redis.start();
  });

  test("the old key goes, fresh edges serve fresh proxies, and no request has failed", async () => {
    for (const folder of [prompt, tardy]) rmSync(join(folder, "old.key"));
    for (const edge of edges) await eventually(async () => expect(await keysOf(edge)).toHaveLength(1));
    const [newOnly, both] = await Promise.all([
      startEdgeOn(join(next, "seal.key")),
      startEdgeOn(join(next, "seal.key"), join(pipeline.keys, "seal.key")),
    ]);
    expect(await keysOf(both)).toHaveLength(2);
    const fresh = await hub.startProxy({ xds: newOnly });
    await expectAllServed([fresh]);
    await hub.rotate("a", [...envoys, fresh]);
    await expectFlawless(loads);
  });
});

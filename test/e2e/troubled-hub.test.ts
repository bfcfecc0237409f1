import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, freePort, startChancery, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { askingAt } from "./asking.ts";
import { deploy, inDirectory } from "./deployment.ts";
import { expectRouted } from "./hosts.ts";

const MINUTE = 60_000;

suite("asking a hub in trouble", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoy, cli;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inDirectory, ["a"]);
    cli = askingAt((await pipeline.startConsole()).url);
    envoy = await hub.startProxy();
    await expectRouted([envoy], "a", hub.blue);
  });

  afterAll(() => pipeline?.stop());

  test("an unreachable console is one line with the cure", async () => {
    const nowhere = `http://127.0.0.1:${await freePort()}`;
    await cli.cannotRun(
      ["status", "--console", nowhere],
      /cannot reach the console .*ECONNREFUSED.*--console/,
    );
  });

  test("a token is read from its file, and a missing or wrong one is one line with the cure", async () => {
    const [right, wrong] = ["r", "w"].map((letter) => {
      const file = join(tempDir("token"), "token");
      writeFileSync(file, `${letter.repeat(40)}\n`);
      return file;
    });
    const { url } = await pipeline.startConsole(["--read-token-file", right]);
    const certs = ["certs", "--console", url];
    await cli.cannotRun(certs, /wants a token.*--token-file/);
    await cli.cannotRun([...certs, "--token-file", wrong], /does not accept this token/);
    expect(await cli.run(...certs, "--token-file", right)).toMatchObject({ status: 0 });
  });

  /** Starts a service again on a host whose clock is off. */
  async function shift(name, milliseconds, flags) {
    await hub[name].stop();
    const env = {
      NODE_OPTIONS: `--import ${new URL("shifted-clock.js", import.meta.url)}`,
      CLOCK_SHIFT_MS: String(milliseconds),
    };
    hub[name] = pipeline.own(startChancery([name, ...flags], { env }));
    await hub[name].waitForLog(`${name} started`);
  }

  test("a trace stays in order and near its true length, with every clock a minute or more from the next", async () => {
    const [nats, redis] = [
      ["--nats", pipeline.nats.url],
      ["--redis", pipeline.redis.url],
    ];
    const [sealKey, unsealKey] = ["seal.pub", "seal.key"].map((file) => join(pipeline.keys, file));
    await Promise.all([
      shift("watcher", MINUTE, ["--cluster", "eu", ...hub.source.flags, ...nats, "--seal-key", sealKey]),
      shift("builder", -MINUTE, [...nats, ...redis]),
      shift("edge", 2 * MINUTE, [
        ...redis,
        "--listen",
        `${hub.edge.address}:${hub.edge.port}`,
        "--unseal-key",
        unsealKey,
        "--insecure",
      ]),
    ]);
    await cli.until(
      ["check"],
      /✓ every fleet has a connected proxy.*watcher of eu is .* ahead.*builder .* behind.*edge .* ahead/s,
    );
    await cli.run("wait", "secret/default/a", ...hub.source.flags);

    const before = Date.now();
    await hub.rotate("a", [envoy]);
    expect(await cli.run("wait", "secret/default/a", ...hub.source.flags)).toMatchObject({ status: 0 });
    const after = Date.now();
    const { bars, observedAt, total } = await eventually(async () => {
      const [change] = (await cli.json("trace", "secret/default/a")).answer.changes;
      expect(change.state).toBe("delivered");
      return change;
    });

    expect(bars.map(({ hop }) => hop).join(" ")).toBe("watcher nats builder redis edge proxy proxy proxy");
    const doubt = bars.reduce((sum, { uncertainty }) => sum + uncertainty, 0);
    expect(observedAt).toBeGreaterThan(before - doubt);
    expect(observedAt + total).toBeLessThan(after + doubt);
    // A bar whose end came before its start would have been cut to nothing.
    for (const { duration, uncertainty } of bars) if (uncertainty === 0) expect(duration).toBeGreaterThan(0);
    expect((await cli.run("trace", "secret/default/a")).stdout).toMatch(/^source +not measured$/m);
  });

  test("a name that two clusters hold needs --cluster", async () => {
    await pipeline.startWatcher("us", hub.source.flags);
    await cli.until(["certs"], /us +default\/a/);
    const wait = ["wait", "secret/default/a", ...hub.source.flags];
    await cli.cannotRun(wait, /knows the clusters eu, us; .*--cluster/);
    expect((await cli.run(...wait, "--cluster", "eu")).stdout).toContain("in eu is accepted");
  });

  test.for([
    [
      "a watcher",
      () => hub.watcher.stop(),
      /✗ every cluster's watcher is heard from\n +eu: .*\n +→ .*watcher/,
    ],
    ["the builder", () => hub.builder.stop(), /✗ a builder is running\n.*\n +→ .*chancery builder/],
    ["Redis", () => pipeline.redis.stop(), /✗ .*Redis.*\n.*\n +→ .*Redis/],
  ])("check says what to do when %s is down", async ([, stop, advice]) => {
    await stop();
    expect(await cli.until(["check"], advice)).toMatchObject({ status: 1 });
  });
});

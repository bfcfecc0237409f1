import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { folderSource, fromNow, siteIn } from "../faults/rig.ts";
import {
  eventually,
  repositoryRoot,
  runChancery,
  startBackend,
  startPipeline,
  startRedis,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";

const HEAD = "chancery:v1:{fleet:eu.default.web}:head:stable";

const passwordOf = (user) => `password-of-${user}`;

suite("the shipped Redis users", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, redis;

  beforeAll(async () => {
    const file = join(tempDir("redis-users"), "users.conf");
    const shipped = readFileSync(join(repositoryRoot, "deploy/redis/users.conf"), "utf8");
    writeFileSync(
      file,
      shipped.replace(/@(\w+)_PASSWORD@/g, (_, user) => passwordOf(user.toLowerCase())),
    );
    pipeline = await startPipeline();
    redis = pipeline.own(await startRedis({ args: ["--include", file] }));
  });
  afterAll(() => pipeline?.stop());

  function flagsOf(user) {
    const file = join(tempDir("password"), user);
    writeFileSync(file, passwordOf(user));
    return ["--redis", redis.url.replace("//", `//${user}@`), "--redis-password-file", file];
  }

  function logIn(username?: string) {
    const client = new Redis(redis.url, { username, password: username && passwordOf(username) });
    onTestFinished(() => client.disconnect());
    return client;
  }

  test("each service does its whole job, and is refused nothing", async () => {
    const source = folderSource();
    const site = await siteIn(source, pipeline.own(await startBackend("blue")));
    const [edge, { url }, builder] = await Promise.all([
      pipeline.startEdge(flagsOf("edge")),
      pipeline.startConsole(flagsOf("console")),
      pipeline.startBuilder(flagsOf("builder")),
      pipeline.startWatcher("eu", source.flags),
    ]);
    const envoy = await pipeline.startProxy({ fleet: "eu.default.web", xds: edge });
    await site.expectLatestOn(envoy);
    await site.rotate();
    await site.expectLatestOn(envoy);
    const ask = (...question) => runChancery([...question, "--console", url]);
    expect(await ask("wait", "secret/default/a", ...source.flags)).toMatchObject({ status: 0 });
    await eventually(async () => expect((await ask("status")).stdout).toContain("eu.default.web"));

    const ignoring = fromNow(/since it is revoked/);
    expect(await ask("revoke", "--cluster", "eu")).toMatchObject({ status: 0 });
    await builder.waitForLog(ignoring);
    expect(await ask("revoke", "--cluster", "eu", "--lift")).toMatchObject({ status: 0 });
    expect(await ask("clusters", "remove", "eu", "--force")).toMatchObject({ status: 0 });
    await builder.waitForLog("removed a cluster");

    await Promise.all(pipeline.services.map((service) => service.stop()));
    expect(await logIn().acl("LOG")).toEqual([]);
    expect(pipeline.services.map((service) => service.output()).join()).not.toContain("password-of");
  });

  test.each(["edge", "console"])("the %s cannot change what proxies get, even by a script", async (user) => {
    const client = logIn(user);
    await expect(client.del(HEAD)).rejects.toThrow(/NOPERM/);
    await expect(client.eval("redis.call('DEL', KEYS[1])", 1, HEAD)).rejects.toThrow(/ACL failure/);
  });

  test("the edge cannot make or undo a decision", async () => {
    await expect(logIn("edge").del("chancery:v1:{hub}:decisions")).rejects.toThrow(/NOPERM/);
  });

  test.each(["builder", "edge", "console"])("the %s cannot read others' keys, or run Redis", async (user) => {
    const client = logIn(user);
    await expect(client.get("foreign")).rejects.toThrow(/NOPERM/);
    await expect(client.flushall()).rejects.toThrow(/NOPERM/);
    await expect(client.config("GET", "dir")).rejects.toThrow(/NOPERM/);
  });
});

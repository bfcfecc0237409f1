import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TlsFollower } from "@chancery/lifecycle";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { capturedLog } from "../../../../test/kit/captured-log.ts";
import { createAuthority, eventually, startRedis, startRelay, tempDir } from "../../../../test/kit/index.ts";
import { startSentinelledRedis } from "../../../../test/kit/servers/redis-sentinel.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { mountTls } from "../../../../test/kit/tls-volume.ts";
import { Connection, Script } from "./connection.ts";
import { Hints } from "./hints.ts";
import { parseRedisUrl } from "./location.ts";

const WRITE = new Script("redis.call('SET', KEYS[1], 1) return redis.call('PUBLISH', 'news', 1)");

function owned(part) {
  onTestFinished(() => part.stop());
  return part;
}

function fileOf(text) {
  const file = join(tempDir("credential"), "file");
  writeFileSync(file, text);
  return file;
}

async function client(url, access = {}) {
  const said = capturedLog();
  const connection = new Connection(parseRedisUrl(url), access, said.log);
  onTestFinished(() => connection.close());
  await connection.attempted;
  return { ...said, connection, write: () => connection.run(WRITE, ["key"]) };
}

const follow = ({ dir }) => TlsFollower.open({ dir }, { needs: "either", log: capturedLog().log });

suite("a connection to one Redis", ["redis"], () => {
  test("a wrong password is one line without it, and a corrected file is taken up", async () => {
    const redis = owned(
      await startRedis({ args: ["--user", "edge", "on", ">right-one", "~*", "&*", "+@all"] }),
    );
    const passwordFile = fileOf("wrong-one\n");
    const edge = await client(`redis://edge@127.0.0.1:${redis.port}`, { passwordFile });
    const admin = (await client(redis.url)).connection.client;
    await eventually(async () => expect(await admin.info("stats")).toMatch(/acl_access_denied_auth:[3-9]/));
    expect(edge.warnings()).toEqual([expect.stringContaining("the server refuses these credentials")]);
    writeFileSync(passwordFile, "\uFEFFright-one\r\n");
    await eventually(edge.write);
    expect(edge.text()).not.toMatch(/wrong-one|right-one/);
  });

  test("when both sides move to a new CA, the next connection uses the new files", async () => {
    const [server, ours] = [await mountTls(), await mountTls()];
    const redis = owned(await startRedis({ tlsDir: server.dir }));
    const { connection, write } = await client(redis.url, { tls: owned(await follow(ours)) });
    await write();

    const authority = createAuthority("next");
    await redis.stop();
    await server.rotate({ authority });
    await redis.start();
    await eventually(() => expect(connection.downBecause).toMatch(/certificate/));
    await ours.rotate({ authority });
    await eventually(write);
  });

  test("a command whose link is cut fails, and is not sent again", async () => {
    const redis = owned(await startRedis());
    const relay = owned(await startRelay(redis));
    const { connection, write } = await client(`redis://${relay.address}:${relay.port}`);
    relay.stall();
    const counted = connection.client.incr("count");
    relay.cut();
    await expect(counted).rejects.toThrow();
    relay.resume();
    await eventually(write);
    expect(await connection.client.get("count")).toBeNull();
  });
});

suite("a connection through Sentinels", ["redis"], () => {
  test("it hears of an orderly failover, though the old master still answers", async () => {
    const redis = owned(await startSentinelledRedis());
    const old = await redis.master();
    const { connection, write } = await client(redis.url);
    await write();
    // Or the Sentinels would end the connection themselves, as they demote that master.
    await (await client(old.url)).connection.client.acl(
      "SETUSER",
      "default",
      "-client",
      "-replicaof",
      "-slaveof",
    );
    await redis.failover();
    await eventually(async () => {
      await write();
      expect(connection.client.stream.remotePort).not.toBe(old.port);
    });
  });
});

suite("a connection through Sentinels, with TLS and passwords", ["redis"], () => {
  let redis, access;

  beforeAll(async () => {
    const volume = await mountTls();
    redis = await startSentinelledRedis({
      tlsDir: volume.dir,
      passwords: { redis: "for-redis", sentinel: "for-peers" },
      sentinelConfig: [
        "user chancery on >for-sentinel &+switch-master +sentinel|get-master-addr-by-name +subscribe",
      ],
    });
    access = {
      tls: await follow(volume),
      passwordFile: fileOf("for-redis"),
      sentinelUser: "chancery",
      sentinelPasswordFile: fileOf("for-sentinel"),
    };
  });
  afterAll(() => Promise.all([redis?.stop(), access?.tls.stop()]));

  /** Gives a check that a script runs on the present master, and that a subscriber hears of it there. */
  async function startPair() {
    const writer = await client(redis.url, access);
    const hints = owned(new Hints((await client(redis.url, access)).connection, writer.log));
    let heard = 0;
    hints.listen("news", () => heard++);
    return async () => {
      await eventually(async () => {
        expect(writer.connection.client.stream.remotePort).toBe((await redis.master()).port);
        expect(await writer.write()).toBe(1);
      });
      const before = heard;
      await writer.write();
      await eventually(() => expect(heard).toBeGreaterThan(before));
    };
  }

  test("a wrong password for the Sentinels is said to be so", async () => {
    const { warnings } = await client(redis.url, { ...access, sentinelPasswordFile: fileOf("wrong-one") });
    expect(warnings()).toEqual([expect.stringMatching(/no Sentinel gives.*refuses these credentials/)]);
    expect(warnings().join()).not.toContain("wrong-one");
  });

  test("scripts and subscribers leave a frozen master, with one Sentinel dead", async () => {
    const expectWorking = await startPair();
    await expectWorking();
    await redis.sentinels[0].kill();
    const { write } = await client(redis.url, access);
    const old = await redis.master();
    old.signal("SIGSTOP");
    await expect(write()).rejects.toThrow();
    await eventually(async () => expect(await redis.master()).not.toBe(old), { timeout: 60_000 });
    await expectWorking();
  });
});

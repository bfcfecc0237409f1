import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dialTls } from "../kit/clients/target.ts";
import {
  createAuthority,
  eventually,
  freePort,
  handshake,
  request,
  runChancery,
  startChancery,
  startRedis,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { mountTls } from "../kit/tls-volume.ts";

suite("the console's own TLS", ["redis"], () => {
  let redis, service, volumes, targets;

  beforeAll(async () => {
    volumes = { console: await mountTls(), ops: await mountTls(), redis: await mountTls() };
    redis = await startRedis({ tlsDir: (await mountTls()).dir });
    const at = async () => ({ address: "127.0.0.1", port: await freePort(), servername: "" });
    targets = { console: await at(), ops: await at() };
    const [cert, key] = ["tls.crt", "tls.key"].map((file) => join(volumes.ops.dir, file));
    service = startChancery([
      ...["console", "--redis", redis.url, "--redis-tls-dir", volumes.redis.dir],
      ...["--listen", `127.0.0.1:${targets.console.port}`, "--tls-dir", volumes.console.dir],
      ...["--ops-listen", `127.0.0.1:${targets.ops.port}`, "--ops-tls-cert", cert, "--ops-tls-key", key],
    ]);
    await service.waitForLog("console started");
  });
  afterAll(() => Promise.all([service?.stop(), redis?.stop()]));

  const expectServed = (use) =>
    eventually(async () =>
      expect(await handshake(targets[use])).toMatchObject({
        serial: volumes[use].leaf.serial,
        trusted: true,
      }),
    );

  test.each(["console", "ops"])(
    "%s serves a rotated certificate, and keeps an open connection",
    async (use) => {
      await expectServed(use);
      const open = await dialTls(targets[use], ["http/1.1"]);
      open.write(`GET ${use === "ops" ? "/healthz" : "/api/v1/status"} HTTP/1.1\r\nHost: 127.0.0.1\r\n`);
      await volumes[use].rotate();
      await expectServed(use);
      open.write("\r\n");
      expect(String(await once(open, "data"))).toMatch(/^HTTP\/1.1 200/);
      open.destroy();
    },
  );

  test("the metrics say when the certificate of each use expires", async () => {
    const seconds = Math.floor(Date.now() / 1000) + 3_600;
    await volumes.redis.rotate({ notAfter: new Date(seconds * 1000) });
    const series = (use) => `chancery_own_certificate_expiry_timestamp_seconds{use="${use}"} `;
    await eventually(async () => {
      const { body } = await request({ ...targets.ops, path: "/metrics" });
      for (const text of [series("console"), series("ops"), series("redis") + seconds])
        expect(body).toContain(text);
      expect(body).toMatch(/own_certificate_lifetime_seconds\{use="redis"\} 720\d\n/);
    });
  });

  test("a command trusts the console only with its CA", async () => {
    const ask = (...flags) =>
      runChancery(["certs", "--console", `https://127.0.0.1:${targets.console.port}`, ...flags]);
    const [ours, other] = [join(tempDir("ca"), "ours"), join(tempDir("ca"), "other")];
    writeFileSync(ours, `\uFEFF${readFileSync(join(volumes.console.dir, "ca.crt"))}`);
    writeFileSync(other, await createAuthority("other").ca());
    const distrust = { status: 2, stderr: expect.stringMatching(/cannot trust the console.*--console-ca/) };
    expect(await Promise.all([ask("--console-ca", ours), ask("--console-ca", other), ask()])).toMatchObject([
      { status: 0 },
      distrust,
      distrust,
    ]);
  });

  test("a client that never begins its handshake does not hold up a shutdown", async () => {
    const silent = connect(targets.console.port, "127.0.0.1").on("error", () => {});
    await once(silent, "connect");
    await expectServed("console");
    expect(await service.stop()).toBe(0);
    expect(service.output()).not.toContain("not every part stopped");
  });
});

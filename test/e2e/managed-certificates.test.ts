import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import {
  eventually,
  freePort,
  handshake,
  manifests,
  request,
  runChancery,
  startBackend,
  startChancery,
  tempDir,
  tools,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { gatewayOf, nameOf, targetOf } from "./hosts.ts";

function inFolder() {
  const folder = tempDir("managed");
  const read = (file) => parse(readFileSync(join(folder, `${file}.yaml`), "utf8"));
  return {
    folder,
    write: (file, ...objects) => writeFileSync(join(folder, file), manifests.toYaml(...objects)),
    statusOf: (name) => read(`.status/TLSCertificate/default/${name}`).status,
    bundleOf: (name) => read(`generated/ConfigMap/default/${name}`).data["ca.crt"],
    filesOf(name) {
      const { data } = read(`generated/Secret/default/${name}`);
      return { cert: atob(data["tls.crt"]), key: atob(data["tls.key"]), ca: atob(data["ca.crt"]) };
    },
  };
}

/** Repeats something until the test ends, or a bound is reached. */
function repeat(pauseMs, action) {
  const failures = [];
  let isOver = false;
  const running = (async () => {
    for (let left = 120_000 / pauseMs; !isOver; left--) {
      if (left === 0) return void failures.push("it ran out before it was stopped");
      await Promise.resolve()
        .then(action)
        .catch((error) => failures.push(`${new Date().toISOString()} ${error}`));
      await sleep(pauseMs);
    }
  })();
  async function stop() {
    isOver = true;
    await running;
    return failures;
  }
  onTestFinished(stop);
  return { stop };
}

suite("Managed certificates under load", ["envoy", "network"], () => {
  test("leaves of twelve seconds and a rotation of their CA fail no request", {
    timeout: 180_000,
  }, async () => {
    const { folder, write, statusOf, bundleOf, filesOf } = inFolder();
    const backend = await startBackend("blue");
    const { objects } = await gatewayOf(["site"], backend);
    write("site.yaml", ...objects.filter(({ kind }) => kind !== "Secret"));
    const ports = ["--xds-port", "0", "--console-port", "0"];
    const dev = startChancery(["dev", "--dir", folder, ...ports, "--envoy", tools.path("envoy")]);
    onTestFinished(() => Promise.all([dev.stop(), backend.stop()]));
    const site = targetOf({ address: "127.0.0.1" }, "site");
    const member = (name, managed) =>
      manifests.tlsCertificate(name, {
        dnsNames: [nameOf(name)],
        managed: { authority: "mesh", ...managed },
      });
    write("certificates.yaml", member("site", { authority: "warm-up" }));
    await eventually(() => handshake(site), { timeout: 60_000 });

    // A first root of 30 s, which the members then find two thirds through their 72 s.
    write("seed.yaml", member("seed", { duration: "5s", authorityDuration: "30s" }));
    const firstRoot = await eventually(() => bundleOf("mesh"));
    const brief = { duration: "12s", renewBefore: "10s", authorityDuration: "72s" };
    const members = [
      member("site", brief),
      member("server", brief),
      member("client", { ...brief, usages: ["Client"] }),
    ];
    write("certificates.yaml", ...members);

    // Each party reads its files anew every half second, as a workload would.
    const readFiles = () => ({
      client: { ...filesOf("client"), ca: bundleOf("mesh") },
      server: filesOf("server"),
    });
    let files = await eventually(readFiles);
    const clients = new Set();
    const server = createServer({ ...files.server, requestCert: true }, ({ socket }, response) => {
      clients.add(socket.getPeerX509Certificate().serialNumber);
      response.end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const mutual = { address: "127.0.0.1", port: server.address().port, servername: nameOf("server") };
    const reloading = repeat(500, () => {
      files = readFiles();
      server.setSecureContext(files.server);
    });
    await eventually(() => request({ ...site, tls: files.client }));
    await expect(request({ ...mutual, tls: { ca: firstRoot } })).rejects.toThrow();

    const served = new Map();
    let requests = 0;
    const loads = [site, mutual].map((target) =>
      repeat(20, async () => {
        expect(await request({ ...target, tls: files.client })).toMatchObject({ status: 200 });
        requests++;
      }),
    );
    const watching = repeat(200, async () => {
      const { serial, certificate } = await handshake(site);
      served.set(serial, certificate.issuer);
    });

    await eventually(() => expect(files.client.ca).not.toContain(firstRoot), {
      timeout: 90_000,
      interval: 200,
    });
    const afterDrop = requests + 20;
    await eventually(() => expect(requests).toBeGreaterThan(afterDrop));
    for (const part of [...loads, watching, reloading]) expect(await part.stop()).toEqual([]);
    expect(new Set(served.values()).size).toBe(2);
    expect(Math.min(served.size, clients.size)).toBeGreaterThan(4);
    await eventually(() => expect(statusOf("site").proxies).toEqual({ accepted: 1, connected: 1 }));
    expect(dev.output()).not.toContain("PRIVATE KEY");
  });
});

test("with NATS away the operator issues, and certs renew replaces key and certificate", async () => {
  const { folder, write, statusOf, filesOf } = inFolder();
  write(
    "certificates.yaml",
    manifests.tlsCertificate("shop", { dnsNames: ["shop.test"] }),
    manifests.tlsCertificate("theirs", { mode: "External" }),
  );
  const nats = `nats://127.0.0.1:${await freePort()}`;
  const operator = startChancery(["operator", "--cluster", "eu", "--dir", folder, "--nats", nats]);
  onTestFinished(() => operator.stop());
  const before = await eventually(() => filesOf("shop"));
  const renew = (name, ...flags) => runChancery(["certs", "renew", name, "--dir", folder, ...flags]);

  const { status, stdout } = await renew("default/shop", "-o", "json");
  expect(status).toBe(0);
  await eventually(() => expect(statusOf("shop").serial).toBe(JSON.parse(stdout).renewed.serial));
  expect(filesOf("shop").key).not.toBe(before.key);
  expect(await renew("default/theirs")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is External"),
  });

  expect(await operator.stop()).toBe(0);
  const unanswered = await renew("default/shop", "--timeout", "1ms");
  expect(unanswered).toMatchObject({ status: 1, stdout: expect.stringContaining("the request stands") });
});

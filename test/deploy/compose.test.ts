import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import {
  eventually,
  freePort,
  handshake,
  hostAddress,
  request,
  runChancery,
  startChancery,
  startEnvoy,
  startNats,
  startRedis,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { loadProject } from "./compose-project.ts";

suite("docker-compose.yml", ["docker-compose", "nats", "redis", "envoy", "network"], () => {
  let project, services;

  beforeAll(() => {
    project = loadProject();
    services = project.config.services;
    project.runInit();
  });

  function mountedIn(service) {
    const root = project.filesOf(service);
    const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const paths = files.map(({ parentPath, name }) => join(parentPath, name));
    return Object.fromEntries(paths.map((path) => [relative(root, path), readFileSync(path, "utf8")]));
  }

  function stopLater(part) {
    onTestFinished(() => part.stop());
    return part;
  }

  test("only Envoy and the console publish a port, and only on loopback", () => {
    const published = Object.keys(services).flatMap((name) =>
      (services[name].ports ?? []).map(({ host_ip }) => [name, host_ip]),
    );
    expect(published.sort()).toEqual([
      ["console", "127.0.0.1"],
      ["envoy", "127.0.0.1"],
    ]);
  });

  test("each service gets only the key that it needs", () => {
    const keys = Object.keys(services)
      .filter((name) => name !== "init")
      .flatMap((name) => Object.keys(mountedIn(name)).map((path) => `${name}: ${path}`))
      .filter((line) => /\.(key|pub)$/.test(line));
    expect(keys.sort()).toEqual(["edge: keys/seal.key", "watcher: keys/seal.pub"]);
  });

  test("running init again replaces the certificate and nothing else", () => {
    const mounted = () => ({ ...mountedIn("watcher"), ...mountedIn("console") });
    const before = mounted();
    project.runInit();
    const after = mounted();
    expect(Object.keys(after).filter((path) => after[path] !== before[path])).toEqual([
      "manifests/secret/secret.json",
    ]);
  });

  test("the manifests have no problems, and lead to the backend's address", async () => {
    const { stdout, ...outcome } = await runChancery([
      "render",
      join(project.filesOf("watcher"), "manifests"),
    ]);
    expect(outcome).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain(`address: ${services.backend.networks.web.ipv4_address}\n`);
  });

  test("its command lines, run on this host, get ready and bring the certificate to Envoy", async () => {
    const [nats, redis] = (await Promise.all([startNats(), startRedis()])).map(stopLater);
    const [xdsPort, consolePort] = [await freePort(), await freePort()];
    const onThisHost = {
      "nats://nats:4222": nats.url,
      "redis://redis:6379": redis.url,
      "0.0.0.0:18000": `${hostAddress}:${xdsPort}`,
      "0.0.0.0:18080": `${hostAddress}:${consolePort}`,
    };

    for (const name of ["watcher", "builder", "edge", "console"]) {
      const root = project.filesOf(name);
      const args = services[name].command.map(
        (word) => onThisHost[word] ?? (word.startsWith("/") ? join(root, word) : word),
      );
      const ops = { address: "127.0.0.1", port: await freePort() };
      const settings = JSON.stringify(services[name].environment).replace(":9090", `:${ops.port}`);
      await stopLater(startChancery(args, { env: JSON.parse(settings) })).waitForLog(`${name} started`);
      await eventually(async () => expect((await request({ ...ops, path: "/readyz" })).status).toBe(200));
    }

    const { command, ports } = services.envoy;
    const path = join(project.filesOf("envoy"), command[command.indexOf("--config-path") + 1]);
    const bootstrap = readFileSync(path, "utf8")
      .replace('"edge"', `"${hostAddress}"`)
      .replace("18000", `${xdsPort}`);
    const envoy = stopLater(await startEnvoy({ bootstrap, isolated: true }));
    await envoy.ready();
    const target = { address: envoy.address, port: ports[0].target, servername: "demo.localhost" };
    expect((await handshake(target)).certificate.subjectAltName).toBe("DNS:demo.localhost");

    const fleets = { address: hostAddress, port: consolePort, path: "/api/v1/fleets" };
    expect((await request(fleets)).status).toBe(401);
    const headers = { authorization: `Bearer ${mountedIn("console")["token/read"].trim()}` };
    await eventually(async () =>
      expect((await request({ ...fleets, headers })).body).toContain("demo.default.web"),
    );
  });
});

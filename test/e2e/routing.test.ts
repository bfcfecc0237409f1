import { writeFileSync } from "node:fs";
import { createServer as createH2cServer } from "node:http2";
import { Agent } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  eventually,
  freePort,
  handshake,
  holdStream,
  holdWebSocket,
  manifests as m,
  pki,
  request,
  runChancery,
  startBackend,
  startChancery,
  startEnvoy,
  startLoad,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { routingManifests } from "./routing-manifests.ts";

const address = "127.0.0.1";

suite("routing, as a client of a real Envoy sees it", ["envoy"], () => {
  const dir = tempDir("routing");
  const running: { stop(): unknown }[] = [];
  let ports: { http: number; https: number };
  let serials: Record<string, string>;

  type Options = Partial<Parameters<typeof request>[0]>;
  const get = (host: string, path = "/", options: Options = {}) =>
    request({ address, port: ports.http, host, path, ...options });
  /** The backend that answered, or else the status. */
  const outcome = async (...args: Parameters<typeof get>) => {
    const { backend, status } = await get(...args);
    return backend ?? status;
  };
  const secure = (servername: string) => ({ address, port: ports.https, servername });

  beforeAll(async () => {
    ports = { http: await freePort(), https: await freePort() };
    const backends = await Promise.all(["a", "b", "c"].map((name) => startBackend(name, { address })));
    const h2c = createH2cServer((incoming, response) => response.end(`HTTP/${incoming.httpVersion}`));
    await new Promise<void>((resolve) => h2c.listen(0, address, resolve));
    running.push(...backends, { stop: () => h2c.close() });

    const names = ["shop.tls.test", "*.tls.test", "elsewhere.test"];
    const ecdsa = await pki.issue({ names });
    const rsa = await pki.issue({ names, keyType: "rsa-2048" });
    serials = { ecdsa: ecdsa.serial, rsa: rsa.serial };

    const objects = [
      ...routingManifests(ports),
      m.tlsSecret("ecdsa", ecdsa),
      m.tlsSecret("rsa", rsa),
      ...backends.flatMap((backend) => [m.service(backend.name), m.endpointSlice(backend.name, backend)]),
      m.service("empty"),
      m.service("h2c", { ports: [{ name: "http", port: 80, appProtocol: "kubernetes.io/h2c" }] }),
      m.endpointSlice("h2c", { address, port: (h2c.address() as AddressInfo).port }),
    ];
    writeFileSync(join(dir, "all.yaml"), m.toYaml(...objects));

    const xdsPort = await freePort();
    running.push(
      startChancery(["dev", "--dir", dir, "--no-envoy", "--console-port", "0", "--xds-port", `${xdsPort}`]),
    );
    const bootstrap = await runChancery([
      "bootstrap",
      "--fleet",
      "local.default.web",
      "--xds",
      `localhost:${xdsPort}`,
    ]);
    const envoy = await startEnvoy({ bootstrap: bootstrap.stdout });
    running.push(envoy);
    await envoy.ready();
  });

  afterAll(async () => {
    for (const server of running.reverse()) await server.stop();
  });

  test.each([
    ["/", {}, "a"],
    ["/v1", {}, "b"],
    ["/v1/", {}, "b"],
    ["/v1/deep?x=1", {}, "b"],
    ["/v1beta", {}, "a"],
    ["/V1", {}, "a"],
    ["/v1/exact", {}, "c"],
    ["/v1/exact/", {}, "b"],
    ["/x/../v1//exact", {}, "c"],
    [`/orders/${"0a-".repeat(12)}/copy`, {}, "c"],
    [`/orders/${"0a-".repeat(12)}/copy/more`, {}, "a"],
    ["/", { method: "DELETE", headers: { "x-tier": "gold" } }, "c"],
    ["/?tier=7", { headers: { "x-tier": "gold" } }, "b"],
    ["/?tier=7", { headers: { "x-tier": "Gold" } }, "c"],
    ["/?tier=seven", {}, "a"],
    ["/", { headers: { connection: "upgrade", upgrade: "TLS/1.2" } }, "a"],
  ])("%s %j reaches backend %s", async (path, options, backend) => {
    expect(await outcome("match.test", path, options)).toBe(backend);
  });

  test.each(["/v1/projects/group%2Fname", "/v1/@scope%2fname"])("%s arrives unchanged", async (path) => {
    expect(await get("match.test", path)).toMatchObject({ backend: "b", echo: { path } });
  });

  test.each([
    ["one.wild.test", "/own", "a"],
    ["one.wild.test", "/own/longer", "a"],
    ["one.wild.test", "/", "b"],
    ["ONE.wild.test:8443", "/own", "a"],
    ["one.wild.test.", "/own", "a"],
    ["x.y.wild.test", "/own", "b"],
    ["wild.test", "/", 404],
    ["isolated.wild.test", "/", 404],
  ])("host %s, path %s gives %s", async (host, path, expected) => {
    expect(await outcome(host, path)).toBe(expected);
  });

  test.each([
    ["shop.tls.test", "shop.tls.test", "a"],
    ["blog.tls.test", "news.tls.test", "b"],
    ["blog.tls.test", "shop.tls.test", 421],
    ["shop.tls.test", "blog.tls.test", 421],
    ["uncertified.tls.test", "uncertified.tls.test", 421],
    ["elsewhere.test", "shop.tls.test", 421],
    ["elsewhere.test", "elsewhere.test", 404],
  ])("SNI %s, host %s gives %s", async (servername, host, expected) => {
    expect(await outcome(host, "/", secure(servername))).toBe(expected);
  });

  test("each client gets the kind of certificate that it can use", async () => {
    const serialFor = async (sigalgs: string) =>
      (await handshake({ ...secure("shop.tls.test"), tls: { sigalgs } })).serial;
    expect(await serialFor("ecdsa_secp256r1_sha256:rsa_pss_rsae_sha256")).toBe(serials.ecdsa);
    expect(await serialFor("rsa_pss_rsae_sha256")).toBe(serials.rsa);
  });

  test.each([
    ["/admin/users", 500],
    ["/api/internal", 500],
    ["/nowhere", 500],
    ["/missing", 500],
    ["/empty", 503],
    ["/", "a"],
  ])("beside broken rules, %s gives %s", async (path, expected) => {
    expect(await outcome("broken.test", path)).toBe(expected);
  });

  test("a refused route answers 500 for what it meant to catch, and for no more", async () => {
    expect(await outcome("port.refused.test")).toBe(500);
    expect(await outcome("www.refused.test", "/method", { method: "POST" })).toBe(500);
    expect(await outcome("www.refused.test", "/type/x")).toBe(500);
    expect(await outcome("shop.tls.test", "/admin", secure("shop.tls.test"))).toBe(500);
    expect(await outcome("www.refused.test")).toBe("a");
  });

  test("an invalid regex with no literal prefix closes no longer prefix", async () => {
    expect(await outcome("glob.test", "/index.php")).toBe(500);
    expect(await outcome("glob.test", "/a")).toBe("b");
  });

  test("weights share requests, and a missing backend's share gets 500", async () => {
    // Each of the three is all but sure to appear: missing one has a chance of 3 in 10^26.
    const outcomes = new Set<string | number>();
    for (let sent = 0; sent < 150; sent++) outcomes.add(await outcome("broken.test", "/split"));
    expect(outcomes).toEqual(new Set(["a", "b", 500]));
  });

  test("header edits apply, and their values stay text", async () => {
    const headers = {
      "x-set": "old",
      "x-add": "first",
      "x-remove": "secret",
      "x-forwarded-for": "198.51.100.1",
    };
    const { echo, headers: received } = await get("filters.test:8080", "/headers", { headers });
    expect(echo?.headers).toMatchObject({
      host: "filters.test:8080",
      "x-set": "100% %REQ(x-remove)% %PER_REQUEST_STATE(x)%",
      "x-add": "first, second",
      // For a client on loopback, Envoy appends an address of its own host.
      "x-forwarded-for": expect.stringMatching(/^198\.51\.100\.1,[\d.]+$/),
    });
    expect(echo?.headers).not.toHaveProperty("x-remove");
    expect(received).toMatchObject({ server: "shop" });
    expect(received).not.toHaveProperty("content-type");
  });

  test.each([
    ["/secure?q=1", 301, "https://filters.test/secure?q=1"],
    ["/away/x?q=1", 302, "https://new.test:8443/here?q=1"],
    ["/old/x?q=1", 302, "http://filters.test:PORT/new/x?q=1"],
    ["/old", 302, "http://filters.test:PORT/new"],
    ["/a+b/x?q=1", 302, "http://filters.test:PORT/x?q=1"],
    ["/a+b", 302, "http://filters.test:PORT/"],
    ["/other", 302, "http://filters.test:PORT/base/other"],
  ])("%s redirects with %i to %s", async (path, status, location) => {
    expect(await get(`filters.test:${ports.http}`, path)).toMatchObject({
      status,
      headers: { location: location.replace("PORT", `${ports.http}`) },
    });
  });

  test("a rule's timeout ends a stream", async () => {
    const stream = await holdStream({ address, port: ports.http, host: "filters.test", path: "/brief" });
    await eventually(() => expect(stream.assertAlive()).rejects.toThrow(/closed|failed/));
  });

  test("an h2c backend is spoken to in HTTP/2", async () => {
    expect((await get("filters.test", "/h2c")).body).toBe("HTTP/2.0");
  });

  test("connections move to a host's new listener, and its neighbours' stay", async ({ onTestFinished }) => {
    const moving = { ...secure("moving.tls.test"), host: `moving.tls.test:${ports.https}` };
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const load = await startLoad({ ...moving, protocols: ["http1-keep-alive", "http2"] });
    const neighbour = await startLoad(secure("blog.tls.test"));
    onTestFinished(async () => {
      agent.destroy();
      await Promise.all([load.stop(), neighbour.stop()]);
    });
    expect(await request({ ...moving, agent })).toMatchObject({ backend: "b" });

    const listener = m.httpsListener({ port: ports.https, hostname: "moving.tls.test", secret: "ecdsa" });
    const objects = [
      m.listenerSet("moving", { gateway: "web", listeners: [listener] }),
      m.httpRoute("moving", { listenerSet: "moving", backend: "c" }),
    ];
    writeFileSync(join(dir, "moving.yaml"), m.toYaml(...objects));
    await eventually(() => expect(load.report.backends.c).toBeGreaterThan(20));

    expect(await request({ ...moving, agent, method: "POST", path: "/a?b=1", body: "c" })).toMatchObject({
      status: 307,
      headers: { location: `https://${moving.host}/a?b=1`, connection: "close" },
    });
    expect(await request({ ...moving, agent })).toMatchObject({ backend: "c" });
    expect(await outcome("moving.tls.test", "/", secure("blog.tls.test"))).toBe(421);

    const { statuses, errors } = await load.stop();
    expect(Object.keys(statuses)).toEqual(["200", "307"]);
    expect(errors).toContainEqual(expect.stringContaining("GOAWAY with code 0"));
    expect(errors.filter((error) => !/GOAWAY with code 0|Connection: close|closed$/.test(error))).toEqual([]);
    expect(await neighbour.stop()).toMatchObject({ errors: [] });
  });

  test("a WebSocket outlives another host's arrival, and the drain that would have followed", async () => {
    const socket = await holdWebSocket(secure("shop.tls.test"));
    const newcomer = (certificate: string) => {
      const listener = m.httpsListener({ port: ports.https, hostname: "new.tls.test", secret: certificate });
      const objects = [
        m.listenerSet("new", { gateway: "web", listeners: [listener] }),
        m.httpRoute("new", { listenerSet: "new", backend: "c" }),
      ];
      writeFileSync(join(dir, "new.yaml"), m.toYaml(...objects));
    };
    newcomer("ecdsa");
    await eventually(async () =>
      expect(await outcome("new.tls.test", "/", secure("new.tls.test"))).toBe("c"),
    );

    // Editing the newcomer's chain closes its own socket, which shows when the drain time has passed.
    const drained = await holdWebSocket(secure("new.tls.test"));
    newcomer("rsa");
    await eventually(() => expect(drained.assertAlive()).rejects.toThrow());
    await socket.assertAlive();
    socket.close();
  });
});

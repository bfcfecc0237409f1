import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect, type Socket } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dialTcp, dialTls } from "../kit/clients/target.ts";
import {
  askOnce,
  eventually,
  freePort,
  holdWebSocket,
  manifests as m,
  pki,
  request,
  startBackend,
  startTcpBackend,
  type Target,
} from "../kit/index.ts";
import { type Haproxy, startHaproxy } from "../kit/servers/haproxy.ts";
import { suite } from "../kit/suite.ts";
import { type Served, serve } from "./served.ts";
import { verify } from "./verifying.ts";

const address = "127.0.0.1";
const OFFICE = { sourceAccess: { allow: ["192.0.2.0/24", "127.0.0.7"] } };

/** Each is the policy of the HTTPS listener for `KEY.test`. They share a port with `plain.test`, which has none. */
const POLICIES = {
  hops: { trustedProxies: { hops: 2 }, ...OFFICE },
  ranges: { trustedProxies: { ranges: ["127.0.0.16/28", "10.0.0.0/8"] }, ...OFFICE },
  banning: { trustedProxies: { hops: 1 }, sourceAccess: { deny: ["198.51.100.0/24"] } },
  anyone: { trustedProxies: { ranges: ["0.0.0.0/0", "::/0"] }, requestId: "Preserve" },
  drop: { headersWithUnderscores: "Drop", requestId: "Preserve" },
  reject: { headersWithUnderscores: "Reject" },
  idle: { clientIdleTimeout: "1s" },
  modern: { tlsVersions: { min: "1.3" } },
  ancient: { tlsVersions: { min: "1.0", max: "1.2" } },
};

/** Empty if the connection is closed first. */
async function firstWordsOn(socket: Socket, sent: string): Promise<string> {
  const heard = new Promise((resolve) =>
    socket
      .on("data", resolve)
      .on("error", () => {})
      .on("close", () => resolve("")),
  );
  socket.write(sent);
  return String(await heard.finally(() => socket.destroy()));
}

suite("policies for connections", ["envoy", "haproxy"], () => {
  const running: { stop(): unknown }[] = [];
  let served: Served;
  let ports: Record<"https" | "tcp" | "balancedHttp" | "balancedHttps" | "balancedTcp" | "optional", number>;
  let balancers: Record<"http" | "https" | "tcp" | "optional", Haproxy>;

  beforeAll(async () => {
    const [echo, stream] = [await startBackend("echo"), await startTcpBackend("stream")];
    ports = {
      https: await freePort(),
      tcp: await freePort(),
      balancedHttp: await freePort(),
      balancedHttps: await freePort(),
      balancedTcp: await freePort(),
      optional: await freePort(),
    };
    const names = ["plain", ...Object.keys(POLICIES)];
    const named = names.map((name) =>
      m.httpsListener({ name, hostname: `${name}.test`, port: ports.https, secret: "tls" }),
    );
    const balanced = [
      m.httpListener({ port: ports.balancedHttp }),
      m.httpsListener({ port: ports.balancedHttps, hostname: "plain.test", secret: "tls" }),
      m.tcpListener({ port: ports.balancedTcp }),
      m.httpListener({ name: "optional", port: ports.optional }),
    ];
    served = await serve(
      m.tlsSecret("tls", await pki.issue({ names: names.map((name) => `${name}.test`) })),
      ...[echo, stream].flatMap((one) => [m.service(one.name), m.endpointSlice(one.name, one)]),
      m.listenerSet("named", { gateway: "web", listeners: [...named, m.tcpListener({ port: ports.tcp })] }),
      m.listenerSet("balanced", { gateway: "web", listeners: balanced }),
      ...["named", "balanced"].flatMap((listenerSet) => [
        m.httpRoute(listenerSet, { gateway: "web", listenerSet, backend: "echo" }),
        m.tcpRoute(listenerSet, { listenerSet, backend: "stream" }),
      ]),
      ...Object.entries(POLICIES).map(([name, spec]) =>
        m.trafficPolicy(name, `ListenerSet/named/${name}`, spec),
      ),
      m.trafficPolicy("client", "Gateway/web", { forwardedHeaders: { set: ["X-Real-IP"] } }),
      m.trafficPolicy("behind-one", "Gateway/web/http", { trustedProxies: { ranges: ["127.0.0.17"] } }),
      m.trafficPolicy("idle-stream", "ListenerSet/named/tcp", POLICIES.idle),
      m.trafficPolicy("balanced", "ListenerSet/balanced", { proxyProtocol: {}, ...OFFICE }),
      m.trafficPolicy("optional", "ListenerSet/balanced/optional", { proxyProtocol: { optional: true } }),
    );
    const before = (port: number, proxyProtocol: 1 | 2) => startHaproxy([{ address, port, proxyProtocol }]);
    balancers = {
      http: await before(ports.balancedHttp, 1),
      https: await before(ports.balancedHttps, 2),
      tcp: await before(ports.balancedTcp, 2),
      optional: await before(ports.optional, 2),
    };
    running.push(echo, stream, served, ...Object.values(balancers));
  });

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  const at = (name: string): Target => ({ address, port: ports.https, servername: `${name}.test` });

  const from = (localAddress: string, { address, port, servername }: Target, headers = {}) =>
    request({
      address,
      port,
      servername,
      headers,
      agent: new (servername ? https : http).Agent({ localAddress }),
    });

  const headersAt = async (name: string, headers: Record<string, string>) =>
    (await request({ ...at(name), headers })).echo?.headers;

  const versionAt = (name: string, version: ConnectionOptions["maxVersion"]) =>
    dialTls(
      { ...at(name), tls: { minVersion: version, maxVersion: version, ciphers: "DEFAULT@SECLEVEL=0" } },
      [],
    ).then(
      (socket) => [socket.getProtocol(), socket.destroy()][0],
      () => "refused",
    );

  test("a policy on one listener drains no other's connections", async () => {
    const held = await holdWebSocket(at("plain"));
    const edited = await holdWebSocket(at("modern"));
    served.write("edit", m.trafficPolicy("edit", "ListenerSet/named/modern", POLICIES.reject));
    await eventually(() => expect(edited.assertAlive()).rejects.toThrow());
    await held.assertAlive();
    held.close();
  });

  test("`verify` gets past a port's PROXY protocol", async () => {
    const { findings, faults } = await verify("--dir", served.dir, address);
    expect(faults).toEqual([]);
    expect(findings).toContainEqual(expect.objectContaining({ port: ports.balancedHttps, outcome: "ok" }));
  });

  describe.each(["running", "fresh"])("on a %s Envoy", (age) => {
    beforeAll(() => (age === "fresh" ? served.replaceEnvoy() : undefined));

    test("PROXY protocol tells backends and access lists who the client is", async () => {
      for (const target of [balancers.http, { ...balancers.https, servername: "plain.test" }]) {
        expect((await from("127.0.0.7", target)).echo?.headers["x-real-ip"]).toBe("127.0.0.7");
        expect((await from("127.0.0.8", target)).status).toBe(403);
      }
    });

    test("PROXY protocol decides who may open a stream", async () => {
      const heardBy = (localAddress: string) =>
        firstWordsOn(connect({ host: address, port: balancers.tcp.port, localAddress }), "?");
      expect([await heardBy("127.0.0.7"), await heardBy("127.0.0.8")]).toEqual(["stream", ""]);
    });

    test("a connection without the header is closed, unless it is optional", async () => {
      await expect(from("127.0.0.7", { address, port: ports.balancedHttp })).rejects.toThrow();
      for (const target of [balancers.optional, { address, port: ports.optional }]) {
        expect((await from("127.0.0.7", target)).echo?.headers["x-real-ip"]).toBe("127.0.0.7");
      }
    });

    const FORWARDED = { "x-forwarded-for": "198.51.100.1, 192.0.2.1, 10.0.0.1", "x-forwarded-proto": "http" };
    const BELIEVED = { "x-real-ip": "192.0.2.1", "x-forwarded-proto": "http" };
    const APPENDED = {
      "x-forwarded-for": expect.stringMatching(/^198\.51\.100\.1, 192\.0\.2\.1, 10\.0\.0\.1,[\d.]+$/),
    };

    test("with no policy, nobody's forwarded headers are believed", async () => {
      expect(await headersAt("plain", FORWARDED)).toMatchObject({
        "x-real-ip": address,
        "x-forwarded-proto": "https",
      });
    });

    test("trusted hops are counted from the right", async () => {
      expect(await headersAt("hops", FORWARDED)).toMatchObject({ ...BELIEVED, ...APPENDED });
      const forged = { "x-forwarded-for": "192.0.2.1, 198.51.100.1, 10.0.0.1" };
      expect((await request({ ...at("hops"), headers: forged })).status).toBe(403);
    });

    test("a list knows an IPv4 client whom a dual-stack proxy spells as IPv6", async () => {
      const status = async (name: string, forwardedFor: string) =>
        (await request({ ...at(name), headers: { "x-forwarded-for": forwardedFor } })).status;
      expect(await status("banning", "::ffff:198.51.100.1")).toBe(403);
      expect(await status("banning", "::ffff:198.51.101.1")).toBe(200);
      expect(await status("hops", "::ffff:192.0.2.1, 10.0.0.1")).toBe(200);
      const twice = { "x-forwarded-for": "192.0.2.1, ::ffff:10.0.0.1" };
      expect((await from("127.0.0.17", at("ranges"), twice)).status).toBe(200);

      const heardBy = async (client: string) =>
        firstWordsOn(
          await dialTcp({ address, port: ports.balancedTcp }),
          `PROXY TCP6 ::ffff:${client} ::1 1024 1024\r\n?`,
        );
      expect([await heardBy("192.0.2.1"), await heardBy("198.51.100.1")]).toEqual(["stream", ""]);
    });

    test("trusted ranges are believed, and nobody else is", async () => {
      const through = (peer: string, headers = FORWARDED) => from(peer, at("ranges"), headers);
      expect((await through("127.0.0.17")).echo?.headers).toMatchObject({ ...BELIEVED, ...APPENDED });
      expect(
        (await through("127.0.0.17", { ...FORWARDED, "x-forwarded-for": "192.0.2.1, 198.51.100.1" })).status,
      ).toBe(403);
      expect((await through("127.0.0.8")).status).toBe(403);
      expect((await through("127.0.0.7")).echo?.headers).toMatchObject({
        "x-real-ip": "127.0.0.7",
        "x-forwarded-proto": "https",
      });
      expect(await headersAt("anyone", FORWARDED)).toMatchObject({
        ...BELIEVED,
        "x-real-ip": "198.51.100.1",
      });
    });

    test("only a trusted proxy can say that plain HTTP was once HTTPS", async () => {
      const schemeFrom = async (peer: string) =>
        (await from(peer, served.at, { "x-forwarded-proto": "https" })).echo?.headers["x-forwarded-proto"];
      expect([await schemeFrom("127.0.0.17"), await schemeFrom("127.0.0.18")]).toEqual(["https", "http"]);
      expect((await served.explain("plain.test", "/"))?.outcome).toBe("forwarded");
    });

    test("a request's ID is replaced, behind a trusted proxy too, unless it is preserved", async () => {
      const sent = { ...FORWARDED, "x-request-id": "mine", "x-envoy-external-address": "203.0.113.1" };
      const proxied = (await from("127.0.0.17", at("ranges"), sent)).echo?.headers;
      for (const headers of [proxied, await headersAt("plain", sent), await headersAt("hops", sent)]) {
        expect(headers?.["x-request-id"]).toMatch(/^[\da-f-]{36}$/);
        expect(headers?.["x-envoy-external-address"]).not.toBe("203.0.113.1");
      }
      for (const name of ["drop", "anyone"])
        expect((await headersAt(name, sent))?.["x-request-id"]).toBe("mine");
    });

    test("a header with an underscore is passed on, dropped or rejected", async () => {
      const headers = { x_trace: "1", "x-kept": "1" };
      expect(await headersAt("plain", headers)).toMatchObject(headers);
      const dropped = await headersAt("drop", headers);
      expect([dropped?.x_trace, dropped?.["x-kept"]]).toEqual([undefined, "1"]);
      expect((await request({ ...at("reject"), headers })).status).toBe(400);
    });

    test("an unused connection is closed, and one on another listener is not", async () => {
      const kept = await dialTls(at("plain"), ["http/1.1"]);
      const idle = [await dialTls(at("idle"), ["http/1.1"]), await dialTcp({ address, port: ports.tcp })];
      const signal = AbortSignal.timeout(20_000);
      await Promise.all(idle.map((socket) => once(socket.resume(), "close", { signal })));
      kept.write("GET / HTTP/1.1\r\nHost: plain.test\r\n\r\n");
      expect(String((await once(kept, "data", { signal }))[0])).toMatch(/^HTTP\/1.1 200/);
      kept.destroy();
      expect(await askOnce({ address, port: ports.tcp })).toBe("stream");
    });

    test("a client gets only the versions of TLS that its listener allows", async () => {
      const accepted = (name: string) =>
        Promise.all((["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"] as const).map((one) => versionAt(name, one)));
      expect(await accepted("plain")).toEqual(["refused", "refused", "TLSv1.2", "TLSv1.3"]);
      expect(await accepted("modern")).toEqual(["refused", "refused", "refused", "TLSv1.3"]);
      expect(await accepted("ancient")).toEqual(["TLSv1", "TLSv1.1", "TLSv1.2", "refused"]);
    });
  });
});

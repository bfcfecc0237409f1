import { Agent, createServer } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  eventually,
  freePort,
  holdStream,
  holdWebSocket,
  manifests as m,
  pki,
  request,
  startBackend,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { bytesOf, upload } from "./raw-bodies.ts";
import { type Served, serve } from "./served.ts";
import { PAGE, policyManifests, routeUnder } from "./traffic-policy-manifests.ts";

const address = "127.0.0.1";
const client = (last: number) => ({ agent: new Agent({ localAddress: `127.0.0.${last}` }) });

suite("traffic policies, as a client of a real Envoy sees them", ["envoy"], () => {
  const running: { stop(): unknown }[] = [];
  let served: Served;
  let securePort: number;

  type Options = Partial<Parameters<typeof request>[0]>;
  const get = (name: string, path = "/", options: Options = {}) =>
    request({ ...served.at, host: `${name}.test`, path, ...options });
  const status = async (...args: Parameters<typeof get>) => (await get(...args)).status;
  async function statuses(count: number, ...args: Parameters<typeof get>) {
    const seen: number[] = [];
    while (seen.length < count) seen.push(await status(...args));
    return seen;
  }

  beforeAll(async () => {
    securePort = await freePort();
    const echo = await startBackend("echo", { address });
    const pages = createServer((incoming, response) => {
      response.setHeader(
        "content-type",
        incoming.url === "/image" ? "image/png" : "text/html; charset=utf-8",
      );
      response.end(incoming.url === "/short" ? "<p>" : PAGE);
    });
    const pagesAt = { address, port: await listen(pages, address, await freePort()) };
    running.push(echo, { stop: () => pages.close() });
    served = await serve(
      m.tlsSecret("tls", await pki.issue({ names: ["hsts.test", "forwarded.test"] })),
      m.service("echo"),
      m.endpointSlice("echo", echo),
      m.service("pages"),
      m.endpointSlice("pages", pagesAt),
      ...policyManifests(securePort),
    );
    running.push(served);
  });

  afterAll(async () => {
    for (const server of running.reverse()) await server.stop();
  });

  describe("sourceAccess", () => {
    test.each([
      ["/", 1, 403],
      ["/", 17, 200],
      ["/", 18, 403],
      ["/admin", 17, 403],
      ["/admin", 19, 200],
      ["/x/../admin", 17, 403],
      // The rule allows it, but cannot open what the route has shut.
      ["/admin", 2, 403],
      ["/moved", 1, 403],
      ["/moved", 17, 302],
    ])("%s from 127.0.0.%i gets %i", async (path, last, expected) => {
      expect(await status("access", path, client(last))).toBe(expected);
    });

    test("believes no client's X-Forwarded-For", async () => {
      expect(await status("access", "/", { headers: { "x-forwarded-for": "127.0.0.17" } })).toBe(403);
    });
  });

  describe("rateLimit", () => {
    test("counts each address apart, over all the rules of the policy, but not the exempt", async () => {
      expect(await statuses(2, "by-address", "/", client(2))).toEqual([200, 200]);
      expect(await statuses(2, "by-address", "/other", client(2))).toEqual([200, 429]);
      expect(await statuses(4, "by-address", "/", client(3))).toEqual([200, 200, 200, 429]);
      expect(await statuses(5, "by-address", "/", client(9))).toEqual([200, 200, 200, 200, 200]);
    });

    test("counts each value of a header, and those without it together", async () => {
      const key = (value: string) => ({ headers: { "x-key": value } });
      expect(await statuses(2, "by-header", "/", key("a"))).toEqual([200, 503]);
      expect(await statuses(2, "by-header", "/", key("b"))).toEqual([200, 503]);
      expect(await statuses(2, "by-header")).toEqual([200, 503]);
      expect((await statuses(2, "by-header", "/", key("")))[1]).toBe(503);
    });

    test("holds a request to every limit", async () => {
      expect(await statuses(3, "two-limits", "/", client(2))).toEqual([200, 200, 429]);
      expect(await statuses(2, "two-limits", "/", client(3))).toEqual([200, 429]);
    });

    test("lets requests through again as the period passes", async () => {
      await eventually(async () => expect(await status("refilled")).toBe(429));
      await eventually(async () => expect(await status("refilled")).toBe(200));
    });
  });

  describe("maxBodySize", () => {
    const small = () => ({ ...served.at, host: "small.test" });

    test.each([
      [1024, "declared", 200],
      [1025, "declared", 413],
      [1024, "chunked", 200],
      [1025, "chunked", 413],
    ] as const)("a body of %i bytes, %s, gets %i", async (bytes, framing, expected) => {
      expect(await upload(small(), bytes, framing)).toBe(expected);
    });

    test("does not buffer: a body far over the connection's buffer passes", async () => {
      expect(await upload({ ...small(), path: "/large" }, 8 << 20, "chunked")).toBe(200);
    });

    test("counts the body of a request that only mentions an upgrade", async () => {
      expect(await upload({ ...small(), headers: { upgrade: "websocket" } }, 1025, "chunked")).toBe(413);
      const asking = { ...small(), headers: { upgrade: "websocket", connection: "upgrade" } };
      expect(await upload(asking, 1025, "declared")).not.toBe(200);
    });

    test("leaves WebSockets and streamed answers alone", async () => {
      const [socket, stream] = [await holdWebSocket(small()), await holdStream(small())];
      running.push({ stop: socket.close }, { stop: stream.close });
      for (let sent = 0; sent < 200; sent++) await socket.assertAlive();
      await stream.assertAlive();
    });
  });

  test.each([
    ["/api/users/7?full=1", "/users/7?full=1"],
    ["/API", "/"],
    ["/swap/a/b", "/b/$/a"],
    ["/swap/unmatched", "/swap/unmatched"],
    ["/own/x", "/the-rules-own"],
  ])("rewrite sends %s on as %s", async (path, expected) => {
    expect((await get("rewrite", path)).echo?.path).toBe(expected);
  });

  test.each([
    ["/docs/?a=1", "https://new.test/docs?a=1"],
    ["/", "https://new.test/"],
    ["/bare/x?a=1", "https://new.test/bare/x"],
  ])("redirect sends %s to %s, as explain says", async (path, location) => {
    expect((await get("redirect", path)).headers.location).toBe(location);
    expect(await served.explain("redirect.test", path)).toMatchObject({ location });
  });

  test("respond answers in the backend's place", async () => {
    expect(await get("respond")).toMatchObject({
      status: 503,
      body: "Back at 100% soon",
      backend: undefined,
    });
    expect(await served.explain("respond.test", "/")).toMatchObject({ outcome: "answered", status: 503 });
  });

  test("hsts marks answers over HTTPS, refusals too, and none over HTTP", async () => {
    const hsts = async (path: string, options: Options) =>
      (await get("hsts", path, options)).headers["strict-transport-security"];
    const secure = { port: securePort, servername: "hsts.test" };
    expect(await hsts("/", secure)).toBe("max-age=31536000; includeSubDomains");
    expect(await hsts("/denied", secure)).toBe("max-age=31536000; includeSubDomains");
    expect(await hsts("/", {})).toBeUndefined();
  });

  describe("compression", () => {
    const page = (accepted: string, path = "/") =>
      bytesOf({ ...served.at, host: "compressed.test", path, headers: { "accept-encoding": accepted } });

    test.each([
      ["gzip", "gzip", gunzipSync],
      ["gzip, br", "br", brotliDecompressSync],
      ["gzip, br;q=0.5", "gzip", gunzipSync],
    ])("a client that accepts %s gets %s", async (accepted, encoding, decompress) => {
      const { headers, bytes } = await page(accepted);
      expect(headers).toMatchObject({ "content-encoding": encoding, vary: "Accept-Encoding" });
      expect(decompress(bytes).toString()).toBe(PAGE);
    });

    test.each([
      ["identity", "/"],
      ["gzip", "/short"],
      ["gzip", "/image"],
    ])("a client that accepts %s gets %s as it is", async (accepted, path) => {
      expect((await page(accepted, path)).headers["content-encoding"]).toBeUndefined();
    });
  });

  describe("forwardedHeaders", () => {
    const claims = {
      "x-forwarded-for": "192.0.2.1, 192.0.2.2",
      "x-forwarded-host": "claimed.test",
      "x-forwarded-port": "1",
      "x-forwarded-proto": "ftp",
      "x-real-ip": "192.0.2.3",
    };

    test("replaces what a client claims, and keeps it under other names", async () => {
      const { echo } = await get("forwarded", "/", { ...client(5), headers: claims });
      expect(echo?.headers).toMatchObject({
        host: "inner.test",
        "x-forwarded-for": "127.0.0.5",
        "x-real-ip": "127.0.0.5",
        "x-forwarded-host": "forwarded.test",
        "x-forwarded-port": `${served.at.port}`,
        "x-forwarded-scheme": "http",
        "x-scheme": "http",
        "x-original-forwarded-for": "192.0.2.1, 192.0.2.2",
        "x-original-forwarded-host": "claimed.test",
      });
    });

    test("sends no original where none came in", async () => {
      const headers = {
        "x-original-forwarded-for": "192.0.2.1",
        "x-original-forwarded-host": "claimed.test",
      };
      const { echo } = await get("forwarded", "/", {
        port: securePort,
        servername: "forwarded.test",
        headers,
      });
      expect(echo?.headers["x-scheme"]).toBe("https");
      expect(Object.keys(echo?.headers ?? {}).filter((name) => name.startsWith("x-original"))).toEqual([]);
    });

    test("can trust the incoming host, and yields to the rule's own header", async () => {
      const { echo } = await get("forwarded", "/trusting", { headers: claims });
      expect(echo?.headers).toMatchObject({ "x-forwarded-host": "claimed.test", "x-forwarded-port": "443" });
    });
  });

  test("explain names each policy and what it decides", async () => {
    expect(await served.explain("access.test", "/admin")).toMatchObject({
      outcome: "forwarded",
      policies: [
        { policy: { name: "access" }, effects: ["sourceAccess"] },
        { policy: { name: "access-admin" }, effects: ["sourceAccess"] },
      ],
    });
  });

  test("a policy's life: it guards, closes while it is broken, and lets go, and no connection drops", async () => {
    const becomes = (name: string, expected: number) =>
      eventually(async () => expect(await status(name)).toBe(expected));
    const policy = (targets: string[], sourceAccess: object) =>
      served.write("policy", m.trafficPolicy("life", targets, { sourceAccess }));
    served.write("routes", ...routeUnder("first"), ...routeUnder("second"));
    await becomes("first", 200);
    const held = await holdWebSocket({ ...served.at, host: "first.test" });
    running.push({ stop: held.close });

    policy(["HTTPRoute/first"], { allow: ["127.0.0.2"] });
    await becomes("first", 403);
    policy(["HTTPRoute/first", "HTTPRoute/second"], { alow: ["127.0.0.2"] });
    await becomes("second", 500);
    expect(await status("first", "/", client(2))).toBe(500);
    expect(await status("access", "/", client(17))).toBe(200);
    expect((await served.explain("first.test", "/"))?.summary).toContain("TrafficPolicy default/life");

    policy(["HTTPRoute/second"], { deny: ["127.0.0.1"] });
    await becomes("first", 200);
    await held.assertAlive();
    await served.replaceEnvoy();
    expect([await status("second"), await status("second", "/", client(2))]).toEqual([403, 200]);
  });

  test("ACME challenges pass a Gateway that is shut, or closed", async () => {
    const [own, solved] = ["own", "solved"].map((token) => `/.well-known/acme-challenge/${token}`);
    const solver = {
      matches: [{ path: { type: "Exact", value: solved } }],
      backendRefs: [m.backendRef("echo")],
    };
    served.write(
      "challenges",
      m.acmeChallenge("own", { hostname: "hsts.test", token: "own" }),
      m.httpRoute("solver", { gateway: "web", hostnames: ["hsts.test"], rules: [solver] }),
    );
    for (const [allowed, expected] of [
      ["192.0.2.1", 403],
      ["nobody", 500],
    ] as const) {
      served.write("policy", m.trafficPolicy("life", "Gateway/web", { sourceAccess: { allow: [allowed] } }));
      await eventually(async () => {
        const answers = [await status("hsts"), await status("hsts", own), await status("hsts", solved)];
        expect(answers).toEqual([expected, 200, 200]);
      });
    }
  });
});

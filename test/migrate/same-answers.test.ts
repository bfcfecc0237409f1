import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createH2cServer } from "node:http2";
import { createServer as createTlsServer } from "node:https";
import type { Server } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  eventually,
  freePort,
  handshake,
  holdWebSocket,
  hostAddress,
  manifests as m,
  pki,
  request,
  startBackend,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { ask, BANNED, OFFICE, observe, type Question, raw } from "./asking.ts";
import { hangingUp, singleSignOn, slowly } from "./backends.ts";
import { CASES } from "./cases.ts";
import { clientAuthority, cluster } from "./ingresses.ts";
import { type SideBySide, startSideBySide } from "./side-by-side.ts";

suite("nginx, and Envoy after a migration", ["nginx", "envoy", "nats", "redis", "network"], () => {
  const running: { stop(): unknown }[] = [];
  const seenByBrusque: string[] = [];
  let rig: SideBySide;

  async function serve(name: string, server: Server) {
    const port = await listen(server, hostAddress, await freePort());
    running.push({ stop: () => server.close() });
    return m.endpointSlice(name, { address: hostAddress, port });
  }
  const outcomes = (url: string, question?: Question) =>
    rig.both(async (address) => observe(await ask(address, url, question)).outcome);
  const verdictOf = (name: string, subject: string) =>
    rig.migration.findings.find(
      (finding) => finding.object === `Ingress default/${name}` && finding.subject.includes(subject),
    )?.verdict;

  beforeAll(async () => {
    const [a, b, c, d] = await Promise.all([
      startBackend("a"),
      startBackend("b"),
      startBackend("c"),
      startBackend("d"),
    ]);
    running.push(a, b, c, d);
    const grpc = createH2cServer((_, response) =>
      response.writeHead(200, { "content-type": "application/grpc", "x-backend": "grpc" }).end(),
    );
    const ownTls = createTlsServer(
      await pki.issue({ names: ["inner.test", "passed.test"] }).then(({ cert, key }) => ({ cert, key })),
      (_, response) => response.end("over TLS"),
    );
    rig = await startSideBySide([
      ...(await cluster()),
      ...[a, b, c].map((backend) => m.endpointSlice(backend.name, backend)),
      m.endpointSlice("team/d", d),
      m.endpointSlice("pair", a),
      m.endpointSlice("pair", b, "pair-2"),
      await serve("team/sso", createServer(singleSignOn)),
      await serve("slow", createServer(slowly)),
      await serve("brusque", createServer(hangingUp(seenByBrusque))),
      await serve("grpc", grpc),
      await serve("tls", ownTls),
    ]);
    running.push(rig);
  });

  afterAll(async () => {
    for (const part of running.reverse()) await part.stop();
  });

  describe.each(Object.entries(CASES))("agree on %s", (_, cases) => {
    test.each(cases)("%s gives %s (%#)", async (url, outcome, question = {}) => {
      const [nginx, envoy] = await rig.both(async (address) => observe(await ask(address, url, question)));
      expect(nginx.outcome).toBe(outcome);
      expect(envoy).toEqual(nginx);
    });
  });

  test.each(["secure.test", "www.apex.test", "one.wild.test"])(
    "both show the same certificate for %s",
    async (servername) => {
      const [nginx, envoy] = await rig.both((address) => handshake({ address, port: 443, servername }));
      expect(envoy.serial).toBe(nginx.serial);
    },
  );

  test("both ask for a client certificate on every path of a host, with or without SNI", async () => {
    const tls = await clientAuthority.issue({ names: ["client"] });
    const good = { tls: { cert: tls.cert, key: tls.key } };
    expect(await outcomes("https://mutual.test/", good)).toEqual(["a /", "a /"]);
    expect(await outcomes("https://mutual.test/too", good)).toEqual(["b /too", "b /too"]);
    for (const question of [
      {},
      { servername: "" },
      { servername: "secure.test" },
      { servername: "unknown.test" },
    ]) {
      const reached = await rig.both((address) =>
        ask(address, "https://mutual.test/too", question).then(
          ({ backend }) => backend,
          () => undefined,
        ),
      );
      expect(reached).toEqual([undefined, undefined]);
    }
  });

  test("both send a stranger to sign in, with the way back", async () => {
    const answers = await rig.both((address) => ask(address, "http://signin.test/x"));
    for (const { status, headers } of answers) {
      const { origin, pathname, searchParams } = new URL(headers.location ?? "");
      expect([status, origin + pathname, searchParams.get("rd")]).toEqual([
        302,
        "https://login.example/start",
        "http://signin.test/x",
      ]);
    }
  });

  test("both let a burst through for each client, and answer 503 to the rest", async () => {
    const statuses = await rig.both(async (address) => {
      const seen = [];
      for (const from of [...Array(8).fill(OFFICE), BANNED])
        seen.push((await ask(address, "http://limited.test/", { from })).status);
      return seen;
    });
    expect(statuses).toEqual(Array(2).fill([200, 200, 200, 200, 200, 200, 503, 503, 200]));
  });

  test("both give a canary its weight", async () => {
    const shares = await rig.both(async (address) => {
      let count = 0;
      for (let sent = 0; sent < 400; sent++)
        count += Number((await ask(address, "http://fifth.test/")).backend === "b");
      return count / 400;
    });
    // Five standard deviations.
    for (const share of shares) expect(Math.abs(share - 0.2)).toBeLessThan(0.1);
  });

  test("both finish a response that takes 20 s, and end one that falls silent", async () => {
    const download = (address: string, host: string, bytes: number) =>
      raw(address, `GET /${bytes} HTTP/1.0\r\nHost: ${host}\r\n\r\n`);
    const [long, steady, silent] = await Promise.all([
      rig.both((address) => download(address, "slow.test", 20)),
      rig.both((address) => download(address, "impatient.test", 4)),
      outcomes("http://impatient.test/silent"),
    ]);
    expect([...long, ...steady].map((reply) => reply.split("\r\n\r\n")[1]?.length)).toEqual([20, 20, 4, 4]);
    expect(silent).toEqual(["504", "504"]);
  });

  test("both reach an HTTPS backend that they can verify", async () => {
    expect(await rig.both(async (address) => (await ask(address, "http://verified.test/")).body)).toEqual([
      "over TLS",
      "over TLS",
    ]);
  });

  test("both serve a client that offers an upgrade to TLS", async () => {
    expect(
      await outcomes("http://slow.test/1", { headers: { connection: "Upgrade", upgrade: "TLS/1.2" } }),
    ).toEqual(["200", "200"]);
  });

  test("both serve HTTP/1.0", async () => {
    for (const reply of await rig.both((address) =>
      raw(address, "GET /api HTTP/1.0\r\nHost: paths.test\r\n\r\n"),
    ))
      expect(reply).toMatch(/^HTTP\/1\.[01] 200 .*x-backend: b/s);
  });

  test("both carry gRPC, and a WebSocket on the same host", async () => {
    const backends = await rig.both(async (address) => {
      (await holdWebSocket({ address, port: 443, servername: "rpc.test" })).close();
      const session = connect(`https://${address}`, { servername: "rpc.test", rejectUnauthorized: false });
      const call = {
        ":method": "POST",
        ":path": "/shop.Cart/Add",
        ":authority": "rpc.test",
        "content-type": "application/grpc",
      };
      const [headers] = await once(session.request(call).end(), "response").finally(() => session.destroy());
      return headers["x-backend"];
    });
    expect(backends).toEqual(["grpc", "grpc"]);
  });

  test("both hold 1,100 WebSockets to one backend", async () => {
    for (const address of [rig.nginx, rig.envoy]) {
      const held = [];
      while (held.length < 1100)
        held.push(
          ...(await Promise.all(
            Array.from({ length: 50 }, () => holdWebSocket({ address, port: 80, host: "paths.test" })),
          )),
        );
      expect((await ask(address, "http://paths.test/")).backend).toBe("a");
      for (const socket of held) socket.close();
    }
  });

  describe("differ, and the report says so", () => {
    test("a redirect to HTTPS keeps a final slash", async () => {
      expect(await outcomes("http://secure.test/x/")).toEqual([
        "308 https://secure.test/x",
        "308 https://secure.test/x/",
      ]);
      expect(rig.migration.findings).toContainEqual(
        expect.objectContaining({ verdict: "approximated", subject: "redirects" }),
      );
    });

    test("a preflight gets 200", async () => {
      const headers = { origin: "https://app.example", "access-control-request-method": "PUT" };
      const answers = await rig.both((address) =>
        ask(address, "http://cors.test/", { method: "OPTIONS", headers }),
      );
      expect(
        answers.map(({ status, backend, headers }) => [
          status,
          backend,
          headers["access-control-allow-origin"],
        ]),
      ).toEqual([
        [204, undefined, "https://app.example"],
        [200, undefined, "https://app.example"],
      ]);
      expect(verdictOf("cors", "enable-cors")).toBe("approximated");
    });

    test.each(["/admin%2Fusers", "/x%2f..%2fadmin", "/%2Fadmin", "/x/..%2Fadmin/"])(
      "%s is refused with another status",
      async (path) => {
        expect(await outcomes(`http://guarded.test${path}`)).toEqual(["403", "400"]);
        expect(verdictOf("admin", "host guarded.test")).toBe("approximated");
      },
    );

    test("a snippet closes its own path and no other, and the exit status is 1", async () => {
      expect(observe(await ask(rig.envoy, "http://guarded.test/snippet")).outcome).toBe("500");
      expect([verdictOf("snippet", "configuration-snippet"), rig.migration.status]).toEqual(["blocking", 1]);
    });

    test("an HTTPS backend that cannot be verified is not reached in plain text", async () => {
      expect(observe(await ask(rig.envoy, "http://unverified.test/")).outcome).toBe("500");
      expect(verdictOf("unverified", "backend-protocol")).toBe("blocking");
    });

    test("nothing else blocks", () => {
      const blocked = rig.migration.findings.filter(({ verdict }) => verdict === "blocking");
      expect(blocked.map(({ object }) => object)).toEqual([
        "Ingress default/snippet",
        "Ingress default/unverified",
      ]);
    });
  });

  // The controller does these itself, or with Lua or modules, so stock nginx cannot be asked.
  test("Envoy passes TLS through, and a TCP port on", async () => {
    const passed = await request({ address: rig.envoy, port: 443, servername: "passed.test" });
    const plain = await request({ address: rig.envoy, port: 2222 });
    expect([passed.body, plain.backend]).toEqual(["over TLS", "b"]);
    expect(observe(await ask(rig.envoy, "http://passed.test/x")).outcome).toBe("308 https://passed.test/x");
  });

  test("Envoy repeats a GET that a backend hung up on, and never a POST", async () => {
    const statuses = [];
    for (const [index, method] of ["GET", "GET", "POST"].entries())
      statuses.push((await ask(rig.envoy, `http://brusque.test/${method}${index}`, { method })).status);
    expect([statuses, seenByBrusque]).toEqual([
      [200, 200, 503],
      ["/GET0", "/GET1", "/GET1", "/POST2"],
    ]);
  });

  test("Envoy keeps a session on one endpoint, under the cookie's old name", async () => {
    const first = await ask(rig.envoy, "http://sticky.test/");
    const cookie = first.headers["set-cookie"]?.[0]?.split(";")[0];
    expect(cookie).toMatch(/^route=/);
    const backendsFor = async (headers: Question["headers"]) => {
      const seen = new Set();
      for (let sent = 0; sent < 6; sent++)
        seen.add((await ask(rig.envoy, "http://sticky.test/", { headers })).backend);
      return [...seen].sort();
    };
    expect(await backendsFor({ cookie })).toEqual([first.backend]);
    expect(await backendsFor({})).toEqual(["a", "b"]);
  });

  test.each(["secure.test", "rewrite.test", "moved.test", "staff.test"])(
    "cert-manager's challenge for %s outranks its rules",
    async (host) => {
      const path = "/.well-known/acme-challenge/token";
      const solver = m.httpRoute(`solver-${host}`, { gateway: "chancery" });
      solver.spec = {
        parentRefs: [{ namespace: "chancery-gateways", name: "chancery", sectionName: "http" }],
        hostnames: [host],
        rules: [
          { matches: [{ path: { type: "Exact", value: path } }], backendRefs: [{ name: "c", port: 80 }] },
        ],
      };
      writeFileSync(join(rig.dir, `solver-${host}.yaml`), m.toYaml(solver));
      await eventually(async () => expect((await ask(rig.envoy, `http://${host}${path}`)).backend).toBe("c"));
    },
  );
});

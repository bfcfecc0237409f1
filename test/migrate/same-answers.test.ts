import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { connect, createServer as createH2cServer } from "node:http2";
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
  startBackend,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { ask, BANNED, OFFICE, observe, type Question, raw } from "./asking.ts";
import { clientAuthority, cluster, PASSWORD } from "./ingresses.ts";
import { type SideBySide, startSideBySide } from "./side-by-side.ts";

/** The URL; the backend and the path that it gets, or the status and Location; and the rest of the request. */
type Case = [url: string, outcome: string, question?: Question];

const MiB = 2 ** 20;
const posting = (bytes: number): Question => ({ method: "POST", body: "x".repeat(bytes) });
const as = (password: string): Question => ({
  headers: { authorization: `Basic ${btoa(`ann:${password}`)}` },
});
const sending = (headers: Question["headers"]): Question => ({ headers });

const CASES: Record<string, Case[]> = {
  "paths of each type": [
    ["http://paths.test/", "a /"],
    ["http://paths.test/api", "b /api"],
    ["http://paths.test/api/users?page=2", "b /api/users?page=2"],
    ["http://paths.test/apis", "a /apis"],
    ["http://paths.test/API", "a /API"],
    ["http://paths.test/api/health", "c /api/health"],
    ["http://paths.test/api/health/", "b /api/health/"],
    ["http://paths.test/empty", "503"],
    ["http://loose.test/application", "a /application"],
    ["http://loose.test/app/admin", "b /app/admin"],
    ["http://loose.test/app/admin/users", "b /app/admin/users"],
    ["http://loose.test/app/administrator", "a /app/administrator"],
    ["http://loose.test/apple", "c /apple"],
    ["http://loose.test/apples", "a /apples"],
    ["http://loose.test/app/x/y", "c /app/x/y"],
    ["http://loose.test/other/1", "b /other/1"],
    ["http://loose.test/ap", "404"],
    ["http://forty.test/p0", "a /p0"],
    ["http://forty.test/p19/x", "b /p19/x"],
    ["http://forty.test/p38", "c /p38"],
  ],
  hosts: [
    ["http://merged.test/shared", "a /shared"],
    ["http://merged.test/own", "b /own"],
    ["http://fallback.test/elsewhere", "c /elsewhere"],
    ["https://one.wild.test/", "a /"],
    ["http://one.wild.test/x", "308 https://one.wild.test/x"],
    ["http://two.deep.wild.test/", "404"],
    ["http://named.wild.test/named", "b /named"],
    ["https://named.wild.test/named", "b /named"],
    ["http://named.wild.test/other", "404"],
    ["http://unknown.test/anywhere", "c /anywhere"],
    ["https://unknown.test/anywhere", "c /anywhere"],
    ["http://unknown.test/", "404"],
    ["http://merged.test/anywhere", "404"],
    ["http://alias.test/", "a /"],
    ["http://paths.test:8443/api", "b /api"],
    ["http://secure.test:8443/x", "308 https://secure.test/x"],
  ],
  "regex mode, which one Ingress turns on for its whole host": [
    ["http://regex.test/BAnana", "a /BAnana"],
    ["http://regex.test/ba/nan", "b /ba/nan"],
    ["http://regex.test/exactly", "a /exactly"],
    ["http://regex.test/V12/items", "b /V12/items"],
    ["http://regex.test/v12/items/1", "404"],
    ["http://regex.test/tie", "c /tie"],
    ["http://regex.test/toe", "a /toe"],
    ["http://regex.test/x/two", "c /x/two"],
    ["http://regex.test/x/one", "404"],
  ],
  rewrites: [
    ["http://rewrite.test/foo", "a /"],
    ["http://rewrite.test/FOO/Bar?q=1", "a /Bar?q=1"],
    ["http://rewrite.test/food", "404"],
    ["http://rewrite.test/whole/lot?q=1", "a /?q=1"],
    ["http://rewrite.test/swap/x/y/z", "a /y/x"],
  ],
  "redirects that nobody wrote": [
    ["http://secure.test/", "308 https://secure.test/"],
    ["http://secure.test/cart?id=1", "308 https://secure.test/cart?id=1", { method: "POST" }],
    ["http://secure.test/.well-known/acme-challenge/kept", "c /.well-known/acme-challenge/kept"],
    ["https://secure.test/docs?q=1", "301 https://secure.test/docs/?q=1"],
    ["http://secure.test/docs", "301 http://secure.test/docs/"],
    ["http://paths.test/both", "c /both"],
    ["http://loose.test/app/x", "301 http://loose.test/app/x/"],
    ["http://unnamed.test/x", "308 https://unnamed.test/x"],
    ["https://unnamed.test/path", "301 https://unnamed.test/path/"],
    ["http://optional.test/", "a /"],
    ["https://optional.test/", "a /"],
    ["https://paths.test/api", "b /api"],
  ],
  "TLS that a sibling in another namespace gives": [
    ["https://secure.test/team", "d /team"],
    ["http://secure.test/team", "308 https://secure.test/team"],
  ],
  "redirects by annotation": [
    ["http://forced.test/x", "308 https://forced.test/x"],
    ["http://forced.test/x", "308 https://forced.test/x", sending({ "x-forwarded-proto": "https" })],
    ["http://www.apex.test/x?q=1", "308 http://apex.test/x?q=1"],
    ["https://www.apex.test/x", "308 https://apex.test/x"],
    ["http://old.test/x?q=1", "301 https://new.example/landing"],
    ["https://old.test/x", "301 https://new.example/landing"],
    ["http://moved.test/x/?q=1", "308 https://new.example/x/?q=1"],
    ["http://away.test/x?q=1", "302 http://status.example:8080/?from=away"],
    ["http://rooted.test/", "302 http://rooted.test/app"],
    ["http://rooted.test/app", "a /app"],
  ],
  "access lists": [
    ["http://guarded.test/", "a /"],
    ["http://guarded.test/admin", "b /admin", { from: OFFICE }],
    ["http://guarded.test/admin", "403"],
    ["http://guarded.test/admin", "403", sending({ "x-forwarded-for": OFFICE })],
    ["http://guarded.test//admin/", "403"],
    ["http://guarded.test/x/../admin", "403"],
    ["http://guarded.test/%61dmin", "403"],
    ["http://guarded.test/projects/a%2Fb", "a /projects/a%2Fb"],
    ["http://guarded.test/private", "301 http://guarded.test/private/"],
    ["http://denying.test/", "a /"],
    ["http://denying.test/", "403", { from: BANNED }],
  ],
  authentication: [
    ["http://staff.test/", "401"],
    ["http://staff.test/", "401", as("wrong")],
    ["http://staff.test/", "a /", as(PASSWORD)],
    ["http://staff.test/.well-known/acme-challenge/x", "b /.well-known/acme-challenge/x"],
    ["http://sso.test/x", "401"],
    ["http://sso.test/x", "403", sending({ cookie: "user=mallory" })],
    ["http://sso.test/x", "500", sending({ cookie: "user=broken" })],
    ["http://sso.test/x?q=1", "a /x?q=1", sending({ cookie: "user=ann", "x-user": "root" })],
  ],
  "body sizes": [
    ["http://paths.test/", "a /", posting(MiB)],
    ["http://paths.test/", "413", { method: "POST", headers: { "content-length": MiB + 1 } }],
    ["http://uploads.test/", "a /", posting(2 * MiB)],
    ["http://uploads.test/", "413", { method: "POST", headers: { "content-length": 2 * MiB + 1 } }],
    ["http://unlimited.test/", "a /", posting(3 * MiB)],
  ],
  "headers that a client makes up, or that Envoy would refuse": [
    ["http://paths.test/", "a /", sending({ x_trace: "1" })],
    ["https://secure.test/", "a /", sending({ x_trace: "1", "x-request-id": "mine", proxy: "evil.example" })],
    ["http://paths.test/", "a /", sending({ "x-forwarded-for": "203.0.113.9", "x-real-ip": "203.0.113.9" })],
    [
      "http://paths.test/",
      "a /",
      sending({ "x-forwarded-host": "evil.example", "x-forwarded-port": "1", "x-forwarded-proto": "https" }),
    ],
    ["http://paths.test/", "a /", sending({ connection: "Upgrade", upgrade: "TLS/1.2" })],
  ],
  canaries: [
    ["http://switched.test/", "a /"],
    ["http://switched.test/", "b /", sending({ "x-canary": "always" })],
    ["http://switched.test/", "b /", sending({ "x-canary": "other", cookie: "id=1; beta=always" })],
    ["http://switched.test/", "a /", sending({ "x-canary": "never", cookie: "beta=always" })],
    ["http://switched.test/", "a /", sending({ cookie: "notbeta=always" })],
    ["http://valued.test/", "b /", sending({ "x-team": "qa" })],
    ["http://valued.test/", "a /", sending({ "x-team": "always" })],
    ["http://patterned.test/", "b /", sending({ "x-team": "the-qb-team" })],
    ["http://patterned.test/", "a /", sending({ "x-team": "qd" })],
    ["http://all.test/", "b /"],
    ["http://all.test/", "a /", sending({ cookie: "beta=never" })],
  ],
  CORS: [
    ["http://cors.test/", "a /", sending({ origin: "https://app.example" })],
    ["http://cors.test/", "a /", sending({ origin: "https://evil.example" })],
  ],
  "clients that name no host in their handshake": [
    ["https://secure.test/", "a /", { servername: "" }],
    ["https://paths.test/api", "b /api", { servername: "" }],
  ],
};

const singleSignOn: RequestListener = ({ url, headers }, response) => {
  const user = headers.cookie?.replace("user=", "") ?? "";
  const status = url === "/check" ? ({ ann: 200, mallory: 403, broken: 418 }[user] ?? 401) : 404;
  response.writeHead(status, { "x-user": `${user} at ${headers["x-original-url"]}` }).end();
};

/** Sends a byte a second, as many as the path says, and falls silent at /silent. */
const slowly: RequestListener = ({ url = "" }, response) => {
  let left = Number(url.slice(1));
  const ticker =
    url === "/silent"
      ? undefined
      : setInterval(() => (--left > 0 ? response.write("x") : response.end("x")), 1000);
  response.on("close", () => clearInterval(ticker));
};

suite("nginx with some Ingresses, and Envoy with their migration", ["nginx", "envoy", "network"], () => {
  const running: { stop(): unknown }[] = [];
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
    rig = await startSideBySide([
      ...(await cluster()),
      ...[a, b, c].map((backend) => m.endpointSlice(backend.name, backend)),
      m.endpointSlice("team/d", d),
      m.endpointSlice("pair", a),
      m.endpointSlice("pair", b, "pair-2"),
      await serve("team/sso", createServer(singleSignOn)),
      await serve("slow", createServer(slowly)),
      await serve("grpc", grpc),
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

  // Stock nginx has no cookie affinity.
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

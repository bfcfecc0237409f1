import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Explained, Explanation } from "@chancery/console";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  type Backend,
  eventually,
  freePort,
  manifests as m,
  pki,
  request,
  runChancery,
  startBackend,
  startChancery,
  startEnvoy,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { routingManifests } from "./routing-manifests.ts";

const address = "127.0.0.1";
const FLEET = "local.default.web";

interface Asked {
  method?: string;
  headers?: Record<string, string | string[]>;
}

/** The ports stand for the Gateways': 1 is plain, 2 is secure, 3 has one name, 4 has no listener, 5 is TCP and 6 is TLS. */
const REQUESTS: [url: string, outcome: Explanation["outcome"], asked?: Asked][] = [
  ...[
    ...["/", "/v1", "/v1/", "/v1/deep?x=1", "/v1beta", "/V1", "/v1;x", "/%761", "/v1/exact", "/v1/exact/"],
    ...["/v1/exact?x", "/x/../v1//exact", "/x/%2e%2e/v1", "//v1", "/v1/ex%61ct"],
    ...[`/orders/${"0a-".repeat(12)}/copy?x`, `/orders/${"0a-".repeat(12)}/copy/more`],
    ...["/?tier=7", "/?tier=7x", "/?tier=%37", "/?tier", "/?tier=x&tier=7", "/?tier=7&tier=x", "/?Tier=7"],
  ].map((path): [string, "forwarded"] => [`http://match.test:1${path}`, "forwarded"]),
  ["http://match.test:1/", "forwarded", { method: "DELETE", headers: { "x-tier": "gold" } }],
  ["http://match.test:1/?tier=7", "forwarded", { headers: { "X-Tier": "gold" } }],
  ["http://match.test:1/?tier=7", "forwarded", { headers: { "x-tier": "Gold" } }],
  ["http://match.test:1/", "forwarded", { headers: { "x-tier": ["silver", "gold"] } }],
  ["http://match.test:1/v1%2Fexact?x=%2F", "forwarded"],
  ["http://match.test:1/a%5c..%5c%2fv1", "forwarded"],
  ["http://match.test:1/", "forwarded", { headers: { "x-tier": "silver,gold" } }],
  ["http://one.wild.test:1/own/longer", "forwarded"],
  ["http://one.wild.test:1/", "forwarded"],
  ["http://one.wild.test.:1/own", "forwarded"],
  ["http://x.y.wild.test:1/own/longer", "forwarded"],
  ["http://127.0.0.1:1/own", "forwarded", { headers: { host: "ONE.wild.test:8443" } }],
  ["http://wild.test:1/", "no-route"],
  ["http://isolated.wild.test:1/", "no-route"],
  ["http://broken.test:1/admin", "closed"],
  ["http://broken.test:1/api/x", "closed"],
  ["http://broken.test:1/missing", "closed"],
  ["http://broken.test:1/nowhere", "closed"],
  ["http://broken.test:1/empty", "no-endpoints"],
  ...[
    "/secure/x?y=1",
    "/away/x?y=1",
    "/old",
    "/old/x?y",
    "/a+b",
    "/a+b/",
    "/a+b/c?d",
    "/",
    "/other?x",
    "/%41%7e%2b%2F%20%c3%a9",
  ].map((path): [string, "redirected"] => [`http://filters.test:1${path}`, "redirected"]),
  ["http://filters.test:1/.well-known/acme-challenge/token", "answered"],
  ["http://filters.test:1/.well-known/acme-challenge/other", "redirected"],
  ["https://shop.tls.test:2/", "forwarded"],
  ["https://blog.tls.test:2/", "forwarded", { headers: { host: "news.tls.test" } }],
  ["https://blog.tls.test:2/", "misdirected", { headers: { host: "shop.tls.test" } }],
  ["https://uncertified.tls.test:2/", "misdirected"],
  ["https://elsewhere.test:2/", "no-route"],
  ["https://127.0.0.1:2/", "misdirected", { headers: { host: "shop.tls.test" } }],
  ["https://only.test:3/", "no-route"],
  ["https://other.test:3/", "no-chain"],
  ["https://127.0.0.1:3/", "no-chain"],
  ["https://match.test:1/", "wrong-protocol"],
  ["http://only.test:3/", "wrong-protocol"],
  ["http://match.test:4/", "no-listener"],
  ["http://any.test:5/", "forwarded"],
  ["https://routed.tls.test:6/", "forwarded"],
  ["https://unresolved.tls.test:6/", "closed"],
  ["https://empty.tls.test:6/", "no-endpoints"],
  ["https://other.test:6/", "no-chain"],
  ["http://routed.tls.test:6/", "wrong-protocol"],
];

suite("explain, against what a real Envoy does", ["envoy"], () => {
  const running: { stop(): unknown }[] = [];
  let ports: number[];
  let backends: Backend[];
  let consoleUrl: string;

  const withRealPort = (url: string) => url.replace(/:(\d)\//, (_, at) => `:${ports[at - 1]}/`);

  async function explain(url: string, { method = "GET", headers = {} }: Asked = {}): Promise<Explained> {
    const query = new URLSearchParams({ url: withRealPort(url), method });
    for (const [name, values] of Object.entries(headers)) {
      for (const value of [values].flat()) query.append("header", `${name}: ${value}`);
    }
    return (await fetch(`${consoleUrl}/api/v1/explain?${query}`)).json() as Promise<Explained>;
  }

  /** Sends the path as it is written, always to the Envoy on loopback. */
  async function send(url: string, asked: Asked = {}) {
    const { protocol, host, hostname, port } = new URL(withRealPort(url));
    const path = url.replace(/^.*?:\d\//, "/");
    const tls = protocol === "https:" && {
      servername: hostname === address ? "" : hostname,
      tls: { rejectUnauthorized: false },
    };
    return request({ address, port: Number(port), host, path, ...tls, ...asked }).then(
      ({ backend, status, headers }) => (backend ? { backend } : { status, location: headers.location }),
      () => ({}),
    );
  }

  beforeAll(async () => {
    ports = await Promise.all(Array.from({ length: 6 }, () => freePort()));
    const [http = 0, https = 0, narrow, , tcp, tls] = ports;
    backends = await Promise.all(["a", "b", "c"].map((name) => startBackend(name, { address })));
    running.push(...backends);
    const listeners = [
      m.httpsListener({ port: narrow, hostname: "only.test", secret: "ecdsa" }),
      m.tcpListener({ port: tcp }),
      m.tlsListener({ port: tls, hostname: "*.tls.test", secret: "ecdsa" }),
    ];
    const bySni = (name: string, backend: string) =>
      m.tlsRoute(name, { listenerSet: "narrow", hostnames: [`${name}.tls.test`], backend });
    const dir = tempDir("explain");
    const manifests = m.toYaml(
      ...routingManifests({ http, https }),
      m.listenerSet("narrow", { gateway: "web", listeners }),
      m.tcpRoute("tcp", { listenerSet: "narrow", backend: "b" }),
      ...[bySni("routed", "c"), bySni("unresolved", "missing"), bySni("empty", "empty")],
      m.gateway("other", { listeners: [m.httpListener({ port: http })] }),
      m.httpRoute("other", { gateway: "other", hostnames: ["both.test"], backend: "a" }),
      m.httpRoute("both", { gateway: "web", hostnames: ["both.test"], backend: "b", path: "/only" }),
      m.tlsSecret("ecdsa", await pki.issue({ names: ["*.tls.test"] })),
      m.tlsSecret("rsa", await pki.issue({ names: ["unrelated.test"], keyType: "rsa-2048" })),
      ...backends.flatMap((backend) => [m.service(backend.name), m.endpointSlice(backend.name, backend)]),
      m.service("empty"),
      m.acmeChallenge("order", { hostname: "filters.test", token: "token" }),
    );
    writeFileSync(join(dir, "all.yaml"), manifests);

    const xdsPort = `${await freePort()}`;
    const flags = ["--no-envoy", "--xds-port", xdsPort, "--console-port", "0", "--log-format", "json"];
    const dev = startChancery(["dev", "--dir", dir, ...flags]);
    running.push(dev);
    consoleUrl = (await dev.waitForLog("serving the console")).url;
    const bootstrap = await runChancery(["bootstrap", "--fleet", FLEET, "--xds", `${address}:${xdsPort}`]);
    const envoy = await startEnvoy({ bootstrap: bootstrap.stdout });
    running.push(envoy);
    await envoy.ready();
    await eventually(async () => expect((await explain("http://both.test:1/")).fleets).toHaveLength(2));
  });

  afterAll(async () => {
    for (const server of running.reverse()) await server.stop();
  });

  test.each(REQUESTS)("%s is %s (%#)", async (url, outcome, asked) => {
    const explanation = (await explain(url, asked)).fleets.find(({ fleet }) => fleet === FLEET);
    const { status, location, backends: [first] = [] } = explanation ?? {};
    const foretold = outcome === "forwarded" ? { backend: first?.services[0]?.name } : { status, location };
    expect(foretold).toEqual(await send(url, asked));
    expect(explanation?.outcome).toBe(outcome);
  });

  const named = (kind: string, name: string) => ({ cluster: "local", kind, namespace: "default", name });

  test("names the objects behind each step", async () => {
    const { served, fleets } = await eventually(async () => {
      const explained = await explain("https://shop.tls.test:2/");
      expect(explained.fleets[0]?.certificates).toHaveLength(2);
      return explained;
    });
    expect(served).toBe(true);
    expect(fleets).toMatchObject([
      {
        chain: { serverNames: ["shop.tls.test"], origins: [named("Gateway", "web")] },
        certificates: [
          { object: named("Secret", "ecdsa"), coversHost: true },
          { object: named("Secret", "rsa"), coversHost: false },
        ],
        rule: { route: named("HTTPRoute", "shop"), index: 0, match: "any path" },
        backends: [
          { services: [named("Service", "a")], share: 1, endpoints: [`${address}:${backends[0]?.port}`] },
        ],
      },
    ]);
  });

  test("a rule keeps its number in its route, whatever its precedence", async () => {
    const { fleets } = await explain("http://match.test:1/", { headers: { "x-tier": "gold" } });
    expect(fleets.map(({ rule }) => rule)).toEqual([
      { route: named("HTTPRoute", "match"), index: 2, match: "any path, header x-tier is gold" },
    ]);
  });

  test("counts a challenge that the proxy answers itself as served", async () => {
    expect(await explain("http://filters.test:1/.well-known/acme-challenge/token")).toMatchObject({
      served: true,
      fleets: expect.arrayContaining([
        expect.objectContaining({ summary: expect.stringContaining("ACME challenge") }),
      ]),
    });
  });

  test("gives the share of requests that fail", async () => {
    const [split] = (await explain("http://broken.test:1/split")).fleets;
    expect(split?.summary).toMatch(/default\/a, default\/b; 33.3% of requests get 500/);
    expect(split?.backends.map(({ share, status }) => [share, status])).toEqual([
      [1 / 3, undefined],
      [1 / 3, undefined],
      [1 / 3, 500],
    ]);
  });

  test("answers for each fleet that serves the name", async () => {
    const { fleets } = await explain("http://both.test:1/");
    expect(fleets.map(({ fleet, summary }) => [fleet, summary])).toEqual([
      ["local.default.other", "Forwarded to Service default/a."],
      [FLEET, "Answered with 404: no rule for both.test matches GET /."],
    ]);
  });
});

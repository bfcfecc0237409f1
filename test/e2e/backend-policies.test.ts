import { rmSync } from "node:fs";
import { Agent } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, manifests as m, request, startBackend, startLoad } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { type ScriptedEndpoints, startHttp2Endpoint, startScriptedEndpoints } from "./scripted-endpoints.ts";
import { type Served, serve } from "./served.ts";

const ADDRESSES = ["127.0.0.1", "127.0.0.2", "127.0.0.3"];
const NOBODY_LISTENS = "127.0.0.4";

const inTurn = { loadBalancing: { algorithm: "RoundRobin" } };
const hashing = (type: string, name?: string) => ({
  loadBalancing: { algorithm: "Hash", hashBy: [{ type, name }] },
});

const route = (name: string, policy?: object, backend = "three", rule = {}) => [
  m.httpRoute(name, {
    gateway: "web",
    hostnames: [`${name}.test`],
    rules: [{ backendRefs: [m.backendRef(backend)], ...rule }],
  }),
  ...(policy ? [m.trafficPolicy(name, `HTTPRoute/${name}`, policy)] : []),
];

const ROUTES = [
  route("idle", { requestIdleTimeout: "300ms" }),
  route("short-lived", { backendIdleTimeout: "200ms" }),
  route("retry", { retry: { statusCodes: [503] } }),
  route("impatient", { retry: { perTryTimeout: "1s" } }),
  route("repeat", { retry: { statusCodes: [503], nonIdempotent: true } }),
  route("own-retry", { retry: { statusCodes: [503] } }, "three", { retry: { codes: [502] } }),
  route("reconnect", { ...inTurn, retry: {} }, "partly-down"),
  route("in-turn", inTurn),
  route("by-header", hashing("Header", "X-User")),
  route("by-cookie", hashing("Cookie", "user")),
  route("by-query", hashing("QueryParameter", "user")),
  route("by-path", hashing("Path")),
  route("by-address", hashing("ClientAddress")),
  route("sticky", {
    ...inTurn,
    stickySessions: { cookie: "id", maxAge: "1h", domain: "sticky.test", sameSite: "None" },
  }),
  route("checked", {
    ...inTurn,
    stickySessions: {},
    healthCheck: { path: "/health", interval: "200ms", timeout: "10s", unhealthyAfter: 1 },
  }),
  route("outliers", { ...inTurn, outlierDetection: { consecutiveErrors: 1, ejectFor: "1h" } }, "partly-down"),
  route("breaker", { circuitBreaker: { maxRequests: 1 } }),
  route("http2", { backendProtocol: "HTTP2" }, "http2"),
  route("http1", undefined, "http2"),
].flat();

suite("policies towards backends, as a client of a real Envoy sees them", ["envoy"], () => {
  const running: { stop(): unknown }[] = [];
  let served: Served;
  let endpoints: ScriptedEndpoints;

  type Options = Partial<Parameters<typeof request>[0]>;
  const get = (name: string, path = "/", options: Options = {}) =>
    request({ ...served.at, host: `${name}.test`, path, ...options });
  const status = async (...args: Parameters<typeof get>) => (await get(...args)).status;
  const POST = { method: "POST", body: "order" };

  /** The distinct bodies, which name the endpoints that answered. */
  async function answerers(count: number, ask: (index: number) => ReturnType<typeof get>) {
    const bodies = new Set<string>();
    for (let index = 0; index < count; index++) bodies.add((await ask(index)).body);
    return [...bodies].sort();
  }

  beforeAll(async () => {
    endpoints = await startScriptedEndpoints(ADDRESSES);
    const http2 = await startHttp2Endpoint("127.0.0.1");
    const echo = await startBackend("echo", { address: "127.0.0.1" });
    running.push(endpoints, http2, echo);
    const partlyDown = { port: endpoints.port, addresses: [...ADDRESSES, NOBODY_LISTENS] };
    const services = Object.entries({ three: endpoints, "partly-down": partlyDown, http2, echo });
    served = await serve(
      ...services.flatMap(([name, at]) => [m.service(name), m.endpointSlice(name, at)]),
      ...ROUTES,
      ...route("edited", undefined, "echo"),
    );
    running.push(served);
  }, 120_000);

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  test("a request on which nothing moves is ended", async () => {
    expect(await status("idle", "/silent")).toBe(504);
  });

  test("an unused connection to a backend is closed", async () => {
    await get("short-lived", "/?short-lived");
    await eventually(() => expect(endpoints.seen("/?short-lived")[0]?.socket.destroyed).toBe(true));
  });

  test.each([
    ["retry", "/busy-once", 503],
    ["retry", "/reset-once", 503],
    ["impatient", "/stall-once", 504],
  ])("%s: a GET for %s is repeated, and a POST is not", async (name, path, failure) => {
    expect(await status(name, `${path}?get`)).toBe(200);
    expect(await status(name, `${path}?post`, POST)).toBe(failure);
    expect(endpoints.seen(`${path}?post`)).toHaveLength(1);
  });

  test("a POST is repeated if the policy allows it", async () => {
    expect(await status("repeat", "/busy-once?allowed", POST)).toBe(200);
  });

  test("a POST that got no connection goes to another endpoint", async () => {
    expect(ADDRESSES).toEqual(expect.arrayContaining(await answerers(12, () => get("reconnect", "/", POST))));
  });

  test("a rule's own retry wins", async () => {
    expect(await status("own-retry", "/busy-once?own")).toBe(503);
  });

  test("round robin takes each endpoint in turn", async () => {
    const agent = new Agent({ keepAlive: true });
    expect(await answerers(3, () => get("in-turn", "/", { agent }))).toEqual(ADDRESSES);
    agent.destroy();
  });

  test.each<[string, (key: number, noise: number) => Options]>([
    ["by-header", (key) => ({ headers: { "x-user": `${key}` } })],
    ["by-cookie", (key, noise) => ({ headers: { cookie: `other=${noise}; user=${key}` } })],
    ["by-query", (key, noise) => ({ path: `/?other=${noise}&user=${key}` })],
    ["by-path", (key, noise) => ({ path: `/${key}?${noise}` })],
    ["by-address", (key) => ({ agent: new Agent({ localAddress: `127.0.0.${10 + key}` }) })],
  ])("%s: one key has one endpoint, and keys spread", async (name, optionsFor) => {
    expect(await answerers(12, (noise) => get(name, "/", optionsFor(1, noise)))).toHaveLength(1);
    expect((await answerers(24, (key) => get(name, "/", optionsFor(key, 0)))).length).toBeGreaterThan(1);
  });

  async function startSession(name: string) {
    const { body, headers } = await get(name);
    const [cookie = "", ...attributes] = String(headers["set-cookie"]).split("; ");
    return { endpoint: body, attributes, resume: () => get(name, "/", { headers: { cookie } }) };
  }

  test("a cookie keeps a session on its endpoint", async () => {
    const { endpoint, attributes, resume } = await startSession("sticky");
    expect(attributes).toEqual(
      expect.arrayContaining(["Max-Age=3600", "Path=/", "Domain=sticky.test", "SameSite=None", "Secure"]),
    );
    expect(await answerers(9, resume)).toEqual([endpoint]);
  });

  test("endpoints that fail their check lose their requests and sessions until they pass", async () => {
    const { endpoint, resume } = await startSession("checked");
    const healthy = ADDRESSES.filter((address) => address !== endpoint).slice(0, 1);
    for (const address of ADDRESSES) if (!healthy.includes(address)) endpoints.sick.add(address);
    await eventually(async () => expect(await answerers(9, resume)).toEqual(healthy));
    endpoints.sick.clear();
    await eventually(async () => expect(await answerers(9, () => get("checked"))).toEqual(ADDRESSES));
    expect(endpoints.seen("/health")[0]?.headers.host).toBe("three.default.svc");
  });

  test("an endpoint that keeps failing is left out", async () => {
    await eventually(async () => expect(await status("outliers")).toBe(503));
    await eventually(async () => expect(await answerers(16, () => get("outliers"))).toEqual(ADDRESSES));
  });

  test("a circuit breaker refuses the excess, on its own routes only", async () => {
    const held = status("breaker", "/silent?held");
    await eventually(() => expect(endpoints.seen("/silent?held")).toHaveLength(1));
    expect([await status("breaker"), await status("in-turn")]).toEqual([503, 200]);
    endpoints.seen("/silent?held")[0]?.socket.destroy();
    await held;
    await eventually(async () => expect(await status("breaker")).toBe(200));
  });

  test("backendProtocol decides what is spoken", async () => {
    expect((await get("http2")).body).toBe("2.0");
    expect(await status("http1")).toBeGreaterThan(500);
  });

  test("adding, editing and removing a policy drops no request", async () => {
    const load = await startLoad({ ...served.at, host: "edited.test" });
    const edits = {
      first: { retry: {}, connectTimeout: "10s", healthCheck: { timeout: "10s" } },
      second: { ...hashing("Path"), outlierDetection: {}, backendIdleTimeout: "1m" },
    };
    const cookie = async () => String((await get("edited")).headers["set-cookie"]);
    for (const [name, policy] of Object.entries(edits)) {
      const spec = { ...policy, stickySessions: { cookie: name } };
      served.write("edit", m.trafficPolicy("edit", "HTTPRoute/edited", spec));
      await eventually(async () => expect(await cookie()).toContain(`${name}=`));
    }
    rmSync(join(served.dir, "edit.yaml"));
    await eventually(async () => expect(await cookie()).toBe("undefined"));
    const { errors, statuses, total } = await load.stop();
    expect({ errors, statuses }).toEqual({ errors: [], statuses: { 200: total } });
  });
});

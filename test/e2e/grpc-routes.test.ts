import { once } from "node:events";
import { createServer, type Http2Server, type IncomingHttpHeaders } from "node:http2";
import { Client, credentials, Metadata, status } from "@grpc/grpc-js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { asIs } from "../kit/clients/grpc.ts";
import { eventually, freePort, manifests as m, request } from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { edit, mirror } from "./filter-manifests.ts";
import { type Served, serve } from "./served.ts";

const address = "127.0.0.1";

const rule = (match: object, backend: string, fields: object = {}) => ({
  matches: [match],
  backendRefs: [m.backendRef(backend)],
  ...fields,
});
const exact = (service?: string, method?: string) => ({ method: { service, method } });
const regex = (service?: string, method?: string) => ({
  method: { type: "RegularExpression", service, method },
});
const route = (name: string, host: string, rules: object[]) =>
  m.grpcRoute(name, { gateway: "web", hostnames: [host], rules });
const GOLD = { headers: [{ name: "X-Tier", value: "gold" }] };

const ROUTES = [
  route("match", "match.test", [
    rule(GOLD, "c"),
    rule(exact(undefined, "Ping"), "a"),
    rule(exact("shop.Orders"), "a"),
    rule(exact(".shop.Orders", "List"), "b"),
    rule({ ...exact("shop.Orders", "List"), ...GOLD }, "c"),
    rule(regex("^bank\\.v[0-9]+\\.[^.$]+$", "^Get.*$|^List$"), "b"),
  ]),
  route("broken", "broken.test", [
    { backendRefs: [m.backendRef("a")] },
    rule(exact("Missing"), "missing"),
    rule(regex("Admin(?!Open)"), "b"),
    rule(exact("Filtered"), "b", { filters: [{ type: "URLRewrite", urlRewrite: {} }] }),
    { matches: [exact("Split")], backendRefs: [m.backendRef("b"), m.backendRef("missing")] },
  ]),
  route("misspelt", "broken.test", [{ matches: [{ service: "Refused" }], backendRefs: [m.backendRef("b")] }]),
  route("filters", "filters.test", [
    rule({}, "a", { filters: [edit("Request", { set: [{ name: "x-edit", value: "made" }] }), mirror("b")] }),
  ]),
];

suite("GRPCRoutes, as a gRPC client of a real Envoy sees them", ["envoy"], () => {
  let served: Served;
  const servers: Http2Server[] = [];
  const clients = new Map<string, Client>();
  const seen: (IncomingHttpHeaders & { backend: string })[] = [];

  /** Speaks only HTTP/2. It echoes each message, and gives its name in the trailers. */
  async function startEcho(backend: string) {
    const server = createServer().on("stream", (stream, headers) => {
      seen.push({ ...headers, backend });
      stream.respond({ "content-type": "application/grpc" }, { waitForTrailers: true });
      stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0", "x-backend": backend }));
      stream.on("error", () => stream.destroy()).pipe(stream);
    });
    servers.push(server);
    return [
      m.service(backend),
      m.endpointSlice(backend, { address, port: await listen(server, address, await freePort()) }),
    ];
  }

  function clientFor(host: string): Client {
    const options = { "grpc.default_authority": host, "grpc.enable_http_proxy": 0 };
    const client =
      clients.get(host) ?? new Client(`${address}:${served.at.port}`, credentials.createInsecure(), options);
    clients.set(host, client);
    return client;
  }

  /** The backend that answered, or else the status. */
  async function call(host: string, path: string, headers: Record<string, string> = {}) {
    const [metadata, deadline] = [Metadata.fromHttp2Headers(headers), Date.now() + 10_000];
    const made = clientFor(host).makeUnaryRequest(
      path,
      asIs,
      asIs,
      Buffer.from("hello"),
      metadata,
      { deadline },
      () => {},
    );
    const [ended] = await once(made, "status");
    return ended.metadata.get("x-backend")[0] ?? status[ended.code];
  }

  beforeAll(async () => {
    served = await serve(...(await Promise.all(["a", "b", "c"].map(startEcho))).flat(), ...ROUTES);
  });

  afterAll(async () => {
    for (const client of clients.values()) client.close();
    await served.stop();
    for (const server of servers) server.close();
  });

  const gold = { "x-tier": "gold" };

  test.each([
    ["match.test", "/shop.Orders/List", {}, "b"],
    ["match.test", "/shop.Orders/List", gold, "c"],
    ["match.test", "/shop.Orders/Listen", gold, "a"],
    ["match.test", "/shop.OrdersV2/List", {}, "UNIMPLEMENTED"],
    ["match.test", "/any.Service/Ping", gold, "a"],
    ["match.test", "/any.Service/Pong", gold, "c"],
    ["match.test", "/bank.v2.Accounts/GetOne", {}, "b"],
    ["match.test", "/bank.v2.Accounts/List", {}, "b"],
    ["match.test", "/bank.v2.Accounts/ListAll", {}, "UNIMPLEMENTED"],
    ["broken.test", "/Missing/Get", {}, "UNAVAILABLE"],
    ["broken.test", "/AdminUsers/Get", {}, "UNAVAILABLE"],
    ["broken.test", "/Filtered/Get", {}, "UNAVAILABLE"],
    ["broken.test", "/Refused/Get", {}, "UNAVAILABLE"],
    ["broken.test", "/Other/Get", {}, "a"],
  ])("%s%s %j gives %s, as explain foretells", async (host, path, headers, expected) => {
    expect(await call(host, path, headers)).toBe(expected);
    const { backends, status: foretold = 0 } = (await served.explain(host, path, "POST", headers)) ?? {};
    expect(backends?.[0]?.services[0]?.name ?? { 404: "UNIMPLEMENTED", 503: "UNAVAILABLE" }[foretold]).toBe(
      expected,
    );
  });

  test("a missing backend's share is UNAVAILABLE", async () => {
    const outcomes = await Promise.all(Array.from({ length: 60 }, () => call("broken.test", "/Split/Get")));
    expect(new Set(outcomes)).toEqual(new Set(["b", "UNAVAILABLE"]));
    expect((await served.explain("broken.test", "/Split/Get"))?.summary).toContain("50% of requests get 503");
  });

  test("a call is edited and mirrored", async () => {
    expect(await call("filters.test", "/Copied/Get")).toBe("a");
    const copies = () =>
      seen.filter((one) => one[":path"] === "/Copied/Get").map((one) => `${one.backend} ${one["x-edit"]}`);
    await eventually(() => expect(copies().sort()).toEqual(["a made", "b made"]));
  });

  test("a stream carries messages both ways while it is open", async () => {
    const stream = clientFor("match.test").makeBidiStreamRequest("/shop.Orders/Watch", asIs, asIs);
    for (const text of ["one", "two"]) {
      stream.write(Buffer.from(text));
      expect(String(await once(stream, "data"))).toBe(text);
    }
    expect(await once(stream.end(), "status")).toMatchObject([{ code: status.OK }]);
  });

  test("a junior HTTPRoute gets nothing of a GRPCRoute's host, and has its own", async () => {
    const page = (name: string, host: string) =>
      m.httpRoute(name, { gateway: "web", hostnames: [host], path: "/page" });
    served.write("pages", page("zz-rival", "match.test"), page("zz-apart", "apart.test"));
    const statusAt = async (host: string) => (await request({ ...served.at, host, path: "/page" })).status;
    await eventually(async () => expect(await statusAt("apart.test")).toBe(500));
    expect(await statusAt("match.test")).toBe(404);
  });
});

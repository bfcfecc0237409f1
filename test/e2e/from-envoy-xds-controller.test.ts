import { randomUUID } from "node:crypto";
import { Agent, createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { manifestsIn } from "../kit/documented.ts";
import {
  eventually,
  freePort,
  type Jaeger,
  manifests as m,
  pki,
  request,
  runChancery,
  startBackend,
  startEnvoy,
  startJaeger,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { type Served, serveFleet } from "./served.ts";

const [address, host] = ["127.0.0.1", "shop.example.com"];
/** Stands for the page's allowed range. */
const INSIDER = "127.0.0.9";

suite("the manifests of docs/from-envoy-xds-controller.md", ["envoy", "jaeger"], () => {
  const running: { stop(): unknown }[] = [];
  const zipkinBodies: string[] = [];
  let served: Served;
  let jaeger: Jaeger;
  let ports: Record<"web" | "https" | "office", number>;

  const get = (path: string, options: object = {}) =>
    request({ address, port: ports.web, host, path, ...options });
  const overTls = () => ({ port: ports.https, servername: host });
  const atOffice = () => ({ port: ports.office });

  beforeAll(async () => {
    const [shop, api, legacy] = await Promise.all(
      ["shop", "api", "legacy"].map((name) => startBackend(name)),
    );
    jaeger = await startJaeger();
    const zipkin = createServer(async (incoming, response) => {
      zipkinBodies.push(await text(incoming));
      response.writeHead(202).end();
    });
    running.push(shop, api, legacy, jaeger, { stop: () => zipkin.close() });
    ports = { web: await freePort(), https: await freePort(), office: await freePort() };
    const documented = manifestsIn("from-envoy-xds-controller.md", {
      8080: ports.web,
      8443: ports.https,
      8081: ports.office,
      "legacy.example.com": legacy.address,
      9000: legacy.port,
      "zipkin.example.com": address,
      9411: await listen(zipkin, address, await freePort()),
      4317: 80,
    }).map((one) => JSON.parse(JSON.stringify(one).replace("10.0.0.0/8", INSIDER)));
    const collector = { address, port: Number(new URL(jaeger.endpoints.grpc).port) };
    served = await serveFleet("local.default.web", [
      ...documented,
      ...Object.entries({ shop, api, collector }).flatMap(([name, at]) => [
        m.service(name),
        m.endpointSlice(name, at),
      ]),
      m.tlsSecret("shop-tls", await pki.issue({ names: [host] })),
    ]);
    const office = await startEnvoy({ bootstrap: await served.bootstrapOf("local.default.office") });
    running.push(served, office);
    await office.ready();
  });

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  test("have no fault", async () => {
    expect(await runChancery(["render", served.dir])).toMatchObject({ status: 0, stderr: "" });
  });

  test("targeting by node: a proxy gets only what names its Gateway", async () => {
    const backends = await Promise.all(["/", "/api", "/old/"].map((path) => get(path, atOffice())));
    expect(backends.map(({ backend }) => backend)).toEqual(["shop", "shop", "shop"]);
    expect((await served.envoy().admin("/listeners")).body).not.toContain(`port-${ports.office}`);
  });

  test("Listener: the port serves, with the patched setting", async () => {
    expect((await get("/")).backend).toBe("shop");
    const counted = await served.envoy().stats("^listener.public.downstream_cx_total$");
    expect(Object.values(counted)[0]).toBeGreaterThan(0);
  });

  test("VirtualService: the host is served with its certificate, and no other is", async () => {
    expect((await get("/", overTls())).backend).toBe("shop");
    expect((await get("/", { host: "other.example.com" })).status).toBe(404);
  });

  test("Route: one serves several hosts, beside their own", async () => {
    expect((await get("/api/a")).backend).toBe("api");
    expect((await get("/api/a", { host: "blog.example.com" })).backend).toBe("api");
  });

  test("Cluster: a raw one gets its requests", async () => {
    expect((await get("/old/a")).backend).toBe("legacy");
  });

  test("HttpFilter: it runs for its host's chain alone", async () => {
    const from = (origin: string) => ({ method: "POST", headers: { origin } });
    expect((await get("/", { ...overTls(), ...from("https://other.example.com") })).status).toBe(403);
    expect((await get("/", { ...overTls(), ...from(`https://${host}`) })).status).toBe(200);
    expect((await get("/", from("https://other.example.com"))).status).toBe(200);
  });

  test("AccessLogConfig: a request is logged", async () => {
    const path = `/${randomUUID()}`;
    await get(path);
    const line = await eventually(() => {
      const [found] = served
        .envoy()
        .output()
        .split("\n")
        .filter((one) => one.includes(path));
      return JSON.parse(found);
    });
    expect(line).toEqual({ path, status: 200 });
  });

  test("Policy: by address and path, and by header", async () => {
    expect((await get("/admin")).status).toBe(403);
    expect((await get("/admin", { agent: new Agent({ localAddress: INSIDER }) })).status).toBe(200);
    expect((await get("/", { headers: { "user-agent": "a crawler" } })).status).toBe(403);
  });

  test("Tracing: spans reach an OpenTelemetry collector, and Zipkin", async () => {
    const [, traceId] = `${(await get("/")).echo?.headers.traceparent}`.split("-");
    const zipkinId = `${(await get("/", atOffice())).echo?.headers["x-b3-traceid"]}`;
    await eventually(async () => expect(await jaeger.spans(traceId)).toMatchObject([{ service: "edge" }]));
    await eventually(() => expect(zipkinBodies.join()).toContain(zipkinId));
  });
});

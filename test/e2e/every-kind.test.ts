import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:http2";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { crds as ownCrds } from "../../scripts/docs/crds.ts";
import {
  askByDatagram,
  askOnce,
  Child,
  eventually,
  freePort,
  gatewayApiCrds,
  manifests,
  pki,
  repositoryRoot,
  request,
  runChancery,
  startBackend,
  startChancery,
  startKubernetes,
  startPipeline,
  startTcpBackend,
  startUdpBackend,
  tempDir,
  tools,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { askingAt } from "./asking.ts";
import { FLEET } from "./deployment.ts";

const EXAMPLE = join(repositoryRoot, "examples/gateway-api");
const LATER_KINDS = ["ListenerSet", "GRPCRoute", "TLSRoute", "TCPRoute", "UDPRoute", "BackendTLSPolicy"];
const PATIENTLY = { timeout: 60_000, interval: 250 };
const address = "127.0.0.1";

const objectsIn = (file) =>
  parseAllDocuments(readFileSync(join(EXAMPLE, file), "utf8")).map((document) => document.toJS());
const objects = readdirSync(EXAMPLE)
  .filter((file) => file.endsWith(".yaml") && file !== "endpoints.yaml")
  .flatMap(objectsIn);
const isLater = ({ kind }) => LATER_KINDS.includes(kind);

suite("the example of every kind", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, slices;

  beforeAll(async () => {
    pipeline = await startPipeline();
    const started = await Promise.all([
      ...["shop", "payments", "orders"].map((name) => startBackend(name)),
      startTcpBackend("vault", await pki.issue({ names: ["vault.localhost"] })),
      startTcpBackend("postgres"),
      startUdpBackend("dns"),
    ]);
    const backends = Object.fromEntries(started.map((backend) => [backend.name, pipeline.own(backend)]));
    slices = objectsIn("endpoints.yaml").map((slice) => {
      const { address, port } = backends[slice.metadata.name];
      return { ...slice, ports: [{ ...slice.ports[0], port }], endpoints: [{ addresses: [address] }] };
    });
  });
  afterAll(() => pipeline?.stop());

  /** The backend of `orders` speaks only HTTP/1.1, so a call that is routed to it ends as UNAVAILABLE. */
  async function grpcStatusOf(path) {
    const session = connect(`http://${address}:8080`).on("error", () => {});
    const headers = { ":authority": "orders.localhost", ":path": path, "content-type": "application/grpc" };
    const call = session.request({ ":method": "POST", ...headers }).end();
    const [answer] = await once(call, "response").finally(() => session.destroy());
    return answer["grpc-status"];
  }

  async function expectServed() {
    const shop = (path) => request({ address, port: 8080, host: "shop.localhost", path });
    await eventually(async () => {
      expect((await shop("/api/orders")).echo).toMatchObject({ backend: "shop", path: "/orders" });
      // Its backend would answer plain HTTP.
      expect((await shop("/pay")).status).toBe(503);
      expect([await grpcStatusOf("/shop.Orders/List"), await grpcStatusOf("/a.B/C")]).toEqual(["14", "12"]);
      expect(await askOnce({ address, port: 8443, servername: "vault.localhost" })).toBe("vault");
      expect(await askOnce({ address, port: 15432 })).toBe("postgres");
      expect(await askByDatagram({ address, port: 15353 })).toBe("dns");
    }, PATIENTLY);
  }

  /** As on a VM, and with the admin port that its bootstrap names. */
  async function startOwnProxy(edge) {
    const [adminPort, opsPort] = [await freePort(), await freePort()];
    const flags = `--fleet ${FLEET} --xds ${edge.address}:${edge.port} --admin-port ${adminPort} --ops-port ${opsPort}`;
    const file = join(tempDir(), "envoy.json");
    writeFileSync(file, (await runChancery(["bootstrap", ...flags.split(" ")])).stdout);
    pipeline.own(new Child(tools.path("envoy"), ["-c", file, "--disable-hot-restart", "--concurrency", "1"]));
    return (path) => request({ address: edge.address, port: opsPort, path });
  }

  test("is served by chancery dev", async () => {
    const folder = tempDir("example");
    cpSync(EXAMPLE, folder, { recursive: true });
    writeFileSync(join(folder, "endpoints.yaml"), manifests.toYaml(...slices));
    const ports = ["--xds-port", "0", "--console-port", "0"];
    const dev = startChancery(["dev", "--dir", folder, ...ports, "--envoy", tools.path("envoy")]);
    onTestFinished(() => dev.stop());
    await expectServed();
  });

  describe("in a cluster that gets most of its CRDs after the services have started", () => {
    let kubernetes, source, cli, ops;

    beforeAll(async () => {
      const crds = gatewayApiCrds().filter(({ spec }) => !isLater(spec.names));
      kubernetes = pipeline.own(await startKubernetes({ crds: [...crds, ...ownCrds()] }));
      source = ["--kubeconfig", kubernetes.kubeconfig];
      const [edge, hubConsole] = await Promise.all([
        pipeline.startEdge(),
        pipeline.startConsole(),
        pipeline.startBuilder(),
        pipeline.startWatcher("eu", source),
        pipeline.startOperator("eu", source),
      ]);
      cli = askingAt(hubConsole.url);
      ops = await startOwnProxy(edge);
      await kubernetes.apply(...objects.filter((object) => !isLater(object)), ...slices);
    });

    const expectAllTrue = (object) =>
      eventually(async () => {
        const { status } = await kubernetes.get(object);
        const [{ conditions }] = status.parents ?? status.ancestors ?? [status];
        expect(conditions.map(({ type }) => type)).toContain("chancery.dev/ProxiesAccepted");
        expect(conditions.filter(({ status }) => status !== "True")).toEqual([]);
      }, PATIENTLY);

    test("is served with no restart", async () => {
      await expectAllTrue(objects.find(({ kind }) => kind === "HTTPRoute"));
      await kubernetes.installCrds();
      await kubernetes.apply(...objects.filter(isLater));
      await expectServed();
    });

    test.for(LATER_KINDS)("has a status on its %s, which can be waited for", async (kind) => {
      const object = objects.find((object) => object.kind === kind);
      await expectAllTrue(object);
      const name = `${kind.toLowerCase()}/default/${object.metadata.name}`;
      const { status, stdout } = await cli.run("wait", name, "--timeout", "30s", ...source);
      expect([status, stdout]).toEqual([0, expect.stringContaining("accepted by 1 of 1")]);
    });

    test("has a proxy that shows only its readiness and stats on --ops-port", async () => {
      expect([(await ops("/ready")).status, (await ops("/config_dump")).status]).toEqual([200, 404]);
      const { body } = await ops("/stats/prometheus");
      expect(body).toMatch(/^envoy_listener_manager_lds_update_rejected\{\} 0$/m);
    });

    test("shows a route's problem in chancery status", async () => {
      await kubernetes.delete(objects.find(({ kind }) => kind === "ReferenceGrant"));
      await cli.until(["status"], /TCPRoute default\/postgres in eu: .*add a ReferenceGrant/);
    });
  });
});

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { connect, createServer } from "node:tls";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  createAuthority,
  eventually,
  hostAddress,
  pki,
  runChancery,
  startEnvoy,
  startPipeline,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, FLEET, inDirectory, statOf } from "./deployment.ts";
import { mountedSecret, startEdgeWith } from "./edges.ts";
import { forgeFleet } from "./forged-fleet.ts";
import { expectRouted } from "./hosts.ts";

const [PERMISSION_DENIED, UNAVAILABLE, UNAUTHENTICATED] = [7, 14, 16];
const EDGE = "spiffe://chancery/edge";
const uriOf = (fleet) => `spiffe://chancery/fleet/${fleet}/cluster/eu/proxy/one`;

async function issue(names, { by = pki, trusting = [by], ...options } = {}) {
  const ca = (await Promise.all(trusting.map((authority) => authority.ca()))).join("");
  return { ...(await by.issue({ names, ...options })), ca };
}

suite("an edge with TLS", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, edge, other;

  async function startTlsEdge(leaf) {
    const files = mountedSecret(leaf);
    const flags = ["--tls-dir", files.dir, "--unseal-key", pipeline.keys, "--log-level", "debug"];
    return Object.assign(await startEdgeWith(pipeline, flags), { files });
  }

  async function startTlsProxy({ address, port }, leaf) {
    const files = mountedSecret(leaf);
    const flags = ["--fleet", FLEET, "--xds", `${address}:${port}`, "--tls-dir", files.dir];
    const { stdout } = await runChancery(["bootstrap", ...flags, "--sds-dir", tempDir("sds")]);
    const envoy = await startEnvoy({ bootstrap: stdout, isolated: true });
    onTestFinished(envoy.stop);
    return Object.assign(envoy, { files });
  }

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inDirectory, ["a"]);
    edge = await startTlsEdge(await issue([EDGE]));
    other = await forgeFleet(hub.store, FLEET, "other");
    await other.commit({
      "secret/eu/default/theirs": { ...other.resource("secret/eu/default/a"), sealedKey: undefined },
    });
  });

  afterAll(() => pipeline?.stop());

  function ask(options, type = "listener", names = []) {
    const client = hub.openXds({ xds: edge, ...options });
    onTestFinished(client.stop);
    client.subscribe(type, names);
    return client;
  }

  async function expectRefused(client, code, details = "") {
    expect(await client.ended).toMatchObject({ code, details: expect.stringContaining(details) });
    expect(client.responses).toEqual([]);
  }

  test("the CA, and both ends' certificates, are replaced under a running Envoy", async () => {
    const next = createAuthority("Next hub CA");
    const both = [pki, next];
    const own = await startTlsEdge(await issue([hostAddress]));
    const relay = await hub.startRelay(own);
    const envoy = await startTlsProxy(relay, await issue([uriOf(FLEET)]));
    await expectRouted([envoy], "a", hub.blue);

    const [forEdge, forProxy] = [
      await issue([EDGE], { by: next }),
      await issue([uriOf(FLEET)], { by: next }),
    ];
    own.files.swap(await issue([EDGE], { trusting: both }));
    envoy.files.swap(await issue([uriOf(FLEET)], { trusting: both }));
    await own.waitForLog("reloaded the TLS files");
    own.files.swap(forEdge);
    envoy.files.swap(forProxy);
    await own.waitForLog(({ serial }) => serial === forEdge.serial.toLowerCase());
    await hub.rotate("a", [envoy]);
    expect(relay.connections).toBe(1);

    const socket = connect({
      host: own.address,
      port: own.port,
      ...forProxy,
      checkServerIdentity: () => undefined,
    });
    await once(socket, "secureConnect");
    expect(socket.getPeerCertificate().serialNumber).toBe(forEdge.serial);
    socket.destroy();
    await expectRefused(ask({ xds: own, tls: await issue([uriOf(FLEET)], { trusting: both }) }), UNAVAILABLE);

    relay.cut();
    const { caller } = await own.waitForLog((line) => line.caller?.serial === forProxy.serial.toLowerCase());
    expect(caller).toMatchObject({ fleet: FLEET, cluster: "eu", name: "one" });
    await hub.rotate("a", [envoy]);
  });

  test("an Envoy whose certificate expires is cut off, keeps serving, and is back once it is renewed", async () => {
    const envoy = await startTlsProxy(
      edge,
      await issue([uriOf(FLEET)], { notAfter: new Date(Date.now() - 1000) }),
    );
    await edge.waitForLog(({ problem }) => problem?.includes("CERT_HAS_EXPIRED"));
    // On a slow machine a short life may be over before it connects.
    await eventually(async () => {
      const brief = await issue([uriOf(FLEET)], { notAfter: new Date(Date.now() + 4000) });
      envoy.files.swap(brief);
      await edge.waitForLog(
        ({ problem }) => problem?.includes(`${brief.serial.toLowerCase()} expired at`),
        6000,
      );
    });
    await eventually(async () => expect(await statOf(envoy, "control_plane.connected_state")).toBe(0));
    await expectRouted([envoy], "a", hub.blue);

    envoy.files.swap(await issue([uriOf(FLEET)]));
    await hub.rotate("a", [envoy]);
  });

  test("a stream is told that its certificate has expired", () =>
    eventually(async () => {
      const client = ask({ tls: await issue([uriOf(FLEET)], { notAfter: new Date(Date.now() + 1500) }) });
      expect(await client.ended).toMatchObject({
        code: UNAUTHENTICATED,
        details: expect.stringContaining("renew it"),
      });
    }));

  test("Envoy does not take a proxy's certificate for an edge's", async () => {
    const impostor = createServer({ ...(await issue([uriOf(FLEET)])), ALPNProtocols: ["h2"] });
    await once(impostor.listen(0, hostAddress), "listening");
    onTestFinished(() => impostor.close());
    const envoy = await startTlsProxy(impostor.address(), await issue([uriOf(FLEET)]));
    await eventually(async () =>
      expect(await statOf(envoy, "cluster.chancery-edge.ssl.fail_verify_san")).toBeGreaterThan(0),
    );
    expect(await statOf(envoy, "cluster.chancery-edge.ssl.handshake")).toBe(0);
  });

  describe("a proxy gets nothing of another fleet", () => {
    test.for([
      ["discovery.v3.AggregatedDiscoveryService", "AggregatedResources", "listener"],
      ["listener.v3.ListenerDiscoveryService", "Listeners", "listener"],
      ["route.v3.RouteDiscoveryService", "Routes", "routes"],
      ["cluster.v3.ClusterDiscoveryService", "Clusters", "cluster"],
      ["endpoint.v3.EndpointDiscoveryService", "Endpoints", "endpoints"],
      ["secret.v3.SecretDiscoveryService", "Secrets", "secret"],
    ])("by naming it to %s", async ([service, noun, type]) => {
      const tls = await issue([uriOf(FLEET)]);
      for (const sotw of [false, true]) {
        const method = `${service}/${sotw ? "Stream" : "Delta"}${noun}`;
        const client = ask({ tls, fleet: other.name, sotw, method }, type, ["eu/default/theirs"]);
        await expectRefused(client, PERMISSION_DENIED, `the client certificate is for ${FLEET}`);
      }
    });

    test("by a secret's name, nor by a later request's node", async () => {
      const client = ask({ tls: await issue([uriOf(FLEET)]) });
      client.subscribe("secret", ["eu/default/theirs"], { node: { id: "one", cluster: other.name } });
      await eventually(() =>
        expect(client.responses.at(-1)).toMatchObject({ resources: [], removed: ["eu/default/theirs"] }),
      );
    });

    test("and has not made the edge load it, or report on it", async () => {
      expect(await edge.metrics()).toMatchObject({
        loaded_fleets: 1,
        'xds_dismissals_total{reason="fleet"}': 12,
      });
      expect(await hub.store.reports.proxies(other.name).read()).toEqual([]);
    });

    test("by CSDS, where an edge's certificate sees all and a stranger's nothing", async () => {
      const [ours, theirs] = [await issue([uriOf(FLEET)]), await issue([uriOf(other.name)])];
      const clients = [
        ask({ tls: ours, node: "x-ours", region: "us" }),
        ask({ tls: theirs, node: "x-theirs", fleet: other.name }),
      ];
      for (const { responses } of clients) await eventually(() => expect(responses).toHaveLength(1));
      const seenBy = async (tls) =>
        (await edge.clientStatus({ node_matchers: [{ node_id: { prefix: "x-" } }] }, tls)).map(
          ({ node }) => `${node.id} in ${node.locality.region}`,
        );

      expect(await seenBy(ours)).toEqual(["x-ours in eu"]);
      expect(await seenBy(await issue([EDGE]))).toEqual(["x-ours in eu", "x-theirs in eu"]);
      const stranger = await issue(["probe.example.test"]);
      await expect(seenBy(stranger)).rejects.toMatchObject({ code: PERMISSION_DENIED });
      expect(await edge.health({}, stranger)).toBe("SERVING");
    });
  });

  test.for([
    ["an edge's", [EDGE]],
    ["a server's", ["edge.example.test"]],
    ["a nameless one", []],
    ["one for two fleets", [uriOf(FLEET), uriOf("other")]],
    ["one that could also pass for an edge's", [uriOf(FLEET), "edge.example.test"]],
  ])("%s is no proxy's certificate", async ([, names]) => {
    await expectRefused(ask({ tls: await issue(names) }), PERMISSION_DENIED, "is not a proxy's");
  });

  test.for([
    ["no TLS", async () => undefined],
    ["no certificate", async () => ({ ca: await pki.ca() })],
    [
      "another CA's",
      () => issue([uriOf(FLEET)], { by: createAuthority("Chancery test CA"), trusting: [pki] }),
    ],
  ])("a client with %s is not let in", async ([, tls]) => {
    await expectRefused(ask({ tls: await tls() }), UNAVAILABLE);
  });

  test.for([
    [["--tls-dir", tempDir("empty")], /tls\.crt: is missing/],
    [["--tls-dir", ".", "--insecure"], /'--insecure' cannot be used with/],
    [["--insecure", "--admit-rate", "0"], /--admit-rate "0": write a whole number/],
    [["--insecure", "--unseal-key", tempDir("empty")], /holds no \*\.key file/],
  ])("the edge does not start with bad flags: $1", async ([flags, message]) => {
    const usual = ["edge", "--redis", pipeline.redis.url, "--unseal-key", pipeline.keys];
    expect(await runChancery([...usual, ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test("the SDS files go beside the certificate, unless that folder cannot be written", async () => {
    const dir = tempDir("tls");
    const bootstrap = (...flags) => runChancery(["bootstrap", "--fleet", FLEET, "--xds", "edge:1", ...flags]);
    expect((await bootstrap("--tls-dir", dir)).stdout).toContain(join(dir, "xds-trust.json"));
    expect(readdirSync(dir)).toEqual(["xds-certificate.json", "xds-trust.json"]);
    expect(await bootstrap("--tls-dir", dir, "--sds-dir", join(dir, "xds-trust.json"))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("give --sds-dir a folder"),
    });
  });
});

import { createPrivateKey } from "node:crypto";
import { decode, encode, toJson } from "@chancery/proto";
import { MESSAGE_OF } from "@chancery/xds";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { asIs, dial } from "../kit/clients/grpc.ts";
import { eventually, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { clusterOf, deploy, FLEET, inDirectory } from "./deployment.ts";
import { startPlainEdge } from "./edges.ts";
import { forgeFleet } from "./forged-fleet.ts";
import { expectRouted } from "./hosts.ts";

const [INVALID_ARGUMENT, NOT_FOUND, RESOURCE_EXHAUSTED] = [3, 5, 8];
const only = (exact) => ({ node_matchers: [{ node_id: { exact } }] });

suite("what an edge sends, and says that it sent", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, edge, envoy, stored;

  beforeAll(async () => {
    pipeline = await startPipeline();
    [hub, edge] = await Promise.all([deploy(pipeline, inDirectory, ["a", "b"]), startPlainEdge(pipeline)]);
    envoy = await hub.startProxy({ xds: edge });
    await expectRouted([envoy], "b", hub.blue);
    stored = (await hub.store.snapshots.read(FLEET, 0)).changes;
  });

  afterAll(() => pipeline?.stop());

  function open(options) {
    const client = hub.openXds({ xds: edge, ...options });
    onTestFinished(client.stop);
    return client;
  }

  test.for([
    ["listener", "dynamic_listeners", ({ active_state }) => active_state.listener],
    ["routes", "dynamic_route_configs", ({ route_config }) => route_config],
    ["cluster", "dynamic_active_clusters", ({ cluster }) => cluster],
  ])("Envoy holds each %s as it was built, field for field", async ([type, section, pick]) => {
    const byName = (messages) =>
      Object.fromEntries(messages.map(({ "@type": _, ...message }) => [message.name, message]));
    const built = [...stored]
      .filter(([key]) => key.startsWith(`${type}/`))
      .map(([, { resource }]) => toJson(MESSAGE_OF[type], resource.body));
    const { configs } = await envoy.configDump(`resource=${section}`);
    expect(byName(configs.map(pick))).toEqual(byName(built));
  });

  test("a client that asks for 2,000 secrets in growing requests gets each once, and then one rotation", async () => {
    const fleet = await forgeFleet(hub.store, FLEET, "thousands");
    const names = Array.from({ length: 2_000 }, (_, index) => `s${index}`);
    const template = { ...fleet.resource("secret/eu/default/a"), sealedKey: undefined };
    await fleet.commit(
      Object.fromEntries(
        names.map((name) => [`secret/${name}`, { ...template, body: encode(MESSAGE_OF.secret, { name }) }]),
      ),
    );
    const client = open({ fleet: fleet.name, sotw: true });
    const received = () => client.responses.flatMap(({ resources }) => resources.map(({ name }) => name));

    for (let size = 20; size <= names.length; size += 20) client.subscribe("secret", names.slice(0, size));
    await eventually(() => expect(received().length).toBeGreaterThanOrEqual(names.length));
    await fleet.edit("secret/s7", (secret) => Object.assign(secret, { generic_secret: {} }));
    await eventually(() => expect(received()).toEqual([...names, "s7"]));
  });

  test("without TLS, a proxy's own word on its cluster puts that cluster's endpoints first", async () => {
    const fleet = await forgeFleet(hub.store, FLEET, "pooled");
    const [cluster_name, key] = [clusterOf("blue"), `endpoints/${clusterOf("blue")}`];
    const part = (region, priority) =>
      encode(MESSAGE_OF.endpoints, { cluster_name, endpoints: [{ locality: { region }, priority }] });
    const localities = ["eu", "us"].map((cluster) => ({
      cluster,
      near: part(cluster, 0),
      far: part(cluster, 1),
    }));
    await fleet.commit({
      [key]: { ...fleet.resource(key), localities, body: Buffer.concat(localities.map(({ near }) => near)) },
    });

    const client = open({ fleet: fleet.name, region: "us" });
    client.subscribe("endpoints", [cluster_name]);
    const { endpoints } = await eventually(() => client.responses[0].resources[0].message);
    expect(endpoints.map(({ priority = 0 }) => priority)).toEqual([1, 0]);
  });

  test("gRPC health answers for the edge, and for its services by name", async () => {
    expect(await edge.health({ service: "envoy.service.discovery.v3.AggregatedDiscoveryService" })).toBe(
      "SERVING",
    );
    await expect(edge.health({ service: "other" })).rejects.toMatchObject({ code: NOT_FOUND });
  });

  describe("CSDS", () => {
    test("lists what Envoy has accepted, with no key", async () => {
      const entries = await eventually(async () => {
        const [{ generic_xds_configs }] = await edge.clientStatus(only("proxy-1"));
        expect(generic_xds_configs.filter(({ config_status }) => config_status !== "SYNCED")).toEqual([]);
        return generic_xds_configs;
      });
      expect(entries.map(({ version_info }) => version_info).sort()).toEqual(
        [...stored.values()].map(({ version }) => version).sort(),
      );

      const { value } = entries.find(({ name }) => name === "eu/default/a").xds_config;
      expect(decode(MESSAGE_OF.secret, value).tls_certificate).toEqual({
        certificate_chain: { inline_string: expect.stringContaining("BEGIN CERTIFICATE") },
        private_key: { inline_string: "[redacted]" },
      });
      const key = createPrivateKey(hub.leaves.a.key).export({ type: "pkcs8", format: "pem" }).split("\n")[2];
      for (const { xds_config } of entries) expect(Buffer.from(xds_config.value).includes(key)).toBe(false);
    });

    test("answers each request of a stream", async () => {
      const client = dial(edge);
      onTestFinished(() => client.close());
      const call = client.makeBidiStreamRequest(
        "/envoy.service.status.v3.ClientStatusDiscoveryService/StreamClientStatus",
        asIs,
        asIs,
      );
      for (const request of [only("proxy-1"), only("nobody"), {}, only("proxy-1")])
        call.write(Buffer.from(encode("envoy.service.status.v3.ClientStatusRequest", request)));
      const answers = await call.end().toArray();
      const hasEnvoy = (bytes) =>
        decode("envoy.service.status.v3.ClientStatusResponse", bytes).config?.some(
          ({ node }) => node.id === "proxy-1",
        ) ?? false;
      expect(answers.map(hasEnvoy)).toEqual([true, false, true, true]);
    });

    test("refuses a matcher that it would have to ignore, and an answer that is too large", async () => {
      const node_matchers = [{ node_id: { safe_regex: { regex: ".*" } } }];
      await expect(edge.clientStatus({ node_matchers })).rejects.toMatchObject({ code: INVALID_ARGUMENT });

      const client = open({ node: "greedy" });
      client.subscribe(
        "secret",
        Array.from({ length: 20_001 }, (_, index) => `${index}`),
      );
      await eventually(() => expect(client.responses).toHaveLength(1));
      await expect(edge.clientStatus(only("greedy"))).rejects.toMatchObject({
        code: RESOURCE_EXHAUSTED,
        details: expect.stringContaining("name fewer nodes"),
      });
    });
  });
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { grantOperatorRights } from "../../services/operator/src/testing/rights.ts";
import {
  eventually,
  handshake,
  hostAddress,
  manifests,
  repositoryRoot,
  request,
  runChancery,
  startPipeline,
  startRelay,
} from "../kit/index.ts";
import { startBind } from "../kit/servers/bind.ts";
import { startPebble } from "../kit/servers/pebble.ts";
import { suite } from "../kit/suite.ts";
import { FLEET, inDirectory, inKubernetes } from "./deployment.ts";

const PATIENCE = { timeout: 90_000, interval: 100 };

/** With its names moved to a domain that exists only here. Its CA is replaced before it is applied. */
function example(file) {
  const text = readFileSync(join(repositoryRoot, "examples/certificates", file), "utf8");
  return parseAllDocuments(text.replace(/example\.(com|org)/g, "example.test")).map((one) => one.toJS());
}

const [SHOP, CLASS, GATEWAY, REDIRECT] = example("lets-encrypt.yaml");
const [, WILDCARD] = example("lets-encrypt-wildcard.yaml");
const ANY_HOST = manifests.httpsListener({ hostname: "*.example.test", secret: WILDCARD.metadata.name });

const SOURCES = {
  async Kubernetes(pipeline) {
    const cluster = await inKubernetes(pipeline);
    await grantOperatorRights(cluster);
    const list = () => cluster.request("GET", "/apis/chancery.dev/v1alpha1/acmechallenges");
    return {
      ...cluster,
      operatorFlags: ["--kubeconfig", cluster.restricted.kubeconfig],
      statusOf: async (manifest) => (await cluster.get(manifest)).status,
      challenges: async () => JSON.parse((await list()).body).items,
    };
  },
  "a directory"() {
    const source = inDirectory();
    const read = (...path) => parse(readFileSync(join(source.flags[1], ...path), "utf8"));
    const folder = "generated/AcmeChallenge/default";
    const files = (path) =>
      existsSync(path) ? readdirSync(path).filter((name) => name.endsWith(".yaml")) : [];
    return {
      ...source,
      operatorFlags: source.flags,
      statusOf: ({ metadata }) => read(".status/TLSCertificate/default", `${metadata.name}.yaml`).status,
      challenges: () => files(join(source.flags[1], folder)).map((name) => read(folder, name)),
    };
  },
};

suite("ACME", ["kubernetes", "nats", "redis", "envoy", "network", "pebble", "bind"], () => {
  describe.each(Object.keys(SOURCES))("on %s", (kind) => {
    let pipeline, source, edge, envoy, bind, pebble, operator;

    beforeAll(async () => {
      pipeline = await startPipeline();
      [source, edge] = await Promise.all([
        SOURCES[kind](pipeline),
        pipeline.startEdge(),
        pipeline.startBuilder(),
      ]);
      const listeners = [...GATEWAY.spec.listeners, ANY_HOST];
      await source.apply(CLASS, { ...GATEWAY, spec: { ...GATEWAY.spec, listeners } }, REDIRECT);
      [envoy, operator] = await Promise.all([
        pipeline.startProxy({ fleet: FLEET, xds: edge }),
        pipeline.startOperator("eu", source.operatorFlags),
        pipeline.startWatcher("eu", source.flags),
      ]);
      bind = pipeline.own(await startBind({ zones: { "example.test": [`shop A ${envoy.address}`] } }));
      pebble = pipeline.own(await startPebble({ dns: bind, profiles: { classic: 90 * 86_400, brief: 12 } }));
    });
    afterAll(() => pipeline?.stop());

    const declare = ({ spec, ...manifest }, acme) =>
      source.apply({
        ...manifest,
        spec: { ...spec, acme: { ...pebble.issuer, profile: "classic", ...acme } },
      });
    const ask = (path, { address } = envoy) =>
      request({ address, port: 80, host: "shop.example.test", path });
    const redirects = (proxy) =>
      eventually(async () => expect((await ask("/", proxy)).status).toBe(301), PATIENCE);

    /** Waits until a client that trusts only Pebble's root is shown the status's certificate, and a new one. */
    const served = (manifest, servername, earlier) =>
      eventually(async () => {
        const { serial, conditions } = await source.statusOf(manifest);
        expect(conditions).toContainEqual(expect.objectContaining({ type: "Ready", status: "True" }));
        expect(serial).not.toBe(earlier?.serial);
        const shown = await handshake({
          address: envoy.address,
          port: 443,
          servername,
          tls: { ca: pebble.root },
        });
        expect([shown.serial.toLowerCase(), shown.trusted]).toEqual([serial, true]);
        return { serial, certificate: shown.certificate };
      }, PATIENCE);

    test("HTTP-01 passes a redirect, and waits for a proxy that lags through a restart, and counts it until it leaves", async () => {
      const link = pipeline.own(await startRelay(edge, { address: hostAddress }));
      const laggard = await pipeline.startProxy({ fleet: FLEET, xds: link });
      onTestFinished(() => laggard.stop());
      await Promise.all([redirects(envoy), redirects(laggard)]);
      link.stall();

      await declare(SHOP);
      await eventually(async () => {
        expect(JSON.stringify(await source.statusOf(SHOP))).toContain("1 of 2 connected proxies");
      }, PATIENCE);
      const [{ spec }] = await source.challenges();
      const path = `/.well-known/acme-challenge/${spec.token}`;
      expect(await ask(path)).toMatchObject({ status: 200, body: spec.keyAuthorization });
      await operator.restart();
      await operator.waitForLog("operator started");
      expect(pebble.count("validations")).toBe(0);

      link.resume();
      await served(SHOP, "shop.example.test");
      expect(["accounts", "orders", "validations"].map(pebble.count)).toEqual([1, 1, 1]);
      await eventually(async () => expect((await ask(path)).status).toBe(301));
      expect(await source.challenges()).toEqual([]);

      // A recount takes ten seconds, and is the same for any source.
      if (kind === "Kubernetes") return;
      const counts = (accepted) =>
        eventually(async () => {
          expect((await source.statusOf(SHOP)).proxies).toEqual({ accepted, connected: accepted });
        }, PATIENCE);
      await counts(2);
      await laggard.stop();
      await counts(1);
    });

    test("`certs renew` replaces key and certificate", async () => {
      const before = await served(SHOP, "shop.example.test");
      const { status, stderr } = await runChancery(["certs", "renew", "default/shop-tls", ...source.flags]);
      expect([status, stderr]).toEqual([0, ""]);
      const after = await served(SHOP, "shop.example.test", before);
      expect(after.certificate.publicKey.equals(before.certificate.publicKey)).toBe(false);
      expect([pebble.count("orders"), pebble.count("replacements")]).toEqual([2, 1]);
    });

    test("DNS-01 gets a wildcard, once its key is there", async () => {
      const rfc2136 = { ...WILDCARD.spec.acme.dns01.rfc2136, server: bind.server };
      await declare(WILDCARD, { dns01: { rfc2136, nameServers: [bind.server] } });
      await eventually(async () => {
        expect(JSON.stringify(await source.statusOf(WILDCARD))).toContain(
          "Secret default/tsig does not exist",
        );
      });
      const metadata = { namespace: "default", name: "tsig" };
      await source.apply({
        apiVersion: "v1",
        kind: "Secret",
        metadata,
        stringData: { secret: bind.key.secret },
      });
      await served(WILDCARD, "any.example.test");
      await eventually(async () => expect(await bind.txt("_acme-challenge.example.test")).toEqual([]));
      expect(pebble.count("accounts")).toBe(1);
    });

    test("a name that no listener takes says so, and its challenge goes with the mode", async () => {
      const stray = manifests.tlsCertificate("default/stray", { dnsNames: ["stray.example.test"] });
      const listeners = GATEWAY.spec.listeners.map((one) => ({ ...one, hostname: "shop.example.test" }));
      await source.apply({ ...GATEWAY, spec: { ...GATEWAY.spec, listeners } });
      await eventually(async () => {
        expect(
          (await request({ address: envoy.address, port: 80, host: "stray.example.test" })).status,
        ).not.toBe(301);
      });
      await declare(stray);
      await eventually(async () => {
        const { conditions } = await source.statusOf(stray);
        expect(conditions).toContainEqual(expect.objectContaining({ reason: "NoMatchingListener" }));
      });
      expect(await source.challenges()).toHaveLength(1);
      await source.apply(stray);
      await eventually(async () => expect(await source.challenges()).toEqual([]));
    });

    test("a brief profile's certificate is renewed unasked, and named as replaced", async () => {
      const classic = await served(SHOP, "shop.example.test");
      const replacements = pebble.count("replacements");
      await declare(SHOP, { profile: "brief" });
      const first = await served(SHOP, "shop.example.test", classic);
      expect(Date.parse(first.certificate.validTo) - Date.parse(first.certificate.validFrom)).toBe(11_000);
      await served(SHOP, "shop.example.test", first);
      expect(pebble.count("replacements")).toBeGreaterThan(replacements);
      for (const secret of ["PRIVATE KEY", bind.key.secret]) expect(operator.output()).not.toContain(secret);
    });
  });
});

import { Conflict, KubernetesWriter } from "@chancery/source";
import { silentTelemetry } from "@chancery/telemetry";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, manifests, startKubernetes } from "../../../../test/kit/index.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { operated } from "../testing/operated.ts";
import { condition, verdict } from "../testing/reports.ts";
import { grantOperatorRights } from "../testing/rights.ts";
import { objectNameOf } from "./names.ts";
import { PARTS } from "./provisioned.ts";

const proxies = { xds: { host: "hub.test", port: 18000 }, insecure: false, image: "envoy:1" };
const tcp = (port) => ({ port, protocol: "TCP" });
const fleetOf = (name, spec) => ({
  apiVersion: "chancery.dev/v1alpha1",
  kind: "Fleet",
  metadata: { name },
  spec,
});

suite("provisioning", ["kubernetes"], () => {
  let kubernetes;
  beforeAll(async () => {
    kubernetes = await startKubernetes();
    await grantOperatorRights(kubernetes);
    await kubernetes.apply(manifests.gatewayClass());
  });
  afterAll(() => kubernetes?.stop());

  const writer = (log) => new KubernetesWriter({ kubeconfig: kubernetes.restricted.kubeconfig, log });
  const gatewayOf = (name) => manifests.gateway(name, { listeners: [manifests.httpListener()] });

  /** Makes a Gateway, and plays the builder that reports it. */
  async function report({ publish }, name, needs = {}, fleet = `eu.default.${name}`) {
    const [{ metadata }] = await kubernetes.apply(gatewayOf(name));
    onTestFinished(() => kubernetes.delete(gatewayOf(name)).catch(() => {}));
    const status = { conditions: [condition("Accepted"), condition("Programmed")] };
    const fields = {
      uid: metadata.uid,
      status,
      proxies: verdict("NoProxies"),
      needs: { ports: [tcp(80)], ...needs },
    };
    await publish(`Gateway/default/${name}`, fields, fleet);
  }

  function objectsOf(fleet) {
    const { name } = objectNameOf(fleet, "default");
    const pathOf = (kind) => {
      const { apiVersion, plural } = PARTS.find((part) => part.kind === kind);
      return `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}/namespaces/default/${plural}/${name}`;
    };
    const get = async (kind) => {
      const { status, body } = await kubernetes.request("GET", pathOf(kind));
      return status === 404 ? undefined : JSON.parse(body);
    };
    const all = async () => (await Promise.all(PARTS.map(({ kind }) => get(kind)))).filter(Boolean);
    return {
      get,
      all,
      has: (kind, fields) => eventually(async () => expect(await get(kind)).toMatchObject(fields)),
      number: (count) => eventually(async () => expect(await all()).toHaveLength(count)),
      async patch(kind, body, subresource = "") {
        const headers = { "content-type": "application/strategic-merge-patch+json" };
        expect((await kubernetes.request("PATCH", pathOf(kind) + subresource, body, headers)).status).toBe(
          200,
        );
      },
    };
  }

  const programmed = (name, fields) =>
    eventually(async () => {
      const { status } = await kubernetes.get(gatewayOf(name));
      expect(status.conditions.find(({ type }) => type === "Programmed")).toMatchObject(fields);
      return status;
    });

  /** Fleets take their turns in order, so when a new one is done, those before it have had theirs. */
  async function settled(hub, name) {
    await report(hub, name);
    await objectsOf(`eu.default.${name}`).number(5);
    await programmed(name, { reason: "AddressNotAssigned" });
  }

  test("a Gateway is Programmed when it has its address and a ready proxy, and takes its objects with it", async () => {
    const [hub, objects] = [operated(writer), objectsOf("eu.default.a.b")];
    await hub.start({ proxies });
    const addresses = [{ type: "IPAddress", value: "192.0.2.1" }];
    await report(hub, "a.b", {
      addresses,
      labels: { team: "x" },
      ports: [tcp(53), { port: 53, protocol: "UDP" }],
    });
    await programmed("a.b", { status: "False", reason: "AddressNotAssigned" });
    const labels = { team: "x", "gateway.networking.k8s.io/gateway-name": "a.b" };
    expect(await objects.all()).toMatchObject(Array(5).fill({ metadata: { labels } }));
    await objects.has("Service", {
      spec: { loadBalancerIP: "192.0.2.1", ports: [tcp(53), { protocol: "UDP" }] },
    });

    const assign = (ip) =>
      objects.patch("Service", { status: { loadBalancer: { ingress: [{ ip }] } } }, "/status");
    await assign("192.0.2.9");
    await programmed("a.b", { reason: "AddressNotUsable" });
    await assign("192.0.2.1");
    await programmed("a.b", { reason: "NoResources" });
    await objects.patch(
      "Deployment",
      { status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 } },
      "/status",
    );
    expect((await programmed("a.b", { status: "True" })).addresses).toEqual(addresses);

    await kubernetes.delete(gatewayOf("a.b"));
    await objects.number(0);
  });

  test("a newer operator changes nothing, repairs to the old template, and reshapes when the user does", async () => {
    const [hub, objects] = [operated(writer), objectsOf("eu.default.kept")];
    const running = (image) => ({ spec: { template: { spec: { containers: [{ name: "envoy", image }] } } } });
    await kubernetes.apply(fleetOf("kept", { resources: { requests: { cpu: "0.5" } } }));
    const old = await hub.start({ proxies });
    await report(hub, "kept", { settings: "kept" });
    await programmed("kept", { reason: "AddressNotAssigned" });
    await old.stop();
    const everything = async () => [await kubernetes.get(gatewayOf("kept")), ...(await objects.all())];
    const before = await everything();

    await hub.start({ proxies: { ...proxies, image: "envoy:2" } });
    await settled(hub, "after-kept");
    expect(await everything()).toEqual(before);

    await objects.patch("Deployment", running("edited"));
    await objects.has("Deployment", running("envoy:1"));
    await objects.patch("ConfigMap", { data: { "envoy.json": "{}" } });
    await objects.has("ConfigMap", { data: { "envoy.json": expect.stringContaining("hub.test") } });
    await objects.patch("Service", { spec: { selector: { stray: "label" } } });
    await eventually(async () =>
      expect((await objects.get("Service")).spec.selector).not.toHaveProperty("stray"),
    );
    await kubernetes.delete(await objects.get("Service"));
    await objects.number(5);

    await kubernetes.apply(fleetOf("kept", { drainTimeout: "1m" }));
    await objects.has("Deployment", running("envoy:2"));
  });

  test("follows its Fleet, leaves the scale to an autoscaler, and keeps all when the Fleet is wrong", async () => {
    const [hub, objects] = [operated(writer), objectsOf("eu.default.shaped")];
    const pod = {
      spec: {
        nodeSelector: { pool: "edge" },
        containers: [{ name: "envoy", env: [{ name: "A", value: "b" }] }],
      },
    };
    const service = { type: "NodePort", annotations: { note: "x" } };
    await kubernetes.apply(
      fleetOf("shaped", { autoscaling: { minReplicas: 3, maxReplicas: 9 }, service, pod }),
    );
    await hub.start({ proxies });
    await report(hub, "shaped", { settings: "shaped" });
    await objects.has("HorizontalPodAutoscaler", { spec: { minReplicas: 3, maxReplicas: 9 } });
    const containers = [{ image: "envoy:1", env: [{ name: "POD_NAME" }, { name: "A" }] }];
    await objects.has("Deployment", {
      spec: { replicas: 3, template: { spec: { ...pod.spec, containers } } },
    });

    await objects.patch("Deployment", { spec: { replicas: 7 } });
    const scaled = await objects.get("Deployment");
    await report(hub, "shaped", { settings: "shaped", ports: [tcp(80), tcp(443)] });
    await objects.has("Service", {
      metadata: { annotations: service.annotations },
      spec: { ports: [tcp(80), tcp(443)] },
    });
    await kubernetes.apply(fleetOf("shaped", { replicas: 1, autoscaling: { maxReplicas: 2 } }));
    await programmed("shaped", {
      message: expect.stringContaining("spec.replicas: contradicts autoscaling"),
    });
    expect(await objects.get("Deployment")).toEqual(scaled);

    await kubernetes.apply(fleetOf("shaped", { replicas: 1, service: { type: "ClusterIP" } }));
    await objects.number(5);
    await objects.has("Deployment", { spec: { replicas: 1 } });
    const { metadata, spec } = await objects.get("Service");
    expect([spec.type, metadata.annotations.note]).toEqual(["ClusterIP", undefined]);

    await kubernetes.apply(fleetOf("shaped", { proxies: "External" }));
    await objects.number(0);
    await programmed("shaped", { status: "True" });
  });

  test("one Gateway cannot shape a merged fleet, and silence takes nothing from it", async () => {
    const [hub, objects] = [operated(writer), objectsOf("eu.shared")];
    const ports = (...numbers) => objects.has("Service", { spec: { ports: numbers.map(tcp) } });
    const first = await hub.start({ proxies });
    await report(hub, "one", {}, "eu.shared");
    await objects.number(5);
    const deployment = await objects.get("Deployment");
    const addresses = [{ type: "IPAddress", value: "192.0.2.1" }];
    await report(hub, "two", { ports: [tcp(81)], labels: { "not a": "label" }, addresses }, "eu.shared");
    await report(hub, "three", { ports: [tcp(19001)] }, "eu.shared");
    await programmed("two", { reason: "AddressNotUsable" });
    await programmed("three", { reason: "Invalid", message: expect.stringContaining("19001") });
    await ports(80, 81);
    expect(await objects.get("Deployment")).toEqual(deployment);
    expect((await objects.get("Service")).spec.loadBalancerIP).toBeUndefined();
    await settled(hub, "own");
    await first.stop();

    const wiped = operated(writer);
    await wiped.start({ proxies });
    await settled(wiped, "after-wipe");
    await report(wiped, "one", { ports: [tcp(82)] }, "eu.shared");
    await ports(80, 81, 82);
    expect(await objectsOf("eu.default.own").all()).toHaveLength(5);

    for (const name of ["two", "three", "own"]) await kubernetes.delete(gatewayOf(name));
    await ports(82);
    await objectsOf("eu.default.own").number(0);
  });

  test("someone else's object is left alone, even one that appears just before the write", async () => {
    const [hub, objects] = [operated(writer), objectsOf("eu.default.taken")];
    const [theirs] = await kubernetes.apply(manifests.service("chancery-proxy-taken"));
    await hub.start({ proxies });
    await report(hub, "taken");
    await programmed("taken", {
      reason: "NoResources",
      message: expect.stringContaining("is someone else's"),
    });

    const late = writer(silentTelemetry().log);
    onTestFinished(() => late.stop());
    const draft = { metadata: { namespace: "default", name: theirs.metadata.name, labels: { a: "b" } } };
    const type = PARTS.find(({ kind }) => kind === "Service");
    await expect(late.applier.apply(type, draft, undefined)).rejects.toThrow(Conflict);
    expect(await objects.all()).toEqual([theirs]);

    await kubernetes.delete(theirs);
    await objects.number(5);
  });

  test("a missing right is named on the Gateway and in a metric, and is used once it is granted", async () => {
    const hub = operated(writer);
    onTestFinished(() => grantOperatorRights(kubernetes));
    await grantOperatorRights(kubernetes, { except: ["poddisruptionbudgets"] });
    const { scrape } = await hub.start({ proxies });
    const failing = (value) =>
      `chancery_provisioning_failing{cluster="eu",fleet="eu.default.barred"} ${value}`;
    await report(hub, "barred");
    await programmed("barred", {
      reason: "NoResources",
      message: expect.stringMatching(/cannot get resource "poddisruptionbudgets"/),
    });
    expect(await scrape()).toContain(failing(1));

    await grantOperatorRights(kubernetes);
    await programmed("barred", { reason: "AddressNotAssigned" });
    expect(await scrape()).toContain(failing(0));
  });

  test("an operator that is told of no edges runs no proxies", async () => {
    const hub = operated(writer);
    await hub.start();
    await report(hub, "plain");
    await report(hub, "addressed", { addresses: [{ type: "IPAddress", value: "192.0.2.1" }] });
    expect((await programmed("plain", { status: "True" })).addresses).toBeUndefined();
    await programmed("addressed", { status: "False", reason: "AddressNotAssigned" });
    expect(await objectsOf("eu.default.plain").all()).toEqual([]);
  });
});

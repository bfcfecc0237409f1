import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  eventually,
  manifests,
  startChancery,
  startPipeline,
  startRelay,
  tempDir,
  tools,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, inDirectory, inKubernetes } from "./deployment.ts";
import { expectRouted, issueFor, listenerOf, routeOf, serviceOf } from "./hosts.ts";

const PROXIES = "chancery.dev/ProxiesAccepted";
const OPS = ["--ops-listen", "127.0.0.1:0"];

const GATEWAY = manifests.gateway("web", { listeners: [listenerOf("a"), listenerOf("b")] });
const LISTENER_SET = manifests.listenerSet("more", { gateway: "web", listeners: [listenerOf("c", "a")] });
const [ROUTE_A, ROUTE_B] = [routeOf("a", "blue"), routeOf("b", "blue")];

const summaryOf = (conditions) =>
  Object.fromEntries(conditions.map(({ type, status, reason }) => [type, `${status} ${reason}`]));

suite("status in Kubernetes", ["kubernetes", "kubectl", "nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, cluster, relay, operator, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline({ args: OPS });
    hub = await deploy(pipeline, inKubernetes, ["a", "b"]);
    cluster = hub.source;
    await cluster.apply(LISTENER_SET);
    relay = pipeline.own(await startRelay(cluster.url));
    operator = await pipeline.startOperator("eu", [
      "--kubeconfig",
      cluster.writeKubeconfig({ url: relay.url }),
    ]);
  });

  afterAll(() => pipeline?.stop());

  const cache = tempDir("kubectl");
  const kubectl = (...args) =>
    execFileSync(tools.path("kubectl"), ["--kubeconfig", cluster.kubeconfig, "--cache-dir", cache, ...args], {
      encoding: "utf8",
    });

  async function ask(service, path) {
    const { address } = await service.waitForLog("serving metrics");
    const response = await fetch(`http://${address}${path}`);
    expect(response.status).toBe(200);
    return response.text();
  }

  /** Waits for conditions of the current generation, on the object or on our entry among its parents. */
  const expectShown = (manifest, expected) =>
    eventually(async () => {
      const { metadata, status } = await cluster.get(manifest);
      const { conditions } =
        status.parents?.find(({ controllerName }) => controllerName === manifests.CONTROLLER_NAME) ?? status;
      expect(summaryOf(conditions)).toMatchObject(expected);
      for (const { observedGeneration } of conditions) expect(observedGeneration).toBe(metadata.generation);
      return conditions;
    });

  const expectAccepted = (...objects) =>
    Promise.all(
      objects.map((object) => expectShown(object, { Accepted: "True Accepted", [PROXIES]: "True Accepted" })),
    );

  const expectEvent = (manifest, reason) =>
    eventually(async () => {
      const { uid } = (await cluster.get(manifest)).metadata;
      const { body } = await cluster.request(
        "GET",
        `/api/v1/events?fieldSelector=involvedObject.uid=${uid},reason=${reason}`,
      );
      expect(JSON.parse(body).items).toMatchObject([{ type: "Warning" }]);
    });

  test("every kind has its conditions, and the proxies' goes from none to accepted", async () => {
    const sound = { Accepted: "True Accepted", [PROXIES]: "Unknown NoProxies" };
    await expectShown(manifests.gatewayClass(), { Accepted: "True Accepted" });
    for (const parent of [GATEWAY, LISTENER_SET])
      await expectShown(parent, { ...sound, Programmed: "True Programmed" });
    await expectShown(ROUTE_A, { ...sound, ResolvedRefs: "True ResolvedRefs" });
    expect(kubectl("get", "gateway", "web")).toMatch(/PROGRAMMED.*\nweb +chancery +True/);

    envoy = await hub.startProxy();
    await expectAccepted(GATEWAY, LISTENER_SET, ROUTE_A, ROUTE_B);
    kubectl("wait", `--for=condition=${PROXIES}`, "gateway/web", "--timeout=10s");
  });

  test("a new generation is pending until a proxy that lags has it", async () => {
    const link = await hub.startRelay();
    const laggard = await hub.startProxy({ xds: link });
    onTestFinished(() => laggard.stop());
    await expectRouted([laggard], "a", hub.blue);
    link.stall();
    await cluster.apply(routeOf("a", "green"));
    const conditions = await expectShown(ROUTE_A, { [PROXIES]: "False Pending" });
    expect(conditions.at(-1).message).toMatch(/^\d of \d connected proxies/);

    link.resume();
    const [after] = await expectAccepted(ROUTE_A);
    expect(after[0].lastTransitionTime).toBe(conditions[0].lastTransitionTime);
    await expectRouted([envoy], "a", hub.green);
  });

  async function routeTables() {
    const { configs } = await envoy.configDump("resource=dynamic_route_configs");
    return configs.map(({ route_config }) => route_config.name);
  }

  test("a restart of the operator writes nothing, and its writes are no changes to publish", async () => {
    await expectAccepted(GATEWAY, LISTENER_SET, ROUTE_A, ROUTE_B);
    await operator.restart();
    await eventually(() => ask(operator, "/readyz"));
    await eventually(async () =>
      expect(await ask(operator, "/metrics")).toMatch(/^chancery_status_writes_waiting 0$/m),
    );
    expect(await ask(operator, "/metrics")).not.toMatch(/^chancery_status_writes_total/m);
    const observed = hub.watcher.logs().filter(({ msg }) => msg === "observed a change");
    expect(observed.map(({ object }) => object)).toEqual(["ListenerSet/default/more", "HTTPRoute/default/a"]);
  });

  test("a refused Secret shows on its listener, and as Events", async () => {
    const mismatched = manifests.tlsSecret("b", { cert: hub.leaves.b.cert, key: (await issueFor("b")).key });
    await cluster.apply(mismatched);
    const onListener = async () =>
      JSON.stringify((await cluster.get(GATEWAY)).status.listeners.find(({ name }) => name === "b"));
    await eventually(async () => expect(await onListener()).toContain("tls.key"));
    await expectEvent(mismatched, "Refused");
    await expectEvent(GATEWAY, "SecretRefused");
    expect(kubectl("describe", "gateway", "web")).toMatch(
      /Warning +SecretRefused .*chancery-operator +Secret default\/b/,
    );
    expect(kubectl("events", "--for", "secret/b")).toMatch(/Warning +Refused/);

    await hub.rotate("b", [envoy]);
    await eventually(async () => expect(await onListener()).not.toContain("tls.key"));
  });

  test("a rejection shows on the route that it touches, in the proxy's words, and on no other", async () => {
    const judge = ({ resources }) =>
      JSON.stringify(resources).includes("/poison") ? "no poison, please" : undefined;
    const picky = hub.openXds({ judge });
    onTestFinished(() => picky.stop());
    picky.subscribe("routes", await routeTables());
    await eventually(() => expect(picky.responses).not.toEqual([]));
    await cluster.apply(routeOf("b", "blue", { path: "/poison" }));

    const conditions = await expectShown(ROUTE_B, { [PROXIES]: "False Rejected" });
    expect(conditions.at(-1).message).toContain("no poison, please");
    await expectEvent(ROUTE_B, "ProxyRejected");
    await expectAccepted(ROUTE_A);
    await cluster.apply(ROUTE_B);
    await expectAccepted(ROUTE_B);
  });

  test("a port that Envoy cannot bind shows on the object that asked for it, and on its route", async () => {
    const { port } = hub.blue;
    const crowded = manifests.gateway("crowded", { listeners: [manifests.httpListener({ port })] });
    const route = manifests.httpRoute("crowded", { gateway: "crowded", backend: "blue" });
    await cluster.apply(crowded, route);
    // On the backend's own host, where that port is taken.
    const proxy = await hub.startProxy({ fleet: "eu.default.crowded", isolated: false });
    onTestFinished(() => proxy.stop());
    const conditions = await expectShown(crowded, { [PROXIES]: "False Rejected" });
    expect(conditions.at(-1).message).toContain("Address already in use");
    await expectEvent(crowded, "ProxyRejected");
    expect((await expectShown(route, { [PROXIES]: "False Rejected" })).at(-1).message).toContain(
      "its listener was refused",
    );
  });

  test("our entry goes with a route's last parentRef, and another controller's stays", async () => {
    const route = routeOf("leaving", "blue", { hostnames: [], path: "/leaving" });
    await cluster.apply(route);
    await expectAccepted(route);
    const stored = await cluster.get(route);
    const theirs = { ...stored.status.parents[0], controllerName: "example.test/other" };
    stored.status.parents.push(theirs);
    const path = "/apis/gateway.networking.k8s.io/v1/namespaces/default/httproutes/leaving/status";
    expect((await cluster.request("PUT", path, stored)).status).toBe(200);

    await cluster.apply(routeOf("leaving", "blue", { parentRefs: [] }));
    await eventually(async () => expect((await cluster.get(route)).status.parents).toEqual([theirs]));
  });

  test("a certificate rotates while status requests hang, and the status follows later", async () => {
    await cluster.apply(routeOf("b", "late"));
    await expectShown(ROUTE_B, { ResolvedRefs: "False BackendNotFound" });
    relay.stall();
    onTestFinished(() => relay.resume());
    await cluster.apply(...serviceOf({ ...hub.green, name: "late" }));
    await eventually(async () =>
      expect(await ask(operator, "/metrics")).toMatch(/^chancery_status_writes_waiting [1-9]/m),
    );
    await hub.rotate("a", [envoy]);
    await expectRouted([envoy], "b", hub.green);
    relay.resume();
    await expectShown(ROUTE_B, { ResolvedRefs: "True ResolvedRefs" });
  });

  test("status converges under steady churn, for other objects meanwhile and for that one afterwards", async () => {
    let isChurning = true;
    const churn = (async () => {
      for (let n = 0; isChurning; n++) await cluster.apply(routeOf("b", "blue", { path: `/${n}` }));
    })();
    try {
      await cluster.apply(routeOf("a", "blue"));
      await expectAccepted(ROUTE_A);
    } finally {
      isChurning = false;
      await churn;
    }
    await expectAccepted(ROUTE_B);
  });

  test("status converges after NATS is wiped, with a change that was made meanwhile", async () => {
    await pipeline.nats.stop();
    await cluster.apply(ROUTE_B);
    await pipeline.nats.wipe();
    await expectAccepted(GATEWAY, ROUTE_A, ROUTE_B);
  });

  test("the watcher exports the delay that it measures", async () => {
    await eventually(async () =>
      expect(await ask(hub.watcher, "/metrics")).toMatch(/^chancery_watch_delay_seconds\{cluster="eu"\} \d/m),
    );
  });

  test("a directory gets its statuses as files", async () => {
    const { apply, flags } = inDirectory();
    await apply(manifests.gatewayClass(), GATEWAY);
    await Promise.all([pipeline.startWatcher("us", flags), pipeline.startOperator("us", flags)]);
    const file = join(flags[1], ".status/Gateway/default/web.yaml");
    await eventually(() => expect(readFileSync(file, "utf8")).toContain("reason: InvalidCertificateRef"));
  });

  test("the hub notices an operator that dies", async () => {
    const expectOperator = (state) =>
      eventually(
        async () => {
          const [{ notice }] = await hub.store.reports.builders.read();
          expect(notice.clusters).toContainEqual(expect.objectContaining({ name: "eu", operator: state }));
        },
        { timeout: 60_000, interval: 200 },
      );
    await expectOperator("connected");
    await operator.kill();
    await expectOperator("lost");
  });

  test("dev writes statuses too, when it reads a cluster", async () => {
    await operator.stop();
    const ports = ["--xds-port", "0", "--console-port", "0"];
    pipeline.own(startChancery(["dev", "--kubeconfig", cluster.kubeconfig, "--no-envoy", ...ports]));
    await expectShown(GATEWAY, { [PROXIES]: "Unknown NoProxies" });
  });
});

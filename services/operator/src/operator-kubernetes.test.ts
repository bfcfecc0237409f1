import { KubernetesWriter } from "@chancery/source";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, manifests, startKubernetes } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { operated } from "./testing/operated.ts";
import { condition, PROXIES, parent, parentRef, verdict } from "./testing/reports.ts";
import { grantOperatorRights } from "./testing/rights.ts";

const GROUP = "gateway.networking.k8s.io";

const theirs = parent(
  "other",
  [condition("Accepted", "True", { lastTransitionTime: "2020-01-01T00:00:00Z" })],
  "example.test/other",
);

suite("an operator of a cluster", ["kubernetes"], () => {
  let kubernetes;

  beforeAll(async () => {
    kubernetes = await startKubernetes();
    // A kind that it may not read must hold up no other.
    await grantOperatorRights(kubernetes, { except: ["udproutes"] });
    const listeners = [manifests.httpListener()];
    await kubernetes.apply(
      manifests.gatewayClass(),
      manifests.gateway("web", { listeners }),
      manifests.gateway("other", { listeners, gatewayClassName: "other" }),
    );
  });
  afterAll(() => kubernetes?.stop());

  const cluster = () =>
    operated((log) => new KubernetesWriter({ kubeconfig: kubernetes.restricted.kubeconfig, log }));
  const keyOf = (name) => `HTTPRoute/default/${name}`;
  const routeOf = (name, parents = ["web"]) =>
    manifests.httpRoute(name, { parentRefs: parents.map(parentRef) });
  const parentsOf = async (name) => (await kubernetes.get(routeOf(name))).status?.parents;
  const expectParents = (name, parents) =>
    eventually(async () => expect(await parentsOf(name)).toMatchObject(parents));
  const ours = { parentRef: { name: "web" }, conditions: [{ type: "Accepted" }, { type: PROXIES }] };

  async function setParents(name, parents) {
    const path = `/apis/${GROUP}/v1/namespaces/default/httproutes/${name}/status`;
    const headers = { "content-type": "application/merge-patch+json" };
    expect((await kubernetes.request("PATCH", path, { status: { parents } }, headers)).status).toBe(200);
  }

  /** Applies a route, and gives a builder's report on it. */
  async function applied(...args) {
    const [{ metadata }] = await kubernetes.apply(routeOf(...args));
    const { uid, generation } = metadata;
    return { uid, generation, status: { parents: [parent("web")] }, proxies: verdict("Accepted", 1, 1) };
  }

  async function eventsOn({ metadata }) {
    const path = `/api/v1/events?fieldSelector=involvedObject.uid=${metadata.uid}`;
    return JSON.parse((await kubernetes.request("GET", path)).body).items;
  }

  test("writes again what someone has erased, and keeps what they put there", async () => {
    const { publish, start } = cluster();
    await start();
    await publish(keyOf("erased"), await applied("erased"));
    await expectParents("erased", [ours]);
    await setParents("erased", [theirs]);
    await expectParents("erased", [theirs, ours]);
    await publish(keyOf("erased"), undefined);
    await expectParents("erased", [theirs]);
  });

  test.each(["grpcRoute", "tlsRoute", "tcpRoute"])("writes the parents of a %s", async (make) => {
    const { publish, start } = cluster();
    await start();
    const hostnames = make === "tlsRoute" ? { hostnames: ["a.test"] } : {};
    const [route] = await kubernetes.apply(
      manifests[make]("any", { gateway: "web", backend: "b", ...hostnames }),
    );
    await publish(`${route.kind}/default/any`, { status: { parents: [parent("web")] } });
    await eventually(async () => expect((await kubernetes.get(route)).status.parents).toMatchObject([ours]));
  });

  test("shares a policy's ancestors with another controller", async () => {
    const { publish, start } = cluster();
    const asAncestor = ({ parentRef, ...rest }) => ({ ancestorRef: parentRef, ...rest });
    const validation = { hostname: "a.test", wellKnownCACertificates: "System" };
    const [policy] = await kubernetes.apply(manifests.backendTlsPolicy("tls", { service: "b", validation }));
    const path = `/apis/${GROUP}/v1/namespaces/default/backendtlspolicies/tls/status`;
    await kubernetes.request("PUT", path, { ...policy, status: { ancestors: [asAncestor(theirs)] } });
    const expectAncestors = (...entries) =>
      eventually(async () =>
        expect((await kubernetes.get(policy)).status.ancestors).toMatchObject(entries.map(asAncestor)),
      );
    await start();
    await publish("BackendTLSPolicy/default/tls", { status: { ancestors: [asAncestor(parent("web"))] } });
    await expectAncestors(theirs, ours);
    await publish("BackendTLSPolicy/default/tls", undefined);
    await expectAncestors(theirs);
  });

  test("removes our entry with its parentRef, though no builder says so", async () => {
    const { publish, start } = cluster();
    await start();
    await publish(keyOf("moved"), await applied("moved"));
    await expectParents("moved", [ours]);
    await applied("moved", ["other"]);
    await expectParents("moved", []);
  });

  test("writes no status of an earlier generation or an earlier object, and waits for a later one", async () => {
    const { publish, start } = cluster();
    await publish(keyOf("edited"), await applied("edited"));
    const edited = await applied("edited", ["web", "other"]);
    await publish(keyOf("reborn"), await applied("reborn"));
    await kubernetes.delete(routeOf("reborn"));
    await applied("reborn");
    await (await start()).idle();
    expect([await parentsOf("edited"), await parentsOf("reborn")]).toEqual([undefined, undefined]);

    await publish(keyOf("edited"), { ...edited, generation: edited.generation + 1 });
    await applied("edited");
    await expectParents("edited", [ours]);
  });

  test("a status that the API server refuses blocks no other", async () => {
    const { publish, start } = cluster();
    const { scrape, logs } = await start();
    const status = { parents: [parent("web", [condition("Accepted", "Perhaps")])] };
    const names = Array.from({ length: 10 }, (_, n) => `bad-${n}`);
    for (const name of names) await publish(keyOf(name), { ...(await applied(name)), status });
    await publish(keyOf("good"), await applied("good"));
    await expectParents("good", [ours]);
    await eventually(async () => expect(await scrape()).toMatch(/^chancery_status_writes_waiting 10$/m));
    expect(await scrape()).toContain('chancery_status_writes_total{kind="HTTPRoute",outcome="failed"}');
    expect(logs.find(({ msg }) => msg === "cannot write a status")?.err).toContain("Perhaps");
  });

  test("shows an unreadable route's refusal under our parents alone, and leaves another's Gateway be", async () => {
    const { publish, start } = cluster();
    const other = await kubernetes.get(manifests.gateway("other", { listeners: [] }));
    const [route] = await kubernetes.apply(routeOf("unreadable", ["other", "web"]));
    const warnings = [{ reason: "Refused", message: "spec: is too large" }];
    const refused = { status: { conditions: [condition("Accepted", "False")] }, warnings };
    for (const key of ["Gateway/default/other", keyOf("unreadable")]) await publish(key, refused, "");
    await (await start()).idle();

    const conditions = [{ status: "False" }, { type: PROXIES, status: "False", reason: "Refused" }];
    await expectParents("unreadable", [{ ...ours, conditions }]);
    await eventually(async () => expect(await eventsOn(route)).toMatchObject(warnings));
    expect((await kubernetes.get(other)).metadata.resourceVersion).toBe(other.metadata.resourceVersion);
    expect(await eventsOn(other)).toEqual([]);
  });

  test("a restart repeats no Event", async () => {
    const { publish, start } = cluster();
    const [secret] = await kubernetes.apply(manifests.tlsSecret("bad", { cert: "cert", key: "key" }));
    const warnings = [{ reason: "Refused", message: "holds no certificate" }];
    await publish("Secret/default/bad", { generation: undefined, warnings });
    async function eventsAfterRun() {
      const { scrape, stop } = await start();
      await eventually(async () =>
        expect(await scrape()).toContain('warning_events_total{reason="Refused"} 1'),
      );
      await stop();
      return eventsOn(secret);
    }
    const events = await eventsAfterRun();
    expect(events).toMatchObject([{ type: "Warning", count: 1, ...warnings[0] }]);
    expect(await eventsAfterRun()).toEqual(events);
  });
});

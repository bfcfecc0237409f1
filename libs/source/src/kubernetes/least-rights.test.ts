import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, manifests, startKubernetes } from "../../../../test/kit/index.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { readObject } from "../read-object.ts";
import { follow, followThroughProxy, route } from "../testing/cluster.ts";

const RBAC = "rbac.authorization.k8s.io";
const GROUP = "gateway.networking.k8s.io";

suite("a cluster that grants only what is needed", ["kubernetes"], () => {
  let kubernetes;

  function grant(kind, metadata, ...rules) {
    const role = { apiVersion: `${RBAC}/v1`, metadata };
    const roleRef = { apiGroup: RBAC, kind, name: metadata.name };
    const subjects = [{ kind: "User", name: kubernetes.restricted.user }];
    return kubernetes.apply({ ...role, kind, rules }, { ...role, kind: `${kind}Binding`, roleRef, subjects });
  }

  const reading = (apiGroup, ...resources) => ({
    apiGroups: [apiGroup],
    resources,
    verbs: ["list", "watch"],
  });

  beforeAll(async () => {
    kubernetes = await startKubernetes();
    await grant(
      "ClusterRole",
      { name: "reader" },
      reading("", "namespaces", "secrets", "services"),
      reading("discovery.k8s.io", "endpointslices"),
      reading("chancery.dev", "*"),
      reading(GROUP, "gatewayclasses", "gateways", "listenersets", "httproutes", "referencegrants"),
      { apiGroups: [GROUP], resources: ["httproutes"], verbs: ["get"] },
    );
  });
  afterAll(() => kubernetes?.stop());

  test("one object reads as a watcher has it, is missing, or is forbidden", async () => {
    const { kubeconfig } = kubernetes.restricted;
    await kubernetes.apply(route("shop"));
    const { seen } = follow({ kubeconfig });
    await seen.listed();
    const watched = seen.held.get("HTTPRoute/default/shop");

    expect(await readObject({ kubeconfig }, watched.ref)).toEqual(watched);
    expect(await readObject({ kubeconfig }, { ...watched.ref, name: "none" })).toBeUndefined();
    await expect(readObject({ kubeconfig }, { ...watched.ref, kind: "Secret" })).rejects.toThrow("403");
  });

  test("the kinds that it can do without are unknown while forbidden, and read once they are allowed", async () => {
    await kubernetes.apply(manifests.caBundle("ca", "certificate"));
    const { seen } = follow({ kubeconfig: kubernetes.restricted.kubeconfig, watchSeconds: 1 });
    await seen.listed();
    const unreadable = () => seen.calls.at(-1).unreadableKinds;
    expect(unreadable()).toEqual([
      "ConfigMap",
      "BackendTLSPolicy",
      "GRPCRoute",
      "TLSRoute",
      "TCPRoute",
      "UDPRoute",
    ]);
    expect(seen.logged).toContain("allow list and watch on configmaps");

    await grant("ClusterRole", { name: "later" }, reading("", "configmaps"), reading(GROUP, "*"));
    await seen.sees("+ConfigMap/default/ca");
    await eventually(() => expect(unreadable()).toEqual([]));

    await grant("ClusterRole", { name: "later" }, reading(GROUP, "*"));
    await eventually(() => expect(unreadable()).toEqual(["ConfigMap"]));
    expect(seen.deletions).toEqual([]);
  });

  test("cert-manager's objects are read as none when that is forbidden", async () => {
    await kubernetes.installCrds([manifests.schemalessCrd("cert-manager.io/v1", "Certificate")]);
    await kubernetes.apply(manifests.certManagerCertificate("shop", { secretName: "shop" }));
    const { seen } = follow({ kubeconfig: kubernetes.restricted.kubeconfig });
    await seen.listed();
    expect(seen.held.has("Certificate/default/shop")).toBe(false);
    expect(seen.logged).toMatch(/no advice on it is given.*403/);
  });

  test("without the right to a Lease the delay is unmeasured, which is said once, and watching goes on", async () => {
    const { seen, source, proxy } = await followThroughProxy(
      kubernetes,
      { probeMs: 2 },
      kubernetes.restricted.token,
    );
    await eventually(() => expect(proxy.watches("leases").length).toBeGreaterThan(2));
    await kubernetes.apply(route("later"));
    await seen.sees("+HTTPRoute/default/later");
    expect(seen.logged.match(/the watch delay is not measured/g)).toHaveLength(1);
    expect(source.watchDelay()).toBeUndefined();
  });

  test("any number of watchers measure their delay on one Lease, in the kubeconfig's namespace", async () => {
    await kubernetes.apply(manifests.namespace("system"));
    const leases = {
      apiGroups: ["coordination.k8s.io"],
      resources: ["leases"],
      resourceNames: ["chancery-watch-delay"],
    };
    await grant(
      "Role",
      { namespace: "system", name: "probe" },
      { ...leases, verbs: ["watch", "create", "patch"] },
    );
    const kubeconfig = kubernetes.writeKubeconfig({ token: kubernetes.restricted.token });
    writeFileSync(
      kubeconfig,
      readFileSync(kubeconfig, "utf8").replace('"context":{', '$&"namespace":"system",'),
    );

    for (const { source } of [follow({ kubeconfig, probeMs: 50 }), follow({ kubeconfig, probeMs: 50 })]) {
      await eventually(() => expect(source.watchDelay()).toBeGreaterThan(0));
    }
    const { body } = await kubernetes.request("GET", "/apis/coordination.k8s.io/v1/namespaces/system/leases");
    expect(JSON.parse(body).items).toHaveLength(1);
  });

  test("the measured delay includes the time that an event is held up", async () => {
    const { source, proxy } = await followThroughProxy(kubernetes, { probeMs: 50 });
    proxy.fault = ({ resource, response }) => {
      if (resource !== "leases") return;
      const write = response.write.bind(response);
      response.write = (chunk) => Boolean(setTimeout(write, 700, chunk));
    };
    await eventually(() => expect(proxy.openWatches("leases")).toHaveLength(1));
    proxy.cut();
    await eventually(() => expect(source.watchDelay()).toBeGreaterThan(690));
  });
});

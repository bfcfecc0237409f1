import { CATALOG, GATEWAY_GROUP, KINDS } from "@chancery/model";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  eventually,
  gatewayApiCrds,
  type Kubernetes,
  manifests,
  startKubernetes,
} from "../../../../test/kit/index.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { followThroughProxy, route } from "../testing/cluster.ts";
import { answer } from "../testing/faulty-proxy.ts";

const RBAC = "rbac.authorization.k8s.io";
const crdOf = (plural: string) =>
  gatewayApiCrds().filter(({ metadata }) => metadata.name.startsWith(`${plural}.`));

/** As another release of the Gateway API would install it, in one version and with any fields. */
function gatewayApiCrd(name: string, kind: string, plural: string) {
  const [crd] = crdOf(plural);
  const openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  const versions = [{ name, served: true, storage: true, schema: { openAPIV3Schema } }];
  return { ...crd, spec: { group: GATEWAY_GROUP, scope: "Namespaced", names: { kind, plural }, versions } };
}

suite("a Kubernetes source, where only some CRDs are installed", ["kubernetes"], () => {
  let kubernetes: Kubernetes;
  beforeAll(async () => {
    kubernetes = await startKubernetes({ crds: false });
    const apiGroups = ["", "discovery.k8s.io", "gateway.networking.k8s.io"];
    const reader = { apiVersion: `${RBAC}/v1`, metadata: { name: "reader" } };
    await kubernetes.apply(
      { ...reader, kind: "ClusterRole", rules: [{ apiGroups, resources: ["*"], verbs: ["list", "watch"] }] },
      {
        ...reader,
        kind: "ClusterRoleBinding",
        roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "reader" },
        subjects: [{ kind: "User", name: kubernetes.restricted.user }],
      },
    );
  });
  afterAll(() => kubernetes.stop());

  test("is ready, says what is absent, and picks a kind up when its CRD appears", async () => {
    const { seen } = await followThroughProxy(kubernetes);
    expect(seen.logged).toMatch(/"kind":"HTTPRoute".*the CRD is not installed/);

    const absent = () => seen.calls.at(-1)?.absentKinds;
    expect(absent()).toEqual(KINDS.filter((kind) => CATALOG[kind].group === GATEWAY_GROUP));

    await kubernetes.installCrds(crdOf("httproutes"));
    await eventually(() => expect(absent()).not.toContain("HTTPRoute"));
    await kubernetes.apply(route("only"));
    await seen.sees("+HTTPRoute/default/only");
    await kubernetes.delete(route("only"));
    await seen.sees("-HTTPRoute/default/only");
  });

  describe.each(["may", "may not"])("if it %s read CRDs", (right) => {
    test.each([404, 500, 403])("takes %i from a server that is not ready for no deletion", async (code) => {
      await kubernetes.installCrds(crdOf("httproutes"));
      await kubernetes.apply(route("kept"));
      const { token } = right === "may" ? kubernetes : kubernetes.restricted;
      const { seen, proxy } = await followThroughProxy(kubernetes, {}, token);

      proxy.fault = ({ url, isWatch, response }) => {
        if (url.pathname === "/readyz") return answer(response, 500);
        return url.pathname.startsWith("/apis/gateway.") && answer(response, isWatch ? 404 : code);
      };
      proxy.cut();
      await eventually(() =>
        expect(seen.logged.match(/"HTTPRoute".*cannot follow/g)?.length).toBeGreaterThan(4),
      );

      proxy.fault = undefined;
      await kubernetes.apply(route("later"));
      await seen.sees("+HTTPRoute/default/later");
      expect(seen.history).toEqual(["+HTTPRoute/default/later"]);
      await kubernetes.delete(route("later"));
    });
  });

  test("reads a route that is served only as v1alpha2, and refuses a field that it does not know", async () => {
    const { seen } = await followThroughProxy(kubernetes);
    await kubernetes.installCrds([gatewayApiCrd("v1alpha2", "TCPRoute", "tcproutes")]);
    const old = (name: string, spec = {}) => ({
      ...manifests.tcpRoute(name, { gateway: "web", backend: "db", ...spec }),
      apiVersion: `${GATEWAY_GROUP}/v1alpha2`,
    });
    await kubernetes.apply(old("db"), old("fenced", { allowedSources: ["10.0.0.0/8"] }));
    await seen.holds("TCPRoute/default/db", {
      object: { spec: { rules: [{ backendRefs: [{ name: "db" }] }] } },
    });
    await seen.holds("TCPRoute/default/fenced", {
      refusal: { field: "spec.allowedSources", message: expect.stringContaining("upgrade Chancery") },
    });
  });

  test("goes on without a later kind that is served only in a version that it does not know", async () => {
    await kubernetes.installCrds([gatewayApiCrd("v1alpha2", "BackendTLSPolicy", "backendtlspolicies")]);
    const { seen } = await followThroughProxy(kubernetes);
    expect(seen.calls[0]?.unreadableKinds).toEqual(["BackendTLSPolicy"]);
  });

  test("falls back to an older version of a kind", async () => {
    const crds = crdOf("referencegrants");
    for (const { spec } of crds) {
      for (const version of (spec as { versions: { name: string; served: boolean }[] }).versions) {
        version.served = version.name === "v1beta1";
      }
    }
    await kubernetes.installCrds(crds);
    const { proxy } = await followThroughProxy(kubernetes);
    expect(proxy.lists("referencegrants")[0]?.url.pathname).toContain("/v1beta1/");
  });
});

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually, gatewayApiCrds, type Kubernetes, startKubernetes } from "../../../../test/kit/index.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { followThroughProxy, route } from "../testing/cluster.ts";
import { answer } from "../testing/faulty-proxy.ts";

const RBAC = "rbac.authorization.k8s.io";
const crdOf = (plural: string) =>
  gatewayApiCrds().filter(({ metadata }) => metadata.name.startsWith(`${plural}.`));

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

  test("is ready with nothing to report, and picks a kind up when its CRD appears", async () => {
    const { seen } = await followThroughProxy(kubernetes);
    expect(seen.logged).toMatch(/"kind":"HTTPRoute".*the CRD is not installed/);

    await kubernetes.installCrds(crdOf("httproutes"));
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

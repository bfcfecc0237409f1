import { migrate } from "@chancery/nginx";
import { expect, test } from "vitest";
import { manifests } from "../../../../test/kit/index.ts";
import { certManager, ENVOY, HOST, holding, ingress, NGINX } from "./testing/objects.ts";
import { HOUR, World } from "./testing/world.ts";

const [BARE, ALIAS] = ["bare.example.test", "store.example.test"];
const OPTIONS = {
  namespace: "default",
  gatewayClass: "chancery",
  gatewayNamespace: "gateways",
  configMap: "system/nginx",
};

/** With the statuses that the operator would write. */
function accepted({ kind, metadata, spec, ...rest }) {
  const { CONTROLLER_NAME: controllerName } = manifests;
  const parents = spec?.parentRefs?.map((parentRef) => ({
    parentRef,
    controllerName,
    ...holding("Accepted"),
  }));
  const status = { ...holding("Accepted", "Ready"), parents, addresses: [{ value: ENVOY }] };
  return { ...rest, kind, metadata: { namespace: "", ...metadata }, spec, status };
}

function whole({ spec, ...rest }) {
  const backend = { service: { name: "app", port: { number: 80 } } };
  const rules = spec.rules.map(({ host }) => ({
    host,
    http: { paths: [{ path: "/", pathType: "Prefix", backend }] },
  }));
  return { ...rest, apiVersion: "networking.k8s.io/v1", spec: { ...spec, rules } };
}

test("what `chancery migrate` writes meets every prerequisite", async () => {
  const world = new World();
  const { cluster } = world;
  cluster.remove("Gateway", "web");
  cluster.remove("HTTPRoute", "shop");
  cluster.patch("ConfigMap", "nginx", { data: { "use-proxy-protocol": "true" } });
  const annotations = { "cert-manager.io/cluster-issuer": "acme" };
  const aliased = { "nginx.ingress.kubernetes.io/server-alias": ALIAS };
  cluster.put(
    whole(ingress("shop", [HOST], { annotations })),
    whole(ingress("bare", [BARE], { secretName: "", annotations: aliased })),
  );
  cluster.put(...certManager(cluster.find("Ingress", "shop").metadata.uid));
  cluster.remove("ClusterIssuer", "acme-gateway");
  world.zone.set(`*.example.test 60 A ${NGINX}`);

  const input = [
    ...cluster.all("Ingress"),
    manifests.service("app"),
    { ...cluster.find("ConfigMap", "nginx"), apiVersion: "v1" },
    { ...cluster.find("ClusterIssuer", "acme"), apiVersion: "cert-manager.io/v1" },
  ];
  cluster.put(...migrate(input, OPTIONS).manifests.map(accepted));
  await world.start({ ingresses: ["shop", "bare"] });
  expect([...world.findings("fail"), ...world.findings("warn")]).toEqual([]);
  expect(world.status.hosts.map(({ name }) => name)).toEqual([BARE, HOST, ALIAS]);
  expect(world.status.handovers).toMatchObject([
    { heir: { kind: "Gateway" }, successor: { name: "acme-gateway" } },
  ]);
  await world.wait(HOUR);
  expect(await world.issue()).toBe("Completed");
  expect(
    cluster
      .all("HTTPRoute")
      .filter(
        ({ metadata }) =>
          metadata.namespace === "default" && JSON.stringify(metadata).includes("chancery-cutover"),
      ),
  ).toEqual([]);
});

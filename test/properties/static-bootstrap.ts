import { describeResource, renderBootstrap } from "@chancery/envoy";
import type { RenderedResource, ResourceType } from "@chancery/xds";
import { htpasswd, keySet, signer } from "../e2e/credentials.ts";
import type { Json } from "../kit/index.ts";

/** By field, what stands in for the credentials that an edge would fill in. */
const CREDENTIALS: Record<string, string> = {
  users: htpasswd({ ada: "lovelace" }),
  local_jwks: keySet(signer("ES256")),
};

/** A proxy's own bootstrap, with a fleet's resources written into it in place of their subscriptions. */
export function staticBootstrap(
  resources: readonly RenderedResource[],
  keyFor: (chain: string) => string | undefined,
): string {
  const all = (type: ResourceType): Json[] =>
    resources.filter((one) => one.type === type).map(describeResource);
  function named(type: ResourceType, name: string): Json {
    const found = resources.find((one) => one.type === type && one.name === name);
    if (!found) throw new Error(`The fleet lacks the ${type} ${name}`);
    return describeResource(found);
  }

  function inlined(field: string, value: Json): Json {
    if (value?.inline_string === "[redacted]" && CREDENTIALS[field])
      return { inline_string: CREDENTIALS[field] };
    if (value?.rds) {
      // Over RDS, Envoy does not check that a route's clusters exist either.
      const route_config = { ...named("routes", value.rds.route_config_name), validate_clusters: false };
      return { ...value, rds: undefined, route_config };
    }
    if (value?.eds_cluster_config) {
      return {
        ...value,
        type: "STATIC",
        eds_cluster_config: undefined,
        load_assignment: named("endpoints", value.name),
      };
    }
    if (value?.private_key)
      return { ...value, private_key: { inline_string: keyFor(value.certificate_chain.inline_string) } };
    return value?.sds_config ? { name: value.name } : value;
  }

  const own: Json = renderBootstrap({
    fleet: "any",
    nodeId: "any",
    xds: { host: "127.0.0.1", port: 1 },
    adminPort: 0,
  });
  const static_resources = { listeners: all("listener"), clusters: all("cluster"), secrets: all("secret") };
  return JSON.stringify({ ...own, dynamic_resources: undefined, static_resources }, inlined);
}

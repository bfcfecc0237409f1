import {
  renderChain,
  renderCluster,
  renderEndpoints,
  renderListener,
  renderRouteTable,
  renderSecret,
  renderSection,
  renderVirtualHost,
} from "@chancery/envoy";
import type { Entry, Store } from "@chancery/store";
import { type RenderedResource, resourceKey } from "@chancery/xds";
import { BUILDERS, type FleetPlan, type HostPlan, hexOf, keyOf } from "./hub-plan.ts";

const siteOf = (host: HostPlan) => ({
  ...host,
  port: 443,
  protocol: "HTTPS",
  secure: true,
  served: true,
  secrets: [{ ...host, kind: "Secret" as const }],
  parent: `${host.cluster}/Gateway/ingress/${host.fleet.split(".").at(-1)}`,
  listener: host.name,
});

/** Each edition has another timeout and one more endpoint. */
function resourcesOf(host: HostPlan, edition: number): RenderedResource[] {
  const site = siteOf(host);
  const backend = {
    namespace: host.namespace,
    name: host.name,
    port: 8080,
    sources: [{ cluster: host.cluster, portName: "" }],
    protocol: "http1" as const,
  };
  const origin = keyOf("HTTPRoute", host);
  const entry = {
    match: {
      path: { type: "PathPrefix" as const, value: "" },
      method: undefined,
      headers: [],
      queryParams: [],
    },
    action: { shares: [{ backend, weight: 1 }], timeoutMs: 10_000 + edition * 5_000 },
    rule: { origin, index: 0 },
  };
  const virtualHost = renderVirtualHost({
    host: { ...site, siteHostname: site.hostname },
    entries: [entry],
    overruled: [],
    origins: [origin],
  });
  const endpoints = Array.from({ length: 2 + edition }, (_, at) => ({
    address: `10.4.0.${10 + at}`,
    port: 8080,
  }));
  const secret = {
    certificate: {
      chain: `-----BEGIN CERTIFICATE-----\n${hexOf(host.hostname, 64)}\n-----END CERTIFICATE-----\n`,
    },
    sealedKey: { keyId: "seal-key-id", jwe: "sealed.private.key" },
  } as Parameters<typeof renderSecret>[1];
  return [
    renderRouteTable([renderSection(site, [virtualHost], [])]) ?? [],
    renderCluster(backend),
    renderEndpoints(backend, {
      localities: [{ cluster: host.cluster, endpoints }],
      origins: [keyOf("EndpointSlice", host)],
    }),
    renderSecret({ ...host, kind: "Secret" }, secret),
  ].flat();
}

export function entryOf(rendered: RenderedResource, revision: number): [string, Entry] {
  const { body, dependsOn, origins, sealedKey } = rendered;
  const id = hexOf(Buffer.from(body).toString("latin1"), 16);
  return [
    resourceKey(rendered),
    { version: `${revision}-${id}`, id, resource: { body, dependsOn, origins, sealedKey } },
  ];
}

export const versionsAt = (revision: number): Record<string, string> =>
  Object.fromEntries(
    ["secret", "cluster", "endpoints", "listener", "routes"].map((type) => [
      type,
      `${revision}-${hexOf(type + revision, 16)}`,
    ]),
  );

/** Commits all the hosts at the first revision, and an edit to the first host at each later one. */
export async function commitFleet(
  { snapshots }: Store,
  { name, cluster }: FleetPlan,
  hosts: readonly HostPlan[],
  revisions: readonly number[],
): Promise<void> {
  const [edited, ...others] = hosts;
  if (!edited) return;
  const owner = BUILDERS[0] ?? "";
  const listener = renderListener(
    [renderChain(siteOf(edited)), ...others.map((host) => renderChain(siteOf(host)))],
    "0.0.0.0",
  );
  for (const [edition, revision] of revisions.entries()) {
    const resources =
      edition === 0
        ? [listener, ...hosts.flatMap((host) => resourcesOf(host, 0))]
        : resourcesOf(edited, edition).filter(({ type }) => type === "routes" || type === "endpoints");
    const traceparent = `00-${hexOf(`${name} ${edition}`, 32)}-${hexOf(name, 16)}-01`;
    const cause = {
      object: keyOf("HTTPRoute", edited),
      hash: "",
      traceparent,
      observedAt: revision,
      publishedAt: revision,
      receivedAt: revision,
    };
    const commit = {
      revision,
      positions: { [cluster]: { epoch: 1, sequence: edition } },
      typeVersions: versionsAt(revision),
      causes: edition === 0 ? [] : [cause],
      traceparent,
      builtAt: revision,
    };
    const changes = new Map(resources.map((resource) => entryOf(resource, revision)));
    await snapshots.claim(name, owner, 60_000);
    await snapshots.commit(name, { owner, previous: revisions[edition - 1] ?? 0, commit, changes });
  }
}

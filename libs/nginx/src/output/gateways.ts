// A Gateway for each Ingress that gives hosts their certificate, beside that Secret.
import { type Name, pathOf } from "../input/parse.ts";
import { groupedBy, inBatches } from "../order.ts";
import { EVERY_HOST, type PassthroughServer, type Server } from "../servers/server.ts";
import type { GlobalSettings } from "../settings/global.ts";
import type { Foundation, Parent } from "./foundation.ts";
import { type Manifests, shortened } from "./manifests.ts";

const MOST_LISTENERS = 64;

interface Listener {
  readonly hostname: string;
  readonly ingress: Name;
  /** With none, TLS is passed through. */
  readonly secret?: Name | undefined;
  /** The ConfigMap of the clients' CA. */
  readonly authority?: Name | undefined;
  /** Those of its routes. */
  readonly namespaces: readonly string[];
}

const nameOf = ({ hostname }: Listener): string =>
  shortened(hostname.startsWith("*.") ? `wildcard-${hostname.slice(2)}` : `tls-${hostname}`, 253);

export const isUnder = (hostname: string, wildcard: string): boolean =>
  wildcard.startsWith("*.") && hostname !== wildcard && hostname.endsWith(wildcard.slice(1));

function listenersOf(
  servers: readonly Server[],
  passthroughs: readonly PassthroughServer[],
  { defaultCertificate }: Foundation,
): Listener[] {
  const needsOne = ({ certificate, clientAuthority }: Server) => certificate ?? clientAuthority;
  const wildcards = [...servers.filter(needsOne), ...passthroughs].filter(({ hostname }) =>
    hostname.startsWith("*."),
  );

  const ending = servers.flatMap((server): Listener[] => {
    const { hostname, locations, clientAuthority } = server;
    // A wildcard's listener would take the name from the shared one.
    const wider = wildcards.filter((wildcard) => isUnder(hostname, wildcard.hostname));
    if (hostname === EVERY_HOST || (!needsOne(server) && wider.length === 0)) return [];

    const parent = wider.find((wildcard) => wildcard.hostname === hostname.replace(/^[^.]+/, "*"));
    const certificate =
      server.certificate ?? (parent && "certificate" in parent ? parent.certificate : undefined);
    const { ingress = server.ingress, secret = defaultCertificate } = certificate ?? {};
    const owners = [
      server.ingress,
      ...(server.appRoot ? [server.appRoot.ingress] : []),
      ...locations.map(({ ingress }) => ingress),
    ];
    return [
      {
        hostname,
        ingress,
        secret,
        authority: clientAuthority,
        namespaces: owners.map(({ namespace }) => namespace),
      },
    ];
  });
  return [
    ...ending,
    ...passthroughs.map(({ hostname, ingress }) => ({ hostname, ingress, namespaces: [ingress.namespace] })),
  ];
}

function allowedRoutes({ ingress, namespaces }: Listener) {
  const values = [...new Set(namespaces)].sort();
  if (values.every((namespace) => namespace === ingress.namespace)) return undefined;
  const selector = { matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "In", values }] };
  return { allowedRoutes: { namespaces: { from: "Selector", selector } } };
}

/** Gives the listener on port 443 of each host that has one of its own. */
export function writeGateways(
  { servers, passthroughs }: { servers: readonly Server[]; passthroughs: readonly PassthroughServer[] },
  foundation: Foundation,
  global: GlobalSettings,
  out: Manifests,
): Map<string, Parent> {
  const parents = new Map<string, Parent>();
  // Client certificates are a setting of the whole Gateway.
  const groups = groupedBy(
    listenersOf(servers, passthroughs, foundation),
    ({ ingress, authority }) => `${pathOf(ingress)} ${authority && pathOf(authority)}`,
  );
  for (const group of groups) {
    const [{ ingress, authority, secret: endsTls }] = group;
    const from = { kind: "Gateway", namespace: ingress.namespace } as const;
    const caCertificateRefs = authority && [
      { group: "", kind: "ConfigMap", ...out.refer(from, "ConfigMap", authority) },
    ];

    for (const batch of inBatches(group, MOST_LISTENERS)) {
      const listeners = batch.map((listener) => ({
        name: nameOf(listener),
        hostname: listener.hostname,
        port: 443,
        ...(listener.secret
          ? { protocol: "HTTPS", tls: { certificateRefs: [out.refer(from, "Secret", listener.secret)] } }
          : { protocol: "TLS", tls: { mode: "Passthrough" } }),
        ...allowedRoutes(listener),
      }));
      const tls = caCertificateRefs && { frontend: { default: { validation: { caCertificateRefs } } } };
      const spec = { gatewayClassName: foundation.gatewayClass, ...(tls && { tls }), listeners };
      const gateway = out.add({ ...from, name: ingress.name, ingress, spec });

      const { proxyProtocol } = global.connections;
      out.addPolicy(
        [gateway],
        endsTls ? { ...global.connections, ...global.tls } : { ...(proxyProtocol && { proxyProtocol }) },
        ingress,
      );
      for (const listener of batch)
        parents.set(listener.hostname, { ...gateway, sectionName: nameOf(listener) });
    }
  }
  return parents;
}

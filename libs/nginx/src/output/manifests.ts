import { hashOf } from "@chancery/model";
import { type Name, pathOf } from "../input/parse.ts";
import { DNS_CONTROLLER, INGRESS_ANNOTATION, MIGRATED_FROM } from "../marks.ts";
import { groupedBy, inBatches, sortedBy } from "../order.ts";
import type { Policy } from "../settings/policy.ts";

export const GATEWAY_GROUP = "gateway.networking.k8s.io";

/** In the order in which they are applied, so that nothing is served before its policy is there. */
const API_VERSIONS = {
  Namespace: "v1",
  Fleet: "chancery.dev/v1alpha1",
  GatewayClass: `${GATEWAY_GROUP}/v1`,
  TLSCertificate: "chancery.dev/v1alpha1",
  ReferenceGrant: `${GATEWAY_GROUP}/v1`,
  BackendTLSPolicy: `${GATEWAY_GROUP}/v1`,
  TrafficPolicy: "chancery.dev/v1alpha1",
  Gateway: `${GATEWAY_GROUP}/v1`,
  HTTPRoute: `${GATEWAY_GROUP}/v1`,
  TLSRoute: `${GATEWAY_GROUP}/v1`,
  TCPRoute: `${GATEWAY_GROUP}/v1`,
  UDPRoute: `${GATEWAY_GROUP}/v1`,
  ClusterIssuer: "cert-manager.io/v1",
  Issuer: "cert-manager.io/v1",
};

export type Kind = keyof typeof API_VERSIONS;

export interface Manifest {
  readonly apiVersion: string;
  readonly kind: Kind;
  readonly metadata: {
    readonly name: string;
    readonly namespace?: string;
    readonly labels: Readonly<Record<string, string>>;
    readonly annotations?: Readonly<Record<string, string>>;
  };
  readonly spec?: object;
}

export interface Ref extends Name {
  readonly kind: Kind;
}

interface Draft extends Ref {
  /** The Ingress that it comes from. */
  readonly ingress?: Name | undefined;
  readonly annotations?: Readonly<Record<string, string>> | undefined;
  readonly spec?: object;
}

const MOST_TARGETS = 16;

/** A name within the limit, which still differs from that of any other text. */
export function shortened(name: string, limit = 63): string {
  if (name.length <= limit) return name;
  return `${name.slice(0, limit - 9).replace(/[.-]+$/, "")}-${hashOf(name).slice(0, 8)}`;
}

/** Gathers the output, and gives each object a name of its own. */
export class Manifests {
  readonly #objects = new Map<string, Manifest>();
  readonly #grants = new Map<
    string,
    { from: Pick<Ref, "kind" | "namespace">; to: Name & { kind: string } }
  >();

  add({ kind, namespace, name: wanted, ingress, annotations: own, spec }: Draft): Ref {
    let name = shortened(wanted);
    const keyOf = () => `${kind} ${pathOf({ namespace, name })}`;
    for (let copy = 2; this.#objects.has(keyOf()); copy++) name = shortened(`${wanted}-${copy}`);

    const annotations = {
      ...(ingress && { [INGRESS_ANNOTATION]: pathOf(ingress) }),
      ...(kind.endsWith("Route") && DNS_CONTROLLER),
      ...own,
    };
    const metadata = {
      name,
      ...(namespace && { namespace }),
      labels: { [MIGRATED_FROM]: "ingress-nginx" },
      ...(Object.keys(annotations).length > 0 && { annotations }),
    };
    this.#objects.set(keyOf(), { apiVersion: API_VERSIONS[kind], kind, metadata, ...(spec && { spec }) });
    return { kind, namespace, name };
  }

  /** A policy takes the name of its first target. The targets share a namespace. */
  addPolicy(targets: readonly Ref[], policy: Policy, ingress: Name | undefined): void {
    for (const batch of Object.keys(policy).length > 0 ? inBatches(targets, MOST_TARGETS) : []) {
      const [{ kind, namespace, name }] = batch as [Ref];
      const targetRefs = batch.map(({ kind, name }) => ({ group: GATEWAY_GROUP, kind, name }));
      const wanted = kind === "Gateway" ? `${name}-gateway` : name;
      this.add({ kind: "TrafficPolicy", namespace, name: wanted, ingress, spec: { targetRefs, ...policy } });
    }
  }

  /** Gives the name as `from` writes it, and the grant that it needs across namespaces. */
  refer(
    from: Pick<Ref, "kind" | "namespace">,
    kind: string,
    { namespace, name }: Name,
  ): { name: string; namespace?: string } {
    if (from.namespace === namespace) return { name };
    const grant = { from: { kind: from.kind, namespace: from.namespace }, to: { kind, namespace, name } };
    this.#grants.set(JSON.stringify(grant), grant);
    return { name, namespace };
  }

  finish(): Manifest[] {
    const grants = sortedBy(this.#grants, ([key]) => key).map(([, grant]) => grant);
    for (const same of groupedBy(grants, ({ from, to }) => `${from.namespace} ${to.kind} ${pathOf(to)}`)) {
      const [{ from, to }] = same;
      const spec = {
        from: same.map(({ from }) => ({ group: API_VERSIONS[from.kind].split("/")[0], ...from })),
        to: [{ group: "", kind: to.kind, name: to.name }],
      };
      this.add({
        kind: "ReferenceGrant",
        namespace: to.namespace,
        name: `${to.name}-for-${from.namespace}`,
        spec,
      });
    }
    const kinds = Object.keys(API_VERSIONS);
    return sortedBy(this.#objects, ([key]) => key)
      .map(([, object]) => object)
      .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  }
}

import { publicRoots } from "@chancery/certs";
import type { Collection, Filing } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  hashOf,
  resolveReference,
  type WrittenReference,
} from "@chancery/model";
import { type Problem, problem, refusalText } from "../problem.ts";
import { type ClusterRecord, type Grants, missingGrant, objectAt, type Records } from "../records.ts";

/** Whose signature makes a peer's certificate good. It names ConfigMaps, so no rotation of theirs changes it. */
export interface Trust {
  /** Sorted, and all in one cluster. None stands for the public roots. */
  readonly bundles: readonly ClusterObjectRef[];
}

export const PUBLIC_TRUST: Trust = { bundles: [] };

const LONGEST_BUNDLE_LIST = 200;

/** No Kubernetes name holds a plus. */
export function trustKey({ bundles }: Trust): string {
  const [first] = bundles;
  if (!first) return "public/roots/mozilla";
  const names = bundles.map(({ namespace, name }) => `${namespace}/${name}`).join("+");
  return `${first.cluster}/${names.length > LONGEST_BUNDLE_LIST ? `+/${hashOf(names)}` : names}`;
}

/** What a referrer needs to know of a ConfigMap. A rotation changes none of it, and so stops here. */
export interface BundleHealth {
  readonly usable: boolean;
  readonly fault: string | undefined;
}

export function bundleHealthOf({ ref, object, refusal }: ClusterRecord): BundleHealth | undefined {
  if (ref.kind !== "ConfigMap") return undefined;
  const usable = object?.kind === "ConfigMap" && object.certificates.length > 0;
  if (!refusal)
    return { usable, fault: usable ? undefined : "has nothing under ca.crt; put the CA's PEM there" };
  const outcome = usable ? "is used in its last good form" : "was refused";
  return { usable, fault: `${outcome}: ${refusalText(refusal)}` };
}

export interface TrustSources {
  readonly bundleHealth: Collection<BundleHealth>;
  readonly grants: Grants;
}

export interface ResolvedTrust {
  /** Undefined if no reference leads to a usable CA. */
  readonly trust: Trust | undefined;
  readonly problems: readonly Problem[];
}

/** A bundle that is missing or broken stays in the trust and adds nothing to it, so that it renames nothing. */
export function resolveTrust(
  references: readonly WrittenReference[],
  field: string,
  owner: ClusterObjectRef,
  sources: TrustSources,
): ResolvedTrust {
  const resolved = references.map((one, index) => resolveBundle(one, `${field}[${index}]`, owner, sources));
  const byKey = new Map(resolved.flatMap(({ bundle }) => (bundle ? [[clusterKeyOf(bundle), bundle]] : [])));
  const bundles = [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, bundle]) => bundle);
  return {
    trust: resolved.some(({ usable }) => usable) ? { bundles } : undefined,
    problems: resolved.flatMap(({ problem }) => problem ?? []),
  };
}

function resolveBundle(
  reference: WrittenReference,
  field: string,
  owner: ClusterObjectRef,
  { bundleHealth, grants }: TrustSources,
): { bundle?: ClusterObjectRef; usable?: boolean; problem: Problem | undefined } {
  const target = resolveReference(reference, "ConfigMap", owner.namespace);
  if (!target) {
    const text = `kind ${reference.kind} of group "${reference.group}" holds no CA bundle; write kind ConfigMap and group ""`;
    return { problem: problem("InvalidKind", field, text) };
  }
  const forbidden = missingGrant(owner, target, field, grants);
  if (forbidden) return { problem: forbidden };

  const bundle = { cluster: owner.cluster, ...target };
  const { usable, fault } = bundleHealth.get(clusterKeyOf(bundle)) ?? {
    usable: false,
    fault: "does not exist; create it, or correct the name",
  };
  const text = `${describeRef(bundle)} ${fault}`;
  return { bundle, usable, problem: fault ? problem("InvalidCACertificateRef", field, text) : undefined };
}

/** As PEM, each once. */
export function authoritiesOf({ bundles }: Trust, records: Records): string[] {
  if (bundles.length === 0) return publicRoots();
  const each = bundles.map((ref) => objectAt(records, { ...ref, kind: "ConfigMap" })?.certificates ?? []);
  return [...new Set(each.flat())];
}

export interface TrustUse {
  readonly fleet: string;
  readonly trust: Trust;
}

export const trustsByFleet = (fleet: string, trusts: readonly Trust[]): Filing<TrustUse>[] =>
  trusts.map((trust) => [`${fleet}/${trustKey(trust)}`, { fleet, trust }]);

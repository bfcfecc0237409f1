import type { Collection, Filing } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  type Kind,
  mayRefer,
  type ObjectOfKind,
  type PublishedObject,
  type ReferenceGrant,
  type Referent,
  type Refusal,
} from "@chancery/model";
import type { Problem } from "./problem.ts";

/** All that is known of one object of one cluster. Beside a refusal, the object is a stand-in that is served. */
export interface ClusterRecord {
  readonly ref: ClusterObjectRef;
  readonly object: PublishedObject | undefined;
  readonly refusal: Refusal | undefined;
}

/** By `clusterKeyOf`. */
export type Records = Collection<ClusterRecord>;

/** By cluster and namespace. */
export type Grants = Collection<readonly ReferenceGrant[]>;

export function objectAt<K extends Kind>(
  records: Records,
  ref: ClusterObjectRef & { readonly kind: K },
): ObjectOfKind<K> | undefined {
  const object = records.get(clusterKeyOf(ref))?.object;
  return object?.kind === ref.kind ? (object as ObjectOfKind<K>) : undefined;
}

export const grantByNamespace = ({ ref, object }: ClusterRecord): Filing<ReferenceGrant>[] =>
  object?.kind === "ReferenceGrant" ? [[`${ref.cluster}/${ref.namespace}`, object]] : [];

/** Says nothing of whether the target exists, which is not the referrer's to know. */
export function missingGrant(
  from: ClusterObjectRef,
  to: Referent,
  field: string,
  grants: Grants,
): Problem | undefined {
  if (mayRefer(from, to, (namespace) => grants.get(`${from.cluster}/${namespace}`) ?? [])) return undefined;
  return {
    reason: "RefNotPermitted",
    message:
      `${field}: ${describeRef(to)} is in another namespace; add a ReferenceGrant in ${to.namespace}` +
      ` from kind ${from.kind} in ${from.namespace} to kind ${to.kind}`,
  };
}

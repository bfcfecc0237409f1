import { RESOURCE_TYPES, type ResourceType } from "./resource-types.ts";
import type { Slot } from "./slots.ts";

export interface ResourceRef {
  readonly type: ResourceType;
  readonly name: string;
}

/** One cluster's share of a pooled endpoint set. Each part is an encoded ClusterLoadAssignment with one locality. */
export interface Locality {
  readonly cluster: string;
  /** At priority 0. */
  readonly near: Uint8Array;
  /** At priority 1. */
  readonly far: Uint8Array;
}

/** One resource as the builder renders it. */
export interface RenderedResource extends ResourceRef {
  /** The encoded Envoy message. A secret's lacks its private key. */
  readonly body: Uint8Array;
  /** The `resourceKey` of each resource that this one names, sorted. */
  readonly dependsOn: readonly string[];
  /** The `clusterKeyOf` of each object that it came from, sorted. */
  readonly origins: readonly string[];
  readonly sealedKey?: { readonly keyId: string; readonly jwe: string };
  /** Of a route table: the credentials that `body` has blanks for, sorted by id. */
  readonly slots?: readonly Slot[];
  /** Of endpoints pooled from several clusters. `body` is then all the near parts joined, so its hash covers them. */
  readonly localities?: readonly Locality[];
}

export const resourceKey = ({ type, name }: ResourceRef): string => `${type}/${name}`;

/** Gives undefined for a type that this release does not know. */
export function parseResourceKey(key: string): ResourceRef | undefined {
  const slash = key.indexOf("/");
  const type = RESOURCE_TYPES.find((known) => known === key.slice(0, slash));
  return type && { type, name: key.slice(slash + 1) };
}

/** Envoy's statistics cut a secret's name at its first dot. No Kubernetes name holds an underscore. */
export const secretName = (secret: { cluster: string; namespace: string; name: string }): string =>
  `${secret.cluster}/${secret.namespace}/${secret.name.replaceAll(".", "_")}`;

/** A secret that a proxy fetches on demand has the name that clients ask for. No other has a dot. */
export const isNamedAfterHost = (secret: string): boolean => secret.includes(".");

/** Starts the name of each secret that is a CA bundle. No cluster's name holds an underscore. */
export const TRUST_PREFIX = "_ca/";

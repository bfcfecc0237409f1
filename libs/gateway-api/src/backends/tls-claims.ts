// Which BackendTLSPolicy governs a port. Routes read only this, so editing a policy touches its clusters and no route.
import type { Collection, Filing, Group } from "@chancery/incremental";
import { type ClusterObjectRef, clusterKeyOf } from "@chancery/model";
import { bySeniority, type Seniority } from "../seniority.ts";
import type { Trust } from "../trust/trust.ts";
import type { Backend } from "./backend.ts";
import type { BackendTls, Target, TlsPolicy } from "./tls-policy.ts";

export interface TlsClaim {
  /** The policy's key. */
  readonly policy: string;
  readonly seniority: Seniority;
  readonly isRejected: boolean;
  /** It, or a claim that it won over, names the ServiceImport. */
  readonly coversImport: boolean;
}

/** The winning claims, by `claimKey`. */
export type TlsClaims = Collection<TlsClaim>;

export const claimKey = ({ service, portName = "" }: Pick<Target, "service" | "portName">): string =>
  `${clusterKeyOf(service)}/${portName}`;

export const tlsClaimsOf = ({ seniority, targets, tls }: TlsPolicy, policy: string): Filing<TlsClaim>[] =>
  targets.map((target) => [
    claimKey(target),
    { policy, seniority, isRejected: !tls, coversImport: target.isImport },
  ]);

/** The oldest wins even if it is rejected: a mistake in it must not hand the port to a laxer one. */
export const winningTlsClaim = (claims: Group<TlsClaim>): TlsClaim => ({
  ...claims.reduce((best, claim) => (bySeniority(claim.seniority, best.seniority) < 0 ? claim : best)),
  coversImport: claims.some(({ coversImport }) => coversImport),
});

/** The claim on the port by name comes before that on the whole Service. */
export const claimsOn = (service: ClusterObjectRef, portName: string, claims: TlsClaims): TlsClaim[] =>
  [portName, undefined].flatMap((portName) => claims.get(claimKey({ service, portName })) ?? []);

/** By cluster, for those of a backend's sources that are under a policy. */
export type TlsByCluster = ReadonlyMap<string, BackendTls>;

export const tlsOf = ({ sources }: Backend, policies: Collection<TlsPolicy>): TlsByCluster =>
  new Map(
    sources.flatMap(({ cluster, policy }) => {
      const tls = policy && policies.get(policy)?.tls;
      return tls ? [[cluster, tls]] : [];
    }),
  );

export const trustsOf = (backend: Backend, policies: Collection<TlsPolicy>): Trust[] =>
  Array.from(tlsOf(backend, policies).values(), ({ trust }) => trust);

// A CA's schedule: trust first, sign later, drop the old root last. All times are in milliseconds since 1970.
import type { Confidential } from "@chancery/model";

export interface Root {
  /** PEM. */
  readonly certificate: string;
  /** Undefined if it was lost. What it signed is still to be trusted. */
  readonly key: Confidential | undefined;
  readonly createdAt: number;
  readonly expiresAt: number;
  /** When the ConfigMap and every member's Secret were first seen to hold it. */
  readonly publishedAt: number | undefined;
}

export type Signer = Root & { readonly key: Confidential };

const canSign = (root: Root): root is Signer => root.key !== undefined;
const halfway = (from: number, to: number): number => (from + to) / 2;

/** No leaf outlives its root, so an expired root vouches for nothing. Roots are always oldest first. */
export const liveAmong = (roots: readonly Root[], now: number): Root[] =>
  roots.filter(({ expiresAt }) => expiresAt > now);

/** A successor is made when a third of a root's lifetime is left. */
export const successorDueAt = (roots: readonly Root[], lifetimeMs: number): number =>
  Math.max(0, ...roots.filter(canSign).map(({ expiresAt }) => expiresAt - lifetimeMs / 3));

/**
 * Clients get half of the time that the old root has left to learn of the new one, and leaves get the other half to
 * move over. A member that cannot be written holds up the rest for a while, and not until the old root expires.
 */
const handoverAt = (old: Root, next: Root): number =>
  halfway(next.publishedAt ?? halfway(next.createdAt, old.expiresAt), old.expiresAt);

/** The oldest root that has not handed over. */
export function signerAmong(roots: readonly Root[], now: number): Signer | undefined {
  return roots.filter(canSign).find((root, index, signers) => {
    const next = signers[index + 1];
    return !next || now < handoverAt(root, next);
  });
}

export const nextChangeAt = (roots: readonly Root[], lifetimeMs: number): number =>
  Math.min(successorDueAt(roots, lifetimeMs), ...roots.map(({ expiresAt }) => expiresAt));

import { type Backend, backendKey, pool, servicePortKey } from "./backend.ts";

/** A share of a rule's requests. The share of the backends that could not be resolved gets 500. */
export interface Share {
  readonly backend?: Backend | undefined;
  readonly weight: number;
}

const WEIGHT_OF_A_CLUSTER = 1_000_000;

/** One share for each backend that gets any requests, and none if no backend does. */
function combined(shares: readonly Share[], keyOf = backendKey): Share[] {
  const byKey = new Map<string | undefined, Share>();
  for (const { backend, weight } of shares) {
    if (weight === 0) continue;
    const key = backend && keyOf(backend);
    const earlier = byKey.get(key);
    byKey.set(key, {
      backend: backend && earlier?.backend ? pool(earlier.backend, backend) : backend,
      weight: weight + (earlier?.weight ?? 0),
    });
  }
  return [...byKey.values()].some(({ backend }) => backend) ? [...byKey.values()] : [];
}

/** Each cluster's shares count as much as another's, and Services of one name become one backend. */
export function acrossClusters(sharesByCluster: readonly (readonly Share[])[]): Share[] {
  const scaled = sharesByCluster.flatMap((shares) => {
    const scale = WEIGHT_OF_A_CLUSTER / shares.reduce((sum, { weight }) => sum + weight, 0);
    return shares.map(({ backend, weight }) => ({ backend, weight: Math.ceil(weight * scale) }));
  });
  return combined(scaled, servicePortKey);
}

/** What a `backendRef` leads to, before it is known which host name a request has. */
export interface Choice {
  /** One for each cluster, oldest first. */
  readonly offers: readonly Backend[];
  readonly weight: number;
}

/** A cluster that is not welcome gets no requests, and has no say in the protocol either. */
export const sharesOf = (choices: readonly Choice[], isWelcome: (cluster: string) => boolean): Share[] =>
  combined(
    choices.map(({ offers, weight }) => {
      const [oldest, ...others] = offers.filter(({ sources }) =>
        sources.every(({ cluster }) => isWelcome(cluster)),
      );
      const backend =
        oldest && pool(oldest, ...others.filter(({ protocol }) => protocol === oldest.protocol));
      return { backend, weight };
    }),
  );

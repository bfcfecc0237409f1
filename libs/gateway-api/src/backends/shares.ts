import { type Backend, backendKey, pool, servicePortKey } from "./backend.ts";

/** A share of a rule's requests. The share of the backends that could not be resolved gets 500. */
export interface Share {
  readonly backend?: Backend | undefined;
  readonly weight: number;
}

const WEIGHT_OF_A_CLUSTER = 1_000_000;

/** One share for each backend that gets any requests, and none if no backend does. */
export function combined(shares: readonly Share[], keyOf = backendKey): Share[] {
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

/** Takes the other clusters' endpoints out of each backend. */
export function confinedTo(
  isWelcome: (cluster: string) => boolean,
  shares: readonly Share[],
): readonly Share[] {
  const sourcesOf = ({ backend }: Share) => backend?.sources ?? [];
  if (shares.flatMap(sourcesOf).every(({ cluster }) => isWelcome(cluster))) return shares;
  return combined(
    shares.map((share) => {
      const sources = sourcesOf(share).filter(({ cluster }) => isWelcome(cluster));
      const backend = share.backend && sources.length > 0 ? { ...share.backend, sources } : undefined;
      return { backend, weight: share.weight };
    }),
  );
}

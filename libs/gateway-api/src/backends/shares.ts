import type { Offers } from "../filters/context.ts";
import type { Filters } from "../filters/filters.ts";
import type { Mirror } from "../filters/mirror.ts";
import { type Backend, backendKey, pool, servicePortKey } from "./backend.ts";

/** A share of a rule's requests. The share of the backends that could not be resolved gets 500. */
export interface Share {
  readonly backend?: Backend | undefined;
  readonly weight: number;
  /** Its backendRef's own, which come after the rule's. */
  readonly filters?: Filters | undefined;
}

const WEIGHT_OF_A_CLUSTER = 1_000_000;

/** One share for each backend that gets any requests, and none if no backend does. */
function combined(shares: readonly Share[], keyOf = backendKey): Share[] {
  const byKey = new Map<string | undefined, Share>();
  for (const { backend, weight, filters } of shares) {
    if (weight === 0) continue;
    const key = backend && `${keyOf(backend)} ${JSON.stringify(filters)}`;
    const earlier = byKey.get(key);
    byKey.set(key, {
      backend: backend && earlier?.backend ? pool(earlier.backend, backend) : backend,
      weight: weight + (earlier?.weight ?? 0),
      ...(backend && filters && { filters }),
    });
  }
  return [...byKey.values()].some(({ backend }) => backend) ? [...byKey.values()] : [];
}

/** Each cluster's shares count as much as another's, and Services of one name become one backend. */
export function acrossClusters(sharesByCluster: readonly (readonly Share[])[]): Share[] {
  const scaled = sharesByCluster.flatMap((shares) => {
    const scale = WEIGHT_OF_A_CLUSTER / shares.reduce((sum, { weight }) => sum + weight, 0);
    return shares.map((share) => ({ ...share, weight: Math.ceil(share.weight * scale) }));
  });
  return combined(scaled, servicePortKey);
}

/** The mirrors of all clusters, with Services of one name as one backend. */
export function pooledMirrors(mirrors: readonly Mirror[]): Mirror[] {
  const byKey = new Map<string, Mirror>();
  for (const { to, fraction } of mirrors) {
    const key = `${servicePortKey(to)} ${fraction}`;
    byKey.set(key, { to: pool(byKey.get(key)?.to ?? to, to), fraction });
  }
  return [...byKey.values()];
}

/** What a `backendRef` leads to, before it is known which host name a request has. */
export interface Choice {
  readonly offers: Offers;
  readonly weight: number;
  readonly filters?: Filters<Offers>;
}

/** Makes one backend of what is offered, once the host name is known. */
export type Choose = (offers: Offers) => Backend | undefined;

/** A cluster that is not welcome gets no requests, and has no say in the protocol either. */
export function pooledAmong(offers: Offers, isWelcome: (cluster: string) => boolean): Backend | undefined {
  const [oldest, ...others] = offers.filter(({ sources }) =>
    sources.every(({ cluster }) => isWelcome(cluster)),
  );
  return oldest && pool(oldest, ...others.filter(({ protocol }) => protocol === oldest.protocol));
}

/** A mirror that has no backend, or copies nothing, is left out. */
export function withChosenMirrors<Holder extends Filters<Offers>>(
  { mirrors: offered = [], ...rest }: Holder,
  choose: Choose,
) {
  const mirrors = offered.flatMap(({ to: offers, fraction }): Mirror[] => {
    const to = choose(offers);
    return to && fraction > 0 ? [{ to, fraction }] : [];
  });
  return { ...rest, ...(mirrors.length > 0 && { mirrors }) };
}

export const sharesOf = (choices: readonly Choice[], choose: Choose): Share[] =>
  combined(
    choices.map(({ offers, weight, filters }) => ({
      backend: choose(offers),
      weight,
      filters: filters && withChosenMirrors(filters, choose),
    })),
  );

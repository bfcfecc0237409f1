// Envoy's weighted clusters share their route's filters. So where a backendRef has its own, each share gets a route.
import { type Action, combineFilters, type Filters } from "@chancery/gateway-api";
import { coarse } from "./chance.ts";

export interface Branch {
  readonly action: Action;
  /** The part of the requests that it and the earlier branches take. The last takes the rest. */
  readonly upTo?: number;
}

/** Or the draw that chose the branch would also decide which of its requests are copied. */
const drawnApart = ({ mirrors, ...filters }: Filters): Filters => ({
  ...filters,
  ...(mirrors && { mirrors: mirrors.map(({ to, fraction }) => ({ to, fraction: coarse(fraction) })) }),
});

export function branchesOf(action: Action): Branch[] {
  const { shares } = action;
  if (!shares.some(({ filters }) => filters)) return [{ action }];
  const total = shares.reduce((sum, { weight }) => sum + weight, 0);
  let taken = 0;
  return shares.map(({ backend, weight, filters = {} }) => {
    taken += weight;
    return {
      action: {
        ...action,
        ...combineFilters(action, drawnApart(filters)),
        shares: backend ? [{ backend, weight }] : [],
      },
      ...(taken < total && { upTo: taken / total }),
    };
  });
}

import { type EndpointSlice, SERVICE_NAME_LABEL } from "@chancery/model";
import { proxiesNameOf } from "@chancery/operator";
import type { Expected } from "./expected.ts";
import type { NamedProxy } from "./proxies.ts";
import { type Finding, unchecked } from "./report.ts";

/** The ready pods behind each Service that the operator keeps for a fleet with HTTPS listeners. */
export function provisionedProxies(
  { fleets }: Expected,
  slices: readonly EndpointSlice[],
  operatorNamespace: string,
): { proxies: NamedProxy[]; gaps: Finding[] } {
  const [proxies, gaps]: [NamedProxy[], Finding[]] = [[], []];
  for (const [fleet, { sites, isExternal }] of fleets) {
    if (sites.length === 0 || isExternal) continue;
    const { namespace, name } = proxiesNameOf(fleet, operatorNamespace);
    const own = slices.filter(
      ({ metadata }) => metadata.namespace === namespace && metadata.labels[SERVICE_NAME_LABEL] === name,
    );
    // A dual-stack pod would count twice.
    const ipv4 = own.filter(({ addressType }) => addressType === "IPv4");
    const ready = (ipv4.length > 0 ? ipv4 : own)
      .flatMap(({ endpoints }) => endpoints)
      .flatMap(({ addresses, conditions }) => (conditions.ready === false ? [] : addresses));
    if (ready.length === 0)
      gaps.push({ fleet, ...unchecked(`Service ${namespace}/${name} has no ready proxy`) });
    for (const host of new Set(ready)) proxies.push({ host, fleet, ports: new Map() });
  }
  return { proxies, gaps };
}

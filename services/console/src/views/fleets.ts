import { isSilent } from "@chancery/store";
import type { Fleet, ProxyCounts } from "../api/index.ts";
import type { Survey } from "../hub/survey.ts";
import { countProxies, mergeNacks, noProxies } from "./proxies.ts";

export function fleetsOf({ fleets, builders }: Survey): Fleet[] {
  const owners = new Map(
    builders
      .filter((builder) => !isSilent(builder))
      .flatMap(({ notice }) => notice.ownedFleets.map((fleet) => [fleet, notice] as const)),
  );
  return fleets.map(({ name, head, progress }) => {
    const owner = owners.get(name);
    const revision = head?.revision ?? 0;
    return {
      name,
      revision,
      committedAt: head && head.builtAt + (owner?.clock?.offset ?? 0),
      owner: owner?.id,
      clusters: Object.keys(head?.positions ?? {}).sort(),
      versions: head?.typeVersions ?? {},
      proxies: countProxies(progress, revision),
      nacks: mergeNacks(progress.flatMap((report) => (isSilent(report) ? [] : report.notice.nacks))),
    };
  });
}

export function proxiesOfAll(fleets: readonly Fleet[]): ProxyCounts {
  const sums = noProxies();
  for (const state of Object.keys(sums) as (keyof ProxyCounts)[]) {
    for (const { proxies } of fleets) sums[state] += proxies[state];
  }
  return sums;
}

import {
  type FleetReport,
  isSilent,
  type Posted,
  type ProxyRow,
  type ProxyRows,
  type Nack as StoredNack,
} from "@chancery/store";
import { type Nack, type ProxyCounts, type ProxyInfo, ProxyState } from "../api/index.ts";
import { alphabetically } from "./names.ts";

type Standing = Pick<ProxyRow, "accepted" | "answered">;

function stateOf({ accepted, answered }: Standing, revision: number): ProxyState {
  if (answered === 0) return "starting";
  if (accepted < answered) return "refusing";
  return accepted < revision ? "behind" : "current";
}

export const noProxies = (): ProxyCounts => ({
  total: 0,
  current: 0,
  behind: 0,
  starting: 0,
  refusing: 0,
  unknown: 0,
});

export function countProxies(reports: readonly Posted<FleetReport>[], revision: number): ProxyCounts {
  const counts = noProxies();
  for (const report of reports) {
    for (const progress of report.notice.progress) {
      counts[isSilent(report) ? "unknown" : stateOf(progress, revision)] += progress.proxies;
      counts.total += progress.proxies;
    }
  }
  return counts;
}

/** One for each refused content, whichever edges report it. */
export function mergeNacks(nacks: readonly StoredNack[]): Nack[] {
  const merged = new Map<string, Nack>();
  for (const { resource, hash, message, node, proxies } of nacks) {
    const key = `${hash} ${resource}`;
    const nack = merged.get(key) ?? { resource, message, node, proxies: 0 };
    merged.set(key, { ...nack, proxies: nack.proxies + proxies });
  }
  return [...merged.values()];
}

/** Rows are written seldom, so only an edge's counts show whether it still speaks. */
export const speakingEdges = (progress: readonly Posted<FleetReport>[]): Set<string> =>
  new Set(progress.filter((report) => !isSilent(report)).map(({ notice }) => notice.edge));

export const worstFirst = (
  a: Pick<ProxyInfo, "state" | "node">,
  b: Pick<ProxyInfo, "state" | "node">,
): number =>
  ProxyState.options.indexOf(a.state) - ProxyState.options.indexOf(b.state) || alphabetically(a.node, b.node);

export function proxiesOf(
  boards: readonly Posted<ProxyRows>[],
  progress: readonly Posted<FleetReport>[],
  revision: number,
): ProxyInfo[] {
  const speaking = speakingEdges(progress);
  return boards
    .flatMap(({ notice: { edge, rows } }) =>
      rows.map((row): ProxyInfo => {
        const { node, peer, certificate, connectedAt, protocol, held, accepted, versions, nacks } = row;
        const known = nacks.length > 0 ? "refusing" : stateOf(row, revision);
        const state = speaking.has(edge) ? known : "unknown";
        return {
          node,
          peer,
          certificate,
          edge,
          state,
          connectedAt,
          protocol,
          held,
          accepted,
          versions,
          nacks: mergeNacks(nacks),
        };
      }),
    )
    .sort(worstFirst);
}

import { comparePositions, type Position } from "@chancery/model";
import { reportsOn } from "../reports/reports.ts";
import type { BuilderMemory, EdgeReport, EdgeReports, Store } from "../store.ts";
import { memoryShelves } from "./shelves.ts";
import { MemorySnapshots } from "./snapshots.ts";

function builderMemory(): BuilderMemory {
  const clusters = new Map<string, { position: Position; accepted: Map<string, string> }>();
  return {
    recall: async (cluster) => structuredClone(clusters.get(cluster)),
    async remember(cluster, { position, after, accepted }) {
      const stored = clusters.get(cluster);
      if (stored && comparePositions(stored.position, position) > 0) return "kept";
      if (after && (!stored || comparePositions(stored.position, after) < 0)) return "lost";
      const merged = after && stored ? stored.accepted : new Map<string, string>();
      for (const [key, json] of accepted) {
        if (json === undefined) merged.delete(key);
        else merged.set(key, json);
      }
      clusters.set(cluster, { position, accepted: merged });
      return "kept";
    },
  };
}

function reports(): EdgeReports {
  const fleets = new Map<string, Map<string, { report: EdgeReport; until: number }>>();
  return {
    async report(fleet, report, lifetimeMs) {
      const edges = fleets.get(fleet) ?? new Map();
      fleets.set(fleet, edges.set(report.edge, { report, until: performance.now() + lifetimeMs }));
    },
    reports: async (fleet) =>
      [...(fleets.get(fleet)?.values() ?? [])]
        .filter(({ until }) => until > performance.now())
        .map((one) => one.report),
  };
}

/** The store within one process. */
export const createMemoryStore = (): Store => ({
  snapshots: new MemorySnapshots(),
  memory: builderMemory(),
  edges: reports(),
  reports: reportsOn(memoryShelves()),
  unreachableBecause: () => undefined,
  async stop() {},
});

import { comparePositions, type Position } from "@chancery/model";
import { reportsOn } from "../reports/reports.ts";
import type { BuilderMemory, Store } from "../store.ts";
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

/** The store within one process. */
export const createMemoryStore = (): Store => ({
  snapshots: new MemorySnapshots(),
  memory: builderMemory(),
  reports: reportsOn(memoryShelves()),
  unreachableBecause: () => undefined,
  async stop() {},
});

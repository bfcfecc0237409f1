import { comparePositions, type Position } from "@chancery/model";
import type { BuilderMemory } from "../store.ts";

type Rows = Map<string, { json: string; since: Position }>;

export function builderMemory(): BuilderMemory {
  const clusters = new Map<string, { position: Position; rows: Rows }>();
  return {
    async recall(cluster, keys) {
      const stored = clusters.get(cluster);
      if (!stored) return undefined;
      const rows = (keys ?? [...stored.rows.keys()]).flatMap((key) => {
        const row = stored.rows.get(key);
        return row ? [[key, row.json] as const] : [];
      });
      return { position: stored.position, accepted: new Map(rows) };
    },

    async remember(cluster, { position, after, accepted, since: sinces }) {
      const stored = clusters.get(cluster);
      const isLate = stored !== undefined && comparePositions(stored.position, position) > 0;
      if (!isLate && after && (!stored || comparePositions(stored.position, after) < 0)) return "lost";

      const rows: Rows = stored?.rows ?? new Map();
      if (!isLate) {
        for (const key of after ? accepted.keys() : rows.keys()) if (!accepted.get(key)) rows.delete(key);
        clusters.set(cluster, { position, rows });
      }
      for (const [key, json] of accepted) {
        const [row, since] = [rows.get(key), sinces?.get(key) ?? position];
        const lead = row ? comparePositions(since, row.since) : 0;
        if (json && (isLate ? lead > 0 : lead >= 0)) rows.set(key, { json, since });
      }
      return "kept";
    },
  };
}

import { reportsOn } from "../reports/reports.ts";
import type { Store } from "../store.ts";
import { builderMemory } from "./builder-memory.ts";
import { memoryDecisions } from "./decisions.ts";
import { memoryShelves } from "./shelves.ts";
import { MemorySnapshots } from "./snapshots.ts";

/** The store within one process. */
export const createMemoryStore = (): Store => ({
  snapshots: new MemorySnapshots(),
  memory: builderMemory(),
  decisions: memoryDecisions(),
  reports: reportsOn(memoryShelves()),
  unreachableBecause: () => undefined,
  async stop() {},
});

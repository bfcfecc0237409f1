export type { Change, Changes, Collection, Group, Input, Write } from "./collection.ts";
export { equal } from "./equal.ts";
export { Graph } from "./graph.ts";
export type { Filing } from "./group-table.ts";

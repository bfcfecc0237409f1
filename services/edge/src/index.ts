export { type Edge, type EdgeOptions, startEdge } from "./edge.ts";
export type { Limits } from "./limits.ts";

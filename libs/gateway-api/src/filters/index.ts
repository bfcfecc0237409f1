export type { Cors } from "./cors.ts";
export { combineFilters, type Filters } from "./filters.ts";
export type { HeaderEdits } from "./headers.ts";
export type { Mirror } from "./mirror.ts";
export type { PathModifier } from "./path-modifier.ts";
export type { Redirect } from "./redirect.ts";
export type { Rewrite } from "./rewrite.ts";

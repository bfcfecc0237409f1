export type * from "./api/index.ts";
export { type ConsoleOptions, type RunningConsole, startConsole } from "./console.ts";

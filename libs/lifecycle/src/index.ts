export * from "./address.ts";
export { serveOps } from "./ops-server.ts";
export { type Own, runUntilSignalled } from "./process.ts";
export type { Service, Stoppable } from "./service.ts";
export { Worker } from "./worker.ts";

export { createMemoryStore } from "./memory/memory-store.ts";
export { connectRedisStore } from "./redis/redis-store.ts";
export { type Bar, barsOf, durationsOf, HOPS, isDelivered } from "./reports/hops.ts";
export { believed, HubClock } from "./reports/hub-clock.ts";
export type * from "./reports/reports.ts";
export { NOTICE_LIFETIME_MS, SILENT_AFTER_MS } from "./reports/reports.ts";
export type { Board, Feed, Posted, Table } from "./reports/shelves.ts";
export { type Uptake, uptakeOf } from "./reports/uptake.ts";
export type * from "./store.ts";

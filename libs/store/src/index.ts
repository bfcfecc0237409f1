export { createMemoryStore } from "./memory/memory-store.ts";
export { connectRedisStore } from "./redis/redis-store.ts";
export type * from "./store.ts";

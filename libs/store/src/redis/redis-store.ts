import type { Logger } from "@chancery/telemetry";
import { reportsOn } from "../reports/reports.ts";
import type { Store } from "../store.ts";
import { redisBuilderMemory } from "./builder-memory.ts";
import { Connection } from "./connection.ts";
import { Hints } from "./hints.ts";
import { redisShelves } from "./shelves.ts";
import { RedisSnapshots } from "./snapshots.ts";

/** Resolves even if Redis is away, and keeps trying. */
export async function connectRedisStore(url: string, log: Logger): Promise<Store> {
  const connection = new Connection(url, log);
  await connection.attempted;
  let hints: Hints | undefined;
  return {
    snapshots: new RedisSnapshots(connection, () => {
      hints ??= new Hints(url, log);
      return hints;
    }),
    memory: redisBuilderMemory(connection),
    reports: reportsOn(redisShelves(connection)),
    unreachableBecause: () => connection.downBecause,
    async stop() {
      connection.close();
      await hints?.stop();
    },
  };
}

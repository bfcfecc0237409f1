import type { Logger } from "@chancery/telemetry";
import { reportsOn } from "../reports/reports.ts";
import type { Store } from "../store.ts";
import { redisBuilderMemory } from "./builder-memory.ts";
import type { RedisAccess } from "./client-options.ts";
import { Connection } from "./connection.ts";
import { redisDecisions } from "./decisions.ts";
import { Hints } from "./hints.ts";
import { parseRedisUrl } from "./location.ts";
import { redisShelves } from "./shelves.ts";
import { RedisSnapshots } from "./snapshots.ts";

/** Resolves even if Redis is away, and keeps trying. */
export async function connectRedisStore(url: string, log: Logger, access: RedisAccess = {}): Promise<Store> {
  const location = parseRedisUrl(url);
  const connection = new Connection(location, access, log);
  await connection.attempted;
  let hints: Hints | undefined;
  const openHints = () => {
    hints ??= new Hints(new Connection(location, access, log.child({}, { level: "silent" })), log);
    return hints;
  };
  return {
    snapshots: new RedisSnapshots(connection, openHints),
    decisions: redisDecisions(connection, openHints),
    memory: redisBuilderMemory(connection),
    reports: reportsOn(redisShelves(connection)),
    unreachableBecause: () => connection.downBecause,
    async stop() {
      connection.close();
      await hints?.stop();
    },
  };
}

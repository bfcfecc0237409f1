import { type Own, OwnCertificates, type Stoppable } from "@chancery/lifecycle";
import type { Store } from "@chancery/store";
import { createLogger, startTelemetry } from "@chancery/telemetry";
import { openStore, type RedisFlags } from "./hub.ts";

/** For a command that asks Redis something, and ends. */
export async function withStore<T>(flags: RedisFlags, use: (store: Store) => Promise<T>): Promise<T> {
  const parts: Stoppable[] = [];
  const own: Own = (part) => {
    parts.unshift(part);
    return part;
  };
  try {
    const telemetry = await startTelemetry("chancery", createLogger("silent"));
    own(telemetry.tracer);
    const context = { id: "command", telemetry, own, certificates: new OwnCertificates(telemetry.metrics) };
    const store = await openStore(flags, context);
    const problem = store.unreachableBecause();
    if (problem) throw new Error(`${problem}; check --redis`);
    return await use(store);
  } finally {
    for (const part of parts) await part.stop();
  }
}

// Each client library is loaded only by the commands that use it.
import type { Bus } from "@chancery/bus";
import type { Store } from "@chancery/store";
import type { Context } from "../run-service.ts";
import { urlIn } from "../values.ts";

export interface NatsFlags {
  readonly nats?: string;
}

export interface RedisFlags {
  readonly redis?: string;
}

/** Without a URL, the in-memory twin. */
export async function openBus({ nats: url }: NatsFlags, { own, telemetry }: Context): Promise<Bus> {
  const { connectNatsBus, MemoryBus } = await import("@chancery/bus");
  if (url === undefined) return own(new MemoryBus());
  return own(await connectNatsBus(urlIn("--nats", url, ["nats", "tls"]), telemetry.log));
}

/** Without a URL, the in-memory twin. */
export async function openStore({ redis: url }: RedisFlags, { own, telemetry }: Context): Promise<Store> {
  const { connectRedisStore, createMemoryStore } = await import("@chancery/store");
  if (url === undefined) return own(createMemoryStore());
  return own(await connectRedisStore(urlIn("--redis", url, ["redis", "rediss"]), telemetry.log));
}

// Each client library is loaded only by the commands that use it.
import type { Bus } from "@chancery/bus";
import type { Store } from "@chancery/store";
import type { Context } from "../run-service.ts";
import { credentialFileIn, type TlsFlags, urlIn } from "../values.ts";
import { openTls } from "./tls.ts";

export interface NatsFlags extends TlsFlags<"nats"> {
  readonly nats?: string;
  readonly natsPasswordFile?: string;
  readonly natsCredsFile?: string;
}

export interface RedisFlags extends TlsFlags<"redis"> {
  readonly redis?: string;
  readonly redisPasswordFile?: string;
  readonly redisSentinelUser?: string;
  readonly redisSentinelPasswordFile?: string;
}

/** Without a URL, the in-memory twin. */
export async function openBus(flags: NatsFlags, context: Context): Promise<Bus> {
  const { own, telemetry } = context;
  const { connectNatsBus, MemoryBus } = await import("@chancery/bus");
  if (flags.nats === undefined) return own(new MemoryBus());
  const urls = urlIn("--nats", flags.nats, ["nats", "tls"]);
  const access = {
    passwordFile: await credentialFileIn("--nats-password-file", flags.natsPasswordFile),
    credsFile: await credentialFileIn("--nats-creds-file", flags.natsCredsFile),
    tls: await openTls({ prefix: "nats", use: "nats", needs: "either" }, flags, context),
  };
  return own(await connectNatsBus(urls, telemetry.log, access));
}

/** Without a URL, the in-memory twin. */
export async function openStore(flags: RedisFlags, context: Context): Promise<Store> {
  const { own, telemetry } = context;
  const { connectRedisStore, createMemoryStore } = await import("@chancery/store");
  if (flags.redis === undefined) return own(createMemoryStore());
  const access = {
    passwordFile: await credentialFileIn("--redis-password-file", flags.redisPasswordFile),
    sentinelUser: flags.redisSentinelUser,
    sentinelPasswordFile: await credentialFileIn(
      "--redis-sentinel-password-file",
      flags.redisSentinelPasswordFile,
    ),
    tls: await openTls({ prefix: "redis", use: "redis", needs: "either" }, flags, context),
  };
  // Only a malformed URL makes it fail.
  const store = await connectRedisStore(flags.redis, telemetry.log, access).catch((cause) => {
    throw new Error("--redis", { cause });
  });
  return own(store);
}

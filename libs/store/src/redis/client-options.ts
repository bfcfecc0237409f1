import { isIP } from "node:net";
import { readCredential, type TlsFollower } from "@chancery/lifecycle";
import type { RedisOptions } from "ioredis";
import type { RedisLocation } from "./location.ts";

const DEADLINE_MS = 5_000;
/** Shorter, since another Sentinel can be asked. */
const SENTINEL_DEADLINE_MS = 2_000;

/** Each attempt to connect uses what the files hold then. */
export interface RedisAccess {
  /** For Redis and its Sentinels alike. */
  readonly tls?: TlsFollower | undefined;
  readonly passwordFile?: string | undefined;
  readonly sentinelUser?: string | undefined;
  readonly sentinelPasswordFile?: string | undefined;
}

/** Every command fails in bounded time, none is queued or sent again unseen, and the client never reconnects. */
export function fixedOptions({ endpoints, master, db }: RedisLocation) {
  const underSentinel = {
    sentinels: [...endpoints],
    name: master,
    failoverDetector: true,
    // Sentinels never forget a peer, and its address may be someone else's by now.
    updateSentinels: false,
    sentinelCommandTimeout: SENTINEL_DEADLINE_MS,
    sentinelRetryStrategy: () => null,
    sentinelReconnectStrategy: () => 1_000,
  };
  return {
    ...(master ? underSentinel : endpoints[0]),
    db,
    lazyConnect: true,
    connectTimeout: DEADLINE_MS,
    commandTimeout: DEADLINE_MS,
    // Drops a link that has gone silent with a command outstanding.
    socketTimeout: DEADLINE_MS,
    // A frozen master never answers a polite close.
    disconnectTimeout: 100,
    // A user with few rights would be refused it at each connection.
    disableClientInfo: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    retryStrategy: () => null,
    // The master has become a replica.
    reconnectOnError: ({ message }: Error) => message.includes("READONLY"),
  } satisfies RedisOptions;
}

/** The options that come from files. */
export async function currentOptions(location: RedisLocation, access: RedisAccess): Promise<RedisOptions> {
  const { passwordFile, sentinelUser, sentinelPasswordFile } = access;
  const tls = location.isSecure || access.tls ? { ...access.tls?.secureOptions() } : undefined;
  const [{ host }] = location.endpoints;
  return {
    username: location.username,
    password: passwordFile ? await readCredential(passwordFile) : location.password,
    tls: tls && !location.master && !isIP(host) ? { ...tls, servername: host } : tls,
    sentinelUsername: sentinelUser,
    sentinelPassword: sentinelPasswordFile && (await readCredential(sentinelPasswordFile)),
    sentinelTLS: tls,
    enableTLSForSentinelMode: tls !== undefined,
  };
}

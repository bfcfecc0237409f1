import { type Limits, startEdge } from "@chancery/edge";
import { Unsealer } from "@chancery/seal";
import { openStore, type RedisFlags } from "../connect/hub.ts";
import { openXdsTls, type XdsTlsFlags } from "../connect/tls.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { followUnsealKeys, unsealKeysReader } from "../unseal-keys.ts";
import { addressIn, durationIn } from "../values.ts";

interface Flags extends ServiceFlags, RedisFlags, XdsTlsFlags {
  readonly listen: string;
  readonly unsealKey: readonly string[];
  readonly admitRate: string;
  readonly maxStreams: string;
  readonly maxConnectionAge: string;
  readonly drainTime: string;
  readonly keepIdleFleet: string;
}

function countIn(flag: string, text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new Error(`${flag} ${JSON.stringify(text)}: write a whole number from 1 to 9999999`);
}

const limitsIn = (flags: Flags): Limits => ({
  admitRate: countIn("--admit-rate", flags.admitRate),
  maxStreams: countIn("--max-streams", flags.maxStreams),
  maxConnectionAgeMs: durationIn("--max-connection-age", flags.maxConnectionAge),
  drainMs: durationIn("--drain-time", flags.drainTime),
  keepIdleFleetMs: durationIn("--keep-idle-fleet", flags.keepIdleFleet),
});

export const run = (flags: Flags) =>
  runService("edge", flags, async (context) => {
    const { id, telemetry, own } = context;
    const [listen, limits] = [addressIn("--listen", flags.listen), limitsIn(flags)];
    const tls = await openXdsTls(flags, context);
    const read = unsealKeysReader(flags.unsealKey, Unsealer.fromPem);
    const unsealer = await read();
    const store = await openStore(flags, context);
    const edge = own(await startEdge({ id, listen, tls, limits, store, unsealer, telemetry }));
    own(followUnsealKeys(unsealer, { read, onChange: edge.useKeys, log: telemetry.log }));
    return edge;
  });

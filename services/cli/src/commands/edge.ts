import { startEdge } from "@chancery/edge";
import { Unsealer } from "@chancery/seal";
import { openStore, type RedisFlags } from "../connect/hub.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { addressIn, keyIn } from "../values.ts";

interface Flags extends ServiceFlags, RedisFlags {
  readonly listen: string;
  readonly unsealKey: string;
  readonly insecure?: boolean;
}

export const run = (flags: Flags) =>
  runService("edge", flags, async (context) => {
    if (!flags.insecure) {
      throw new Error(
        "the edge has no TLS, and sends private keys; pass --insecure, and keep its port private",
      );
    }
    const { id, telemetry, own } = context;
    const listen = addressIn("--listen", flags.listen);
    const unsealer = await keyIn("--unseal-key", flags.unsealKey, Unsealer.fromPem);
    const store = await openStore(flags, context);
    return own(await startEdge({ id, listen, store, unsealer, telemetry }));
  });

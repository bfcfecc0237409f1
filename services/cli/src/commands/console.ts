import { startConsole } from "@chancery/console";
import { openStore, type RedisFlags } from "../connect/hub.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { addressIn, tokenIn, traceUrlIn } from "../values.ts";

interface Flags extends ServiceFlags, RedisFlags {
  readonly listen: string;
  readonly readTokenFile?: string;
  readonly writeTokenFile?: string;
  readonly traceUrl?: string;
}

export const run = (flags: Flags) =>
  runService("console", flags, async (context) => {
    const { telemetry, own } = context;
    const listen = addressIn("--listen", flags.listen);
    const traceUrl = traceUrlIn(flags.traceUrl);
    const tokens = {
      read: await tokenIn("--read-token-file", flags.readTokenFile),
      write: await tokenIn("--write-token-file", flags.writeTokenFile),
    };
    const store = await openStore(flags, context);
    return own(await startConsole({ listen, store, telemetry, tokens, traceUrl }));
  });

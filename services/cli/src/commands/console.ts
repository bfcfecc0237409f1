import { startConsole } from "@chancery/console";
import { openStore, type RedisFlags } from "../connect/hub.ts";
import { openTls } from "../connect/tls.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { addressIn, type TlsFlags, tokenIn, traceUrlIn } from "../values.ts";

interface Flags extends ServiceFlags, RedisFlags, TlsFlags {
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
    const tls = await openTls({ prefix: "", use: "console", needs: "pair" }, flags, context);
    const store = await openStore(flags, context);
    return own(await startConsole({ listen, tls, store, telemetry, tokens, traceUrl }));
  });

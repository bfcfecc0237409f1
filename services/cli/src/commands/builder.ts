import { Builder } from "@chancery/builder";
import { openBus, openStore } from "../connect.ts";
import { runService, type ServiceFlags } from "../run-service.ts";

interface Flags extends ServiceFlags {
  readonly nats: string;
  readonly redis: string;
}

export const run = (flags: Flags) =>
  runService("builder", flags, async (context) => {
    const { id, telemetry, own } = context;
    const store = await openStore(flags.redis, context);
    const bus = await openBus(flags.nats, context);
    return own(new Builder({ id, bindAddress: "0.0.0.0", bus, store, telemetry }));
  });

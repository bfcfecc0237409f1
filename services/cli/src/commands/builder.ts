import { Builder } from "@chancery/builder";
import { type NatsFlags, openBus, openStore, type RedisFlags } from "../connect/hub.ts";
import { runService, type ServiceFlags } from "../run-service.ts";

interface Flags extends ServiceFlags, NatsFlags, RedisFlags {}

export const run = (flags: Flags) =>
  runService("builder", flags, async (context) => {
    const { id, telemetry, own } = context;
    const store = await openStore(flags, context);
    const bus = await openBus(flags, context);
    return own(new Builder({ id, bindAddress: "0.0.0.0", bus, store, telemetry }));
  });

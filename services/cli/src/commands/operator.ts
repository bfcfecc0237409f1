import { Operator } from "@chancery/operator";
import { openBus, openWriter, type SourceFlags } from "../connect.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { clusterIn } from "../values.ts";

interface Flags extends ServiceFlags, SourceFlags {
  readonly cluster: string;
  readonly nats: string;
}

export const run = (flags: Flags) =>
  runService("operator", flags, async (context) => {
    const cluster = clusterIn(flags.cluster);
    const writer = await openWriter(flags, context);
    const bus = await openBus(flags.nats, context);
    return context.own(new Operator({ cluster, writer, bus, telemetry: context.telemetry }));
  });

import { Operator } from "@chancery/operator";
import { type NatsFlags, openBus } from "../connect/hub.ts";
import { openWriter, type SourceFlags } from "../connect/source.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { clusterIn } from "../values.ts";

interface Flags extends ServiceFlags, NatsFlags, SourceFlags {
  readonly cluster: string;
}

export const run = (flags: Flags) =>
  runService("operator", flags, async (context) => {
    const cluster = clusterIn(flags.cluster);
    const writer = await openWriter(flags, context);
    const bus = await openBus(flags, context);
    return context.own(new Operator({ cluster, writer, bus, telemetry: context.telemetry }));
  });

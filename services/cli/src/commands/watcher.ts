import { Sealer } from "@chancery/seal";
import { followSealKey, Watcher } from "@chancery/watcher";
import { type NatsFlags, openBus } from "../connect/hub.ts";
import { openLeadership, openSource, type SourceFlags } from "../connect/source.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { clusterIn, keyIn } from "../values.ts";

interface Flags extends ServiceFlags, NatsFlags, SourceFlags {
  readonly cluster: string;
  readonly sealKey: string;
}

export const run = (flags: Flags) =>
  runService("watcher", flags, async (context) => {
    const cluster = clusterIn(flags.cluster);
    const sealer = await keyIn("--seal-key", flags.sealKey, Sealer.fromPem);
    const source = await openSource(flags, context);
    const leadership = await openLeadership(`chancery-watcher-${cluster}`, flags, context);
    const bus = await openBus(flags, context);
    const { own, telemetry } = context;
    telemetry.metrics.gauge("hub_reachable", "Whether the watcher reaches NATS", ["cluster"], () => [
      [{ cluster }, Number(bus.unreachableBecause() === undefined)],
    ]);
    const watcher = own(new Watcher({ cluster, source, leadership, sealer, bus, telemetry }));
    own(followSealKey(flags.sealKey, telemetry.log, (next) => watcher.sealTo(next)));
    return watcher;
  });

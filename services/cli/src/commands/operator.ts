import { ElectedOperator } from "@chancery/operator";
import { type NatsFlags, openBus } from "../connect/hub.ts";
import { openLeadership, type SourceFlags, writersOf } from "../connect/source.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { clusterIn, urlIn } from "../values.ts";

interface Flags extends ServiceFlags, NatsFlags, SourceFlags {
  readonly cluster: string;
  readonly cloudflareApi: string;
}

export const run = (flags: Flags) =>
  runService("operator", flags, async (context) => {
    const { telemetry, own } = context;
    const cluster = clusterIn(flags.cluster);
    const cloudflareApi = urlIn("--cloudflare-api", flags.cloudflareApi, ["https", "http"]);
    const openWriter = await writersOf(flags, telemetry.log);
    const leadership = await openLeadership(`chancery-operator-${cluster}`, flags, context);
    const bus = await openBus(flags, context);
    return own(new ElectedOperator({ cluster, leadership, openWriter, bus, telemetry, cloudflareApi }));
  });

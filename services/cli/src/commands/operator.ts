import { ElectedOperator, LEASE_SECONDS, type ProxyOptions } from "@chancery/operator";
import { type NatsFlags, openBus } from "../connect/hub.ts";
import { openLeadership, type SourceFlags, writersOf } from "../connect/source.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { clusterIn, edgeAddressIn, urlIn } from "../values.ts";

interface Flags extends ServiceFlags, NatsFlags, SourceFlags {
  readonly cluster: string;
  readonly cloudflareApi: string;
  readonly proxyXds?: string;
  readonly proxyStandby?: string;
  readonly proxyInsecure?: boolean;
  readonly proxyImage: string;
}

export const run = (flags: Flags) =>
  runService("operator", flags, async (context) => {
    const { telemetry, own } = context;
    const cluster = clusterIn(flags.cluster);
    const cloudflareApi = urlIn("--cloudflare-api", flags.cloudflareApi, ["https", "http"]);
    const proxies = proxiesIn(flags);
    const openWriter = await writersOf(flags, telemetry.log);
    const leadership = await openLeadership(`chancery-operator-${cluster}`, flags, context, LEASE_SECONDS);
    const bus = await openBus(flags, context);
    return own(
      new ElectedOperator({ cluster, leadership, openWriter, bus, telemetry, cloudflareApi, proxies }),
    );
  });

function proxiesIn({
  proxyXds,
  proxyStandby,
  proxyInsecure = false,
  proxyImage,
  dir,
}: Flags): ProxyOptions | undefined {
  if (proxyXds === undefined) {
    const stray = proxyInsecure ? "--proxy-insecure" : proxyStandby !== undefined && "--proxy-standby";
    if (stray) throw new Error(`${stray} is for an operator that runs proxies; give --proxy-xds too`);
    return undefined;
  }
  if (dir !== undefined)
    throw new Error("--proxy-xds needs a cluster to run the proxies in; remove it, or --dir");
  const standby = proxyStandby === undefined ? undefined : edgeAddressIn("--proxy-standby", proxyStandby);
  return { xds: edgeAddressIn("--proxy-xds", proxyXds), standby, insecure: proxyInsecure, image: proxyImage };
}

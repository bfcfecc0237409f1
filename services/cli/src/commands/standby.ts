import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "@chancery/builder";
import { MemoryBus } from "@chancery/bus";
import { startEdge } from "@chancery/edge";
import { generateSealKeys, Sealer, Unsealer } from "@chancery/seal";
import { createMemoryStore } from "@chancery/store";
import { Watcher } from "@chancery/watcher";
import { type BuilderFlags, builderSettingsIn } from "../builder-settings.ts";
import { type NatsFlags, openBus } from "../connect/hub.ts";
import { openSource, type SourceFlags } from "../connect/source.ts";
import { openXdsTls, type XdsTlsFlags } from "../connect/tls.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { Handback } from "../standby/handback.ts";
import { HubNews } from "../standby/hub-news.ts";
import { addressIn, clusterIn, edgeAddressIn } from "../values.ts";

interface Flags extends ServiceFlags, NatsFlags, SourceFlags, XdsTlsFlags, BuilderFlags {
  readonly cluster: string;
  readonly hubXds: string;
  readonly listen: string;
  readonly stateDir?: string;
}

/** For the Secrets that only held forms name to be asked for, and published. */
const SETTLE_HOLDS_MS = 2_000;

export const run = (flags: Flags) =>
  runService("standby", flags, async (context) => {
    const { id, telemetry, own } = context;
    const cluster = clusterIn(flags.cluster);
    const [listen, hub] = [addressIn("--listen", flags.listen), edgeAddressIn("--hub-xds", flags.hubXds)];
    const settings = builderSettingsIn(flags);
    const tls = await openXdsTls(flags, context);
    const { publicKey, privateKey } = await generateSealKeys();
    const [sealer, unsealer] = await Promise.all([Sealer.fromPem(publicKey), Unsealer.fromPem(privateKey)]);
    const source = await openSource(flags, context);
    const [bus, store] = [own(new MemoryBus()), own(createMemoryStore())];

    const builder = own(new Builder({ id, ...settings, bus, store, telemetry }));
    const news = own(
      new HubNews({
        cluster,
        builder,
        decisions: store.decisions,
        stateDir: flags.stateDir,
        log: telemetry.log,
      }),
    );
    const hadHolds = await news.resume();
    const hubBus = await openBus(flags, context);
    let fleetsInUse = (): string[] => [];
    own(
      hubBus.onBulletin(cluster, (bulletin) => news.hear(bulletin, fleetsInUse().includes(bulletin.fleet))),
    );
    const watcher = own(new Watcher({ cluster, source, sealer, bus, telemetry, sharesAnySecret: true }));
    if (hadHolds) await sleep(SETTLE_HOLDS_MS);
    news.keep();

    const edge = own(await startEdge({ id, listen, tls, store, unsealer, telemetry }));
    fleetsInUse = edge.fleetsInUse;
    const handback = own(new Handback({ builder, edge, hub, telemetry }));
    own(hubBus.onBulletin(cluster, (bulletin) => handback.hear(bulletin)));
    return { unreadyBecause: () => watcher.unreadyBecause() ?? edge.unreadyBecause() };
  });

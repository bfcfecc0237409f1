import { AuthorityFollower, Builder, HubFileFollower } from "@chancery/builder";
import { type BuilderFlags, builderSettingsIn } from "../builder-settings.ts";
import { type NatsFlags, openBus, openStore, type RedisFlags } from "../connect/hub.ts";
import { lifetimeIn } from "../lifetime.ts";
import { runService, type ServiceFlags } from "../run-service.ts";

interface Flags extends ServiceFlags, NatsFlags, RedisFlags, BuilderFlags {
  readonly hub?: string;
  readonly caDir?: string;
  readonly proxyCertificateLifetime: string;
}

export const run = (flags: Flags) =>
  runService("builder", flags, async (context) => {
    const { id, telemetry, own } = context;
    const settings = builderSettingsIn(flags);
    const hubFile =
      flags.hub === undefined ? undefined : own(await HubFileFollower.open(flags.hub, telemetry.log));
    const lifetimeSeconds = lifetimeIn("--proxy-certificate-lifetime", flags.proxyCertificateLifetime);
    const signing =
      flags.caDir === undefined
        ? undefined
        : { authority: own(await AuthorityFollower.open(flags.caDir, telemetry.log)), lifetimeSeconds };
    const store = await openStore(flags, context);
    const bus = await openBus(flags, context);
    return own(new Builder({ id, ...settings, hasPeers: true, hubFile, signing, bus, store, telemetry }));
  });

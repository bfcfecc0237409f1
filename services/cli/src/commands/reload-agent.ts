import { type ActionFlags, actionIn } from "../reload-agent/actions.ts";
import { ReloadAgent } from "../reload-agent/agent.ts";
import { ReloadMemory } from "../reload-agent/memory.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { type TlsFlags, tlsIn } from "../values.ts";

interface Flags extends ServiceFlags, TlsFlags, ActionFlags {
  readonly stateFile?: string;
}

export const run = (flags: Flags, command: string[]) =>
  runService("reload-agent", flags, async ({ telemetry, own }) => {
    const location = await tlsIn("", flags);
    if (!location) throw new Error("say what to follow: --tls-dir DIRECTORY, or --tls-cert and --tls-key");
    const reload = actionIn(flags, command);
    const memory = await ReloadMemory.open(flags.stateFile, telemetry.log);
    return own(new ReloadAgent({ location, reload, memory, telemetry }));
  });

import { join } from "node:path";
import { Builder } from "@chancery/builder";
import { startConsole } from "@chancery/console";
import { startEdge } from "@chancery/edge";
import { Operator } from "@chancery/operator";
import { generateSealKeys, Sealer, Unsealer } from "@chancery/seal";
import { Watcher } from "@chancery/watcher";
import { type NatsFlags, openBus, openStore, type RedisFlags } from "../connect/hub.ts";
import { openSource, openWriter, type SourceFlags } from "../connect/source.ts";
import { narrateChanges } from "../dev/narrator.ts";
import { runProxies } from "../dev/proxies.ts";
import { ensureKeyPair, SEAL_KEYS } from "../key-files.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { keyIn, portIn, traceUrlIn } from "../values.ts";

interface Flags extends ServiceFlags, NatsFlags, RedisFlags, SourceFlags {
  readonly xdsPort: string;
  readonly consolePort: string;
  readonly traceUrl?: string;
  readonly stateDir?: string;
  readonly envoy: string | false;
}

const LOOPBACK = "127.0.0.1";

async function sealKeys(stateDir: string | undefined): Promise<[Sealer, Unsealer]> {
  if (stateDir === undefined) {
    const { publicKey, privateKey } = await generateSealKeys();
    return Promise.all([Sealer.fromPem(publicKey), Unsealer.fromPem(privateKey)]);
  }
  await ensureKeyPair(stateDir, SEAL_KEYS);
  return Promise.all([
    keyIn("--state-dir", join(stateDir, SEAL_KEYS.publicFile), Sealer.fromPem),
    keyIn("--state-dir", join(stateDir, SEAL_KEYS.privateFile), Unsealer.fromPem),
  ]);
}

export const run = (flags: Flags) =>
  runService("dev", flags, async (context) => {
    const { id, telemetry, own } = context;
    const listen = { host: LOOPBACK, port: portIn("--xds-port", flags.xdsPort) };
    const consoleAt = { host: LOOPBACK, port: portIn("--console-port", flags.consolePort) };
    const traceUrl = traceUrlIn(flags.traceUrl);
    const [sealer, unsealer] = await sealKeys(flags.stateDir);
    const location = flags.kubeconfig ? flags : { dir: flags.dir ?? "." };
    const source = await openSource(location, context);
    const bus = await openBus(flags, context);
    const store = await openStore(flags, context);

    const edge = own(await startEdge({ id, listen, store, unsealer, telemetry }));
    own(await startConsole({ listen: consoleAt, store, telemetry, traceUrl }));
    const builder = own(new Builder({ id, bindAddress: LOOPBACK, bus, store, telemetry }));
    const watcher = own(new Watcher({ cluster: "local", source, sealer, bus, telemetry }));
    own(new Operator({ cluster: "local", writer: await openWriter(location, context), bus, telemetry }));
    own(
      runProxies({ program: flags.envoy, xds: edge.address, snapshots: store.snapshots, log: telemetry.log }),
    );
    own(narrateChanges(store.reports, telemetry.log));
    return {
      unreadyBecause: () => watcher.unreadyBecause() ?? builder.unreadyBecause() ?? edge.unreadyBecause(),
    };
  });

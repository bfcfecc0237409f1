import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { type Own, OwnCertificates, runUntilSignalled, type Service, serveOps } from "@chancery/lifecycle";
import {
  batchedOutput,
  createLogger,
  type LogLevel,
  startTelemetry,
  type Telemetry,
} from "@chancery/telemetry";
import { openTls } from "./connect/tls.ts";
import { EXIT, type ExitStatus } from "./exit.ts";
import { spareMemory } from "./spare-memory.ts";
import { textLog } from "./text-log.ts";
import { addressIn, type TlsFlags, tlsIn } from "./values.ts";

export interface ServiceFlags extends TlsFlags<"ops"> {
  readonly opsListen?: string;
  readonly logLevel: LogLevel;
  readonly logFormat: "json" | "text";
}

export interface Context {
  /** Names this run of this process. */
  readonly id: string;
  readonly telemetry: Telemetry;
  readonly own: Own;
  readonly certificates: OwnCertificates;
}

/** What every long-running command shares: telemetry, the ops endpoint, and stopping on a signal. */
export async function runService(
  name: string,
  flags: ServiceFlags,
  start: (context: Context) => Promise<Pick<Service, "unreadyBecause">>,
): Promise<ExitStatus> {
  const ops = flags.opsListen === undefined ? undefined : addressIn("--ops-listen", flags.opsListen);
  if (!ops && (await tlsIn("ops", flags))) throw new Error("TLS for metrics needs --ops-listen; give it too");
  spareMemory();
  const log = createLogger(flags.logLevel, flags.logFormat === "text" ? textLog : batchedOutput());
  await runUntilSignalled(log, async (own) => {
    const telemetry = await startTelemetry(`chancery-${name}`, log);
    own(telemetry.tracer);
    const id = `${hostname()}-${randomUUID().slice(0, 8)}`;
    const context = { id, telemetry, own, certificates: new OwnCertificates(telemetry.metrics) };
    const tls = ops && (await openTls({ prefix: "ops", use: "ops", needs: "pair" }, flags, context));
    const service = await start(context);
    if (ops) own(await serveOps(ops, service, telemetry, tls));
    log.info(`${name} started`);
  });
  return EXIT.fine;
}

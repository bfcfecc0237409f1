import { readFile } from "node:fs/promises";
import { certificatesIn } from "@chancery/certs";
import { createLogger } from "@chancery/telemetry";
import type { SourceFlags } from "../connect/source.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { print } from "../terminal/screen.ts";
import { forTerminal } from "../text-log.ts";
import { durationIn, pathIn } from "../values.ts";
import { FollowedSource } from "../verify/followed-source.ts";
import { proxyIn } from "../verify/proxies.ts";
import { Verifier, type VerifierOptions } from "../verify/verifier.ts";
import { viewReport } from "../verify/view.ts";
import { Watch } from "../verify/watch.ts";

interface Flags extends SourceFlags, ServiceFlags {
  readonly ca?: string;
  readonly timeout: string;
  readonly sourceTimeout: string;
  readonly output: "text" | "json";
  readonly watch?: boolean;
  readonly interval: string;
}

/** Standard output is the report's. */
const warnings = {
  write(line: string) {
    const { msg, err } = JSON.parse(line);
    console.error(forTerminal(`warning: ${msg}${err ? `: ${err}` : ""}`));
  },
};

async function rootsIn(file: string | undefined) {
  if (file === undefined) return [];
  const roots = certificatesIn(await readFile(await pathIn("--ca", file, "file")));
  if (roots.length > 0) return roots;
  throw new Error(`--ca ${JSON.stringify(file)}: holds no "CERTIFICATE" block; name a PEM bundle`);
}

async function verifyOnce(flags: Flags, options: VerifierOptions): Promise<ExitStatus> {
  const source = await FollowedSource.open(flags, createLogger("warn", warnings));
  const report = await new Verifier(source, options).run().finally(() => source.stop());
  print(flags.output, report, ({ width }) => viewReport(report, width));
  if (report.outcome !== "unchecked") return report.outcome === "ok" ? EXIT.fine : EXIT.foundProblem;
  throw new Error(
    `not everything could be checked: ${report.findings.flatMap(({ problems }) => problems)[0]}`,
  );
}

export async function run(flags: Flags, operands: string[]): Promise<ExitStatus> {
  const options = {
    proxies: operands.map(proxyIn),
    roots: await rootsIn(flags.ca),
    timeoutMs: durationIn("--timeout", flags.timeout),
    sourceTimeoutMs: durationIn("--source-timeout", flags.sourceTimeout),
  };
  if (!flags.watch) return verifyOnce(flags, options);
  const everyMs = durationIn("--interval", flags.interval);
  return runService("verify", flags, async ({ telemetry, own }) => {
    const source = own(await FollowedSource.open(flags, telemetry.log));
    return own(new Watch(new Verifier(source, options), everyMs, telemetry));
  });
}

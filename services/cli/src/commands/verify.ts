import { readFile } from "node:fs/promises";
import { certificatesIn } from "@chancery/certs";
import type { Own, Stoppable } from "@chancery/lifecycle";
import { createLogger } from "@chancery/telemetry";
import { EXIT, type ExitStatus } from "../exit.ts";
import { runService, type ServiceFlags } from "../run-service.ts";
import { print } from "../terminal/screen.ts";
import { forTerminal } from "../text-log.ts";
import { durationIn, pathIn } from "../values.ts";
import { proxyIn } from "../verify/proxies.ts";
import { Sources, type SourcesFlags } from "../verify/sources.ts";
import { Verifier, type VerifierOptions } from "../verify/verifier.ts";
import { viewReport } from "../verify/view.ts";
import { Watch } from "../verify/watch.ts";

interface Flags extends SourcesFlags, ServiceFlags {
  readonly provisioned?: string;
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
  const parts: Stoppable[] = [];
  const own: Own = (part) => {
    parts.push(part);
    return part;
  };
  const report = await Sources.open(flags, createLogger("warn", warnings), own)
    .then((sources) => new Verifier(sources, options).run())
    .finally(() => Promise.all(parts.map((part) => part.stop())));
  print(flags.output, report, ({ width }) => viewReport(report, width));
  if (report.outcome !== "unchecked") return report.outcome === "ok" ? EXIT.fine : EXIT.foundProblem;
  const [reason = "the operator runs no proxy with an HTTPS listener"] = report.findings.flatMap(
    ({ problems }) => problems,
  );
  throw new Error(`not everything could be checked: ${reason}`);
}

export async function run(flags: Flags, operands: string[]): Promise<ExitStatus> {
  const { provisioned, cluster } = flags;
  if (provisioned === undefined && operands.length === 0)
    throw new Error("name a proxy, such as 10.0.0.5, or give --provisioned NAMESPACE");
  if (provisioned !== undefined && cluster === undefined)
    throw new Error("--provisioned needs the operator's --cluster, which is part of each fleet's name");
  const options = {
    proxies: operands.map(proxyIn),
    operatorNamespace: provisioned,
    roots: await rootsIn(flags.ca),
    timeoutMs: durationIn("--timeout", flags.timeout),
    sourceTimeoutMs: durationIn("--source-timeout", flags.sourceTimeout),
  };
  if (!flags.watch) return verifyOnce(flags, options);
  const everyMs = durationIn("--interval", flags.interval);
  return runService("verify", flags, async ({ telemetry, own }) => {
    const sources = await Sources.open(flags, telemetry.log, own);
    return own(new Watch(new Verifier(sources, options), everyMs, telemetry));
  });
}

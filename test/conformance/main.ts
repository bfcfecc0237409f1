// Runs inside the private network; launch.ts starts it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { tools, unmet } from "../kit/index.ts";
import { removeDir } from "../kit/paths.ts";
import { install } from "./installation.ts";
import { EXIT, NEEDS, type Options, parseOptions } from "./options.ts";
import { suiteFlags } from "./suite-flags.ts";
import { shortfalls, summarise } from "./verdict.ts";

async function conform(options: Options): Promise<number> {
  const missing = unmet(NEEDS);
  if (missing.length > 0) throw new Error(missing.join("\n"));
  const [reportFile, logDir] = [join(options.out, "report.yaml"), join(options.out, "logs")];
  rmSync(reportFile, { force: true });
  removeDir(logDir);
  mkdirSync(logDir, { recursive: true });

  const installation = await install();
  async function run(command: string, args: string[]): Promise<number | null> {
    const env = { ...process.env, KUBECONFIG: installation.cluster.kubeconfig };
    const [status] = await once(spawn(command, args, { env, stdio: "inherit" }), "exit");
    return status;
  }

  // Ctrl-C ends the suite, and the logs are still saved.
  process.on("SIGINT", () => {});
  const status = await run(tools.path("gateway-api-suite"), await suiteFlags(options, reportFile));
  saveLogs(installation.logs(), logDir);
  if (options.inspect) await run("sh", ["-c", options.inspect]);
  await installation.stop();

  if (!existsSync(reportFile)) throw new Error(`The suite wrote no report. The logs are in ${logDir}`);
  const report = parse(readFileSync(reportFile, "utf8"));
  const problems = shortfalls(report, options);
  console.log(
    ["", ...summarise(report), ...problems, `The report and the logs are in ${options.out}`].join("\n"),
  );
  return status === 0 && problems.length === 0 ? EXIT.fine : EXIT.failed;
}

function saveLogs(logs: Record<string, string>, dir: string): void {
  for (const [name, text] of Object.entries(logs)) {
    const file = join(dir, `${name}.log`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

process.exit(
  await conform(parseOptions(process.argv.slice(2))).catch((error) => {
    console.error(`error: ${error.message}`);
    return EXIT.couldNotRun;
  }),
);

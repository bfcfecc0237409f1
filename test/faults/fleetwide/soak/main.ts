import { writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { unmet } from "../../../kit/index.ts";
import { startDeployment } from "../deployment/deployment.ts";
import { EXIT, NEEDS, type Options, parseOptions } from "./options.ts";
import { complaintsAbout, formatReport } from "./report.ts";
import { soak } from "./soak.ts";

async function main(options: Options): Promise<number> {
  const missing = unmet(NEEDS);
  if (missing.length > 0) throw new Error(missing.join("; "));
  const { minutes, seed, out } = options;
  const machine = { cpu: cpus()[0]?.model, cores: availableParallelism(), loadAtStart: loadavg()[0] };
  console.log(`Seed ${seed}`);

  const deployment = await startDeployment();
  console.log(`Started in ${process.uptime().toFixed(0)} s`);
  const results = await soak(deployment, options).finally(() => deployment.saveLogs(out));
  const complaints = complaintsAbout(results);
  const record = { date: new Date(), machine, minutes, seed, complaints, ...results };
  writeFileSync(join(out, "results.json"), `${JSON.stringify(record, null, 2)}\n`);

  const verdict = complaints.join("\n") || "Every promise was kept.";
  console.log(
    `\n${formatReport(results)}\n\n${verdict}\n\nSeed ${seed}. The results and the logs are in ${out}`,
  );
  return complaints.length > 0 ? EXIT.promiseBroken : EXIT.fine;
}

try {
  process.exit(await main(parseOptions(process.argv.slice(2))));
} catch (error) {
  console.error(error);
  process.exit(EXIT.couldNotRun);
}

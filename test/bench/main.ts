import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { dirname } from "node:path";
import { unmet } from "../kit/index.ts";
import { EXIT, NEEDS, type Options, parseOptions } from "./options.ts";
import { formatReport } from "./report.ts";
import { type Run, runAtSize } from "./run.ts";
import { judge } from "./targets.ts";

async function bench(options: Options): Promise<number> {
  const missing = unmet(NEEDS);
  if (missing.length > 0) throw new Error(missing.join("; "));
  const machine = {
    cpu: cpus()[0]?.model,
    cores: availableParallelism(),
    memoryGiB: Math.round(totalmem() / 2 ** 30),
    loadAtStart: loadavg()[0],
    node: process.version,
  };

  const runs: Run[] = [];
  for (const size of options.sizes) runs.push(...(await runAtSize(size, options)));
  const verdicts = judge(runs);

  const results = { date: new Date(), machine, warmUp: options.warmUp, verdicts, runs };
  mkdirSync(dirname(options.out), { recursive: true });
  writeFileSync(options.out, `${JSON.stringify(results, null, 2)}\n`);
  console.log(`\n${formatReport(runs, verdicts)}\n\nEvery sample is in ${options.out}`);
  return verdicts.every(({ met }) => met) ? EXIT.fine : EXIT.targetMissed;
}

try {
  process.exit(await bench(parseOptions(process.argv.slice(2))));
} catch (error) {
  console.error(error);
  process.exit(EXIT.couldNotRun);
}

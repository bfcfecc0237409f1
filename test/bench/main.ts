import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { dirname } from "node:path";
import { unmet } from "../kit/index.ts";
import { drawChart } from "./chart.ts";
import { measureLayouts } from "./layouts.ts";
import { measureLinear } from "./linear.ts";
import { measureManyClusters } from "./many-clusters.ts";
import { EXIT, NEEDS, type Options, parseOptions } from "./options.ts";
import { formatReport } from "./report.ts";
import type { Results } from "./results.ts";
import { runAtSize } from "./run.ts";
import { measureFanOuts } from "./streams/fan-out.ts";
import { measureHerd } from "./streams/herd.ts";
import { judge } from "./targets.ts";

const FULL_SIZE = {
  fanOuts: [
    { streams: 10_000, secrets: 10 },
    { streams: 1000, secrets: 5000 },
  ],
  herd: 10_000,
  clusters: 40,
};

async function measure(options: Options): Promise<Results> {
  const { scenarios, trials, sizes, scales } = options;
  const results: Results = {
    runs: [],
    layouts: [],
    linear: [],
    fanOuts: [],
    herds: [],
    manyClusters: [],
    failures: [],
  };
  /** A whole run is long, so one failure must not cost the other figures. */
  async function attempt(what: string, work: () => Promise<unknown>) {
    await work().catch((error) => {
      console.error(error);
      results.failures.push({ what, why: error.message.split("\n")[0] });
    });
  }

  for (const size of scenarios.length > 0 || trials.has("storm") ? sizes : [])
    await attempt(`${size} hosts`, async () => results.runs.push(...(await runAtSize(size, options))));
  for (const size of trials.has("layouts") ? sizes.slice(-2) : [])
    await attempt(`layouts at ${size} hosts`, async () =>
      results.layouts.push(await measureLayouts(size, options)),
    );
  for (const size of trials.has("linear") ? sizes.slice(-1) : [])
    await attempt(`linear changes at ${size} hosts`, async () =>
      results.linear.push(await measureLinear(size, options)),
    );
  for (const scale of scales) {
    const scaled = (count: number) => Math.max(2, Math.round(count * scale));
    const [herd, clusters] = [scaled(FULL_SIZE.herd), scaled(FULL_SIZE.clusters)];
    for (const { streams, secrets } of trials.has("fan-out") ? FULL_SIZE.fanOuts : [])
      await attempt(`fan-out of ${secrets} secrets`, () =>
        measureFanOuts({ streams: scaled(streams), secrets }, results.fanOuts),
      );
    for (const mtls of trials.has("herd") ? [false, true] : [])
      await attempt(`herd of ${herd}${mtls ? " with mTLS" : ""}`, async () =>
        results.herds.push(await measureHerd(herd, mtls)),
      );
    if (trials.has("clusters"))
      await attempt(`${clusters} clusters`, async () =>
        results.manyClusters.push(await measureManyClusters(clusters)),
      );
  }
  return results;
}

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

  const results = await measure(options);
  const verdicts = judge(results);

  const saved = { date: new Date(), machine, warmUp: options.warmUp, verdicts, ...results };
  mkdirSync(dirname(options.out), { recursive: true });
  writeFileSync(options.out, `${JSON.stringify(saved, null, 2)}\n`);
  if (results.runs.length > 0)
    writeFileSync(`${options.out.replace(/\.json$/, "")}.svg`, drawChart(results.runs));
  console.log(`\n${formatReport(results, verdicts)}\n\nEvery sample is in ${options.out}`);
  if (results.failures.length > 0) return EXIT.couldNotRun;
  return verdicts.every(({ met }) => met) ? EXIT.fine : EXIT.targetMissed;
}

try {
  process.exit(await bench(parseOptions(process.argv.slice(2))));
} catch (error) {
  console.error(error);
  process.exit(EXIT.couldNotRun);
}

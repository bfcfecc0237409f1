import type { Json } from "../kit/index.ts";
import type { Options } from "./options.ts";

/** A line for each profile in the suite's report. */
export function summarise({ profiles }: Json): string[] {
  const count = (level: string, { statistics: { Passed, Failed, Skipped } }: Json) =>
    `${Passed} of ${Passed + Failed + Skipped} ${level}`;
  return (profiles ?? []).map(({ name, core, extended }: Json) => {
    const counts = [count("core", core), ...(extended ? [count("extended", extended)] : [])];
    return `${name}: passed ${counts.join(", ")}`;
  });
}

/** The suite itself is content with a run that leaves tests out, or that runs none. */
export function shortfalls({ profiles }: Json, { core, tests }: Pick<Options, "core" | "tests">): string[] {
  const levels = (profiles ?? []).flatMap(({ core, extended }: Json) => [core, extended ?? []].flat());
  const all = (field: string) => new Set<string>(levels.flatMap((level: Json) => level[field] ?? []));
  const ran = levels.some(({ statistics }: Json) => statistics.Passed + statistics.Failed > 0);
  const unclaimed = core || tests.length > 0 ? [] : [...all("unsupportedFeatures")];
  return [
    ...(ran ? [] : ["No test ran"]),
    ...[...all("failedTests")].map((test) => `${test} failed`),
    ...[...all("skippedTests")].map((test) => `${test} was skipped`),
    ...unclaimed.map((feature) => `The GatewayClass does not list ${feature}, so its tests did not run`),
  ];
}

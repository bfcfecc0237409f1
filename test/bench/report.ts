import type { Run } from "./run.ts";
import type { Storm } from "./storm.ts";
import type { Verdict } from "./targets.ts";

export function formatReport(runs: Run[], verdicts: Verdict[]): string {
  const label = ({ subject, hosts }: Run) => `${subject}, ${hosts} hosts`;
  const processes = [...new Set(runs.flatMap((run) => Object.keys(run.residentMiB)))];

  const latency = runs.flatMap((run) =>
    Object.entries(run.latency).map(([scenario, { p50, p99, write, probe, samples }]) => [
      `${label(run)}: ${scenario}`,
      ...[p50, p99, write, probe].map((milliseconds) => milliseconds.toFixed(1)),
      `${samples.length}`,
    ]),
  );
  const cpu = runs.flatMap((run) =>
    Object.entries({ ...run.latency, ...(run.storm && { storm: run.storm }) }).map(([scenario, { cpu }]) => [
      `${label(run)}: ${scenario}`,
      ...processes.map((name) => cpu[name]?.toFixed(1) ?? "-"),
    ]),
  );
  const coldStarts = runs.map((run) => [label(run), run.coldStartSeconds.toFixed(1)]);
  const memory = runs.map((run) => [
    label(run),
    ...processes.map((name) => run.residentMiB[name]?.toFixed(0) ?? "-"),
  ]);
  const warnings = runs.flatMap((run) =>
    Object.entries(run.warnings).map(([message, count]) => [`${label(run)}: ${message}`, `${count}`]),
  );
  const targets = verdicts.map(({ target, ratio, limit, met }) => [
    target,
    ratio.toFixed(2),
    `${limit}`,
    met ? "met" : "MISSED",
  ]);

  return [
    table(["From the write until a client sees it, ms", "p50", "p99", "write", "probe", "samples"], latency),
    table(["Processor time per change, ms", ...processes], cpu),
    ...runs.flatMap((run) => (run.storm ? stormTables(label(run), run.storm) : [])),
    table(["From a cold start until all hosts are served", "seconds"], coldStarts),
    table(["Resident memory, MiB", ...processes], memory),
    table(["Warnings", "times"], warnings),
    table(["Targets", "ratio", "limit", ""], targets),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function stormTables(label: string, { certificates, quiet, during, ...times }: Storm): string[] {
  const measures = {
    endpoints: "endpoint change",
    writes: "of which the write",
    requests: "request",
  } as const;
  const rows = (["endpoints", "writes", "requests"] as const).flatMap((measure) =>
    (["p50", "p99"] as const).map((rank) => {
      const [before, after] = [quiet[measure][rank], during[measure][rank]];
      const figures = [before, after, after / before].map((figure) => figure.toFixed(1));
      return [`${measures[measure]}, ${rank}`, ...figures, `${during[measure].samples.length}`];
    }),
  );
  const failed = ["failed requests", `${quiet.failedRequests}`, `${during.failedRequests}`, "", ""];
  return [
    table(
      [`${label}: ${certificates} certificates at once, ms`, "quiet", "storm", "ratio", "samples"],
      [...rows, failed],
    ),
    table(
      ["From the storm's first write", "seconds"],
      [
        ["until all are written", times.writtenSeconds.toFixed(1)],
        ["until all are served", times.servedSeconds.toFixed(1)],
      ],
    ),
  ];
}

function table(heading: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  const lines = [heading, ...rows];
  const widths = heading.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n");
}

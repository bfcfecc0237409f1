import type { Results } from "./results.ts";
import type { Run } from "./run.ts";
import type { Storm } from "./storm.ts";
import type { Verdict } from "./targets.ts";

export function formatReport(results: Results, verdicts: Verdict[]): string {
  const targets = verdicts.map(({ target, figure, limit, met }) => [
    target,
    figure.toFixed(2),
    `${limit}`,
    met ? "met" : "MISSED",
  ]);
  return [
    ...runTables([...results.runs, ...results.layouts, ...results.linear]),
    ...crowdTables(results),
    table(["Targets", "figure", "limit", ""], targets),
    ...results.failures.map(({ what, why }) => `FAILED: ${what}: ${why}`),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function runTables(runs: Run[]): string[] {
  const label = ({ subject, hosts }: Run) => `${subject}, ${hosts} hosts`;
  const processes = [...new Set(runs.flatMap((run) => Object.keys(run.residentMiB)))];

  const timings = ({ latency, churn }: Run) => [
    ...Object.entries(latency),
    ...Object.entries(churn).map(
      ([name, one]) => [`${name}, ${one.perSecond.toFixed(0)} others/s`, one] as const,
    ),
  ];

  const latency = runs.flatMap((run) =>
    timings(run).map(([scenario, { p50, p99, write, probe, samples }]) => [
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

  return [
    table(["From the write until a client sees it, ms", "p50", "p99", "write", "probe", "samples"], latency),
    table(["Processor time per change, ms", ...processes], cpu),
    ...runs.flatMap((run) => (run.storm ? stormTables(label(run), run.storm) : [])),
    table(["From a cold start until all hosts are served", "seconds"], coldStarts),
    table(["Resident memory, MiB", ...processes], memory),
    table(["Warnings", "times"], warnings),
  ];
}

function crowdTables({ fanOuts, herds, manyClusters }: Results): string[] {
  const row = (label: string, ...figures: number[]) => [label, ...figures.map((figure) => figure.toFixed(0))];
  const security = (mtls: boolean) => (mtls ? ", mTLS" : "");
  return [
    table(
      ["One secret to every stream", "until all ACK, ms", "CPU, ms", "MiB"],
      fanOuts.map(({ server, mtls, streams, secrets, untilAllAcked, cpu, residentMiB }) =>
        row(
          `${streams} streams of ${secrets} secrets: ${server}${security(mtls)}`,
          untilAllAcked,
          cpu,
          residentMiB,
        ),
      ),
    ),
    table(
      ["Streams that connect at once", "until all are current, s", "slowest rotation, ms"],
      herds.map(({ streams, mtls, untilAllCurrentSeconds, rotations }) =>
        row(`${streams}${security(mtls)}`, untilAllCurrentSeconds, Math.max(...rotations)),
      ),
    ),
    table(
      ["Distant clusters", "changes/s", "rotation, ms", "early lag", "late lag", "builder, MiB", "edge"],
      manyClusters.map(({ clusters, changesPerSecond, rotation, lag, residentMiB: { builder, edge } }) =>
        row(`${clusters}`, changesPerSecond.arrived, rotation, lag.early, lag.late, builder, edge),
      ),
    ),
  ];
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

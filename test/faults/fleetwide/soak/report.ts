import { type Trend, trendOf } from "./memory.ts";
import type { Results } from "./soak.ts";

const TARGET_SECONDS = 10;
const BREACHES_SHOWN = 5;

const trendsIn = ({ memory }: Results): Trend[] =>
  Object.entries(memory).flatMap(([process, samples]) => trendOf(process, samples) ?? []);

/** Every broken promise and missed target. */
export function complaintsAbout(results: Results): string[] {
  const { outcomes, stuck } = results;
  return [
    ...(stuck ? [`no recovery from ${stuck}`] : []),
    ...outcomes.flatMap(({ fault, breaches, recovery }) => [
      ...breaches.slice(0, BREACHES_SHOWN).map(({ promise, what }) => `${fault} broke "${promise}": ${what}`),
      ...(recovery > TARGET_SECONDS
        ? [`${fault} took ${recovery.toFixed(1)} s, over ${TARGET_SECONDS}`]
        : []),
    ]),
    ...trendsIn(results).flatMap(({ process, isFlat }) => (isFlat ? [] : `the memory of ${process} grows`)),
  ];
}

export const formatReport = (results: Results): string => `${faultTable(results)}\n\n${memoryTable(results)}`;

function faultTable({ outcomes }: Results): string {
  const longest = (times: number[]) => (times.length > 0 ? Math.max(...times).toFixed(1) : "");
  const rows = [...new Set(outcomes.map(({ fault }) => fault))].map((name) => {
    const runs = outcomes.filter(({ fault }) => fault === name);
    return [
      name,
      runs.length,
      longest(runs.flatMap(({ takeover }) => takeover ?? [])),
      longest(runs.map(({ recovery }) => recovery)),
      runs.reduce((sum, { requests }) => sum + requests, 0),
      runs.flatMap(({ breaches }) => breaches).length,
    ];
  });
  return table(["fault", "runs", "longest takeover, s", "longest recovery, s", "requests", "breaches"], rows);
}

function memoryTable(results: Results): string {
  const rows = trendsIn(results).map(({ process, middle, last, isFlat }) => [
    process,
    ...(["live", "resident"] as const).map(
      (part) => `${middle[part].toFixed(1)} to ${last[part].toFixed(1)}`,
    ),
    isFlat ? "yes" : "NO",
  ]);
  if (rows.length === 0) return "Memory was not judged: the last stretch was too short. Give more --minutes.";
  return table(["process", "live, MiB", "resident, MiB", "flat"], rows);
}

function table(head: string[], body: (string | number)[][]): string {
  const rows = [head, ...body].map((row) => row.map(String));
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) => cell[column === 0 ? "padEnd" : "padStart"](widths[column]);
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}

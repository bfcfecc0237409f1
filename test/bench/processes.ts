import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/** Those that only serve the benchmark: the TypeScript loader, and what holds Envoy's namespace open. */
const SCAFFOLDING = ["esbuild", "sleep", "trace-sink.js"];

/** Linux reports processor time in hundredths of a second. */
const MS_PER_TICK = 10;

/** A figure for each program that this process started. */
export type ByProcess = Record<string, number>;

export function residentMiB(): ByProcess {
  return sumByProcess((pid) => field(readIfAlive(pid, "status"), "VmRSS") / 1024);
}

/** User and system time so far. */
export function cpuMilliseconds(): ByProcess {
  return sumByProcess((pid) => {
    const fieldsAfterName = readIfAlive(pid, "stat")
      .replace(/^.*\) /s, "")
      .split(" ");
    const [user = 0, system = 0] = fieldsAfterName.slice(11, 13).map(Number);
    return (user + system) * MS_PER_TICK;
  });
}

function sumByProcess(measure: (pid: string) => number): ByProcess {
  const sums: ByProcess = {};
  for (const pid of readdirSync("/proc").filter((entry) => /^\d+$/.test(entry))) {
    if (field(readIfAlive(pid, "status"), "PPid") !== process.pid) continue;
    const name = nameOf(readIfAlive(pid, "cmdline").split("\0"));
    if (!SCAFFOLDING.includes(name)) sums[name] = (sums[name] ?? 0) + measure(pid);
  }
  return sums;
}

function nameOf([program = "", script = "", command = ""]: string[]): string {
  // Redis rewrites its command line as one string.
  if (program !== process.execPath) return basename(program.replace(/ .*/, ""));
  return basename(script) === "chancery" ? command : basename(script);
}

function field(status: string, name: string): number {
  return Number(status.match(new RegExp(`^${name}:\\s+(\\d+)`, "m"))?.[1] ?? 0);
}

function readIfAlive(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** What each process has used since `before`, shared among so many changes. */
export function cpuPerChange(before: ByProcess, changes: number): ByProcess {
  return Object.fromEntries(
    Object.entries(cpuMilliseconds()).map(([name, total]) => [name, (total - before[name]) / changes]),
  );
}

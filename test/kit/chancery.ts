import { join } from "node:path";
import { Child, type ChildOptions } from "./child.ts";
import type { Json } from "./json.ts";
import { repositoryRoot } from "./paths.ts";

const COMMAND = join(repositoryRoot, "node_modules/.bin/chancery");

export type ChanceryOptions = Omit<ChildOptions, "name">;

/** One line of pino's JSON. */
export type LogLine = Record<string, Json>;

/** A pattern is tried on the line's `msg`. */
export type LogMatcher = string | RegExp | ((line: LogLine) => unknown);

export interface Chancery {
  readonly running: boolean;
  readonly pid: number | undefined;
  /** Everything that it has printed, across restarts. */
  output(): string;
  /** The JSON lines of that output. */
  logs(): LogLine[];
  /** The first matching line since the last start. Fails, showing the output, if the process ends. */
  waitForLog(matcher: LogMatcher, timeout?: number): Promise<LogLine>;
  /** The same for plain text. */
  waitForOutput(pattern: RegExp, timeout?: number): Promise<RegExpMatchArray>;
  /** Gives the exit code, or null after death by a signal. */
  exited(): Promise<number | null>;
  /** Sends SIGTERM, and gives the same. */
  stop(): Promise<number | null>;
  kill(): Promise<void>;
  signal(signal: NodeJS.Signals): void;
  /** Stops it if it still runs, and starts it with the same arguments. */
  restart(): Promise<void>;
}

/** Runs the built command as a user would. Returns at once: wait for the log line that you need. */
export function startChancery(args: string[], options: ChanceryOptions = {}): Chancery {
  let child = spawnChancery(args, options);
  const runs = [child];

  return {
    get running() {
      return child.running;
    },
    get pid() {
      return child.pid;
    },
    output: () => runs.map((run) => run.output).join(""),
    logs: () => runs.flatMap(logsOf),
    waitForLog: (matcher, timeout) =>
      child.waitFor(
        `log ${matcher}`,
        () => found(logsOf(child).find((line) => matches(matcher, line))),
        timeout,
      ),
    waitForOutput: (pattern, timeout) =>
      child.waitFor(`print ${pattern}`, () => found(child.output.match(pattern)), timeout),
    exited: () => child.exited,
    stop: () => child.stop(),
    kill: () => child.kill(),
    signal: (signal) => child.signal(signal),
    async restart() {
      await child.stop();
      child = spawnChancery(args, options);
      runs.push(child);
    },
  };
}

/** Runs a command that ends by itself. Any exit status is a result, not an error. */
export async function runChancery(
  args: string[],
  { timeout = 60_000, ...options }: ChanceryOptions & { timeout?: number } = {},
): Promise<{ status: number; stdout: string; stderr: string }> {
  const child = spawnChancery(args, options);
  const deadline = setTimeout(() => child.signal("SIGKILL"), timeout);
  const status = await child.exited.finally(() => clearTimeout(deadline));
  if (status === null) throw child.failure(`died of a signal, or did not end within ${timeout} ms`);
  return { status, stdout: child.stdout, stderr: child.stderr };
}

function spawnChancery(args: string[], { env, cwd }: ChanceryOptions): Child {
  // Every flag is also a variable, so the developer's own settings would change what is tested.
  const inherited = Object.keys(process.env).filter((name) => /^(CHANCERY_|OTEL_|KUBECONFIG$)/.test(name));
  const unset = Object.fromEntries(inherited.map((name) => [name, undefined]));
  const name = ["chancery", ...args.slice(0, 1)].join(" ");
  return new Child(process.execPath, [COMMAND, ...args], { name, cwd, env: { ...unset, ...env } });
}

function logsOf({ stdout, stderr }: Child): LogLine[] {
  return `${stdout}\n${stderr}`.split("\n").flatMap((line) => {
    try {
      return line.startsWith("{") ? [JSON.parse(line)] : [];
    } catch {
      return []; // Half written, or not a log line.
    }
  });
}

function matches(matcher: LogMatcher, line: LogLine): unknown {
  if (typeof matcher === "function") return matcher(line);
  const message = String(line.msg);
  return typeof matcher === "string" ? message.includes(matcher) : matcher.test(message);
}

function found<T>(value: T | null | undefined): T {
  if (!value) throw new Error("Nothing matches yet");
  return value;
}

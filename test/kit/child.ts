import { type ChildProcess, spawn } from "node:child_process";
import { basename } from "node:path";
import { atExit } from "./at-exit.ts";
import { eventually } from "./eventually.ts";
import { onPath } from "./tools/on-path.ts";

export interface ChildOptions {
  /** Added to this process's environment. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** What to call the program in errors. */
  name?: string;
}

const STOP_TIMEOUT = 30_000;
const OUTPUT_LIMIT = 128 * 2 ** 20;

/** Has the kernel kill the command when this process dies, even if it dies of SIGKILL. */
export function tiedToThisProcess(command: string, args: readonly string[]): [string, string[]] {
  const setpriv = onPath("setpriv");
  return setpriv ? [setpriv, ["--pdeathsig", "KILL", command, ...args]] : [command, [...args]];
}

/** A running program whose output is kept, and which cannot outlive this process. */
export class Child {
  readonly name: string;
  /** The exit code, or null after death by a signal. */
  readonly exited: Promise<number | null>;
  stdout = "";
  stderr = "";
  running = true;
  readonly #process: ChildProcess;

  constructor(command: string, args: readonly string[], { env, cwd, name }: ChildOptions = {}) {
    this.name = name ?? basename(command);
    this.#process = spawn(...tiedToThisProcess(command, args), {
      cwd,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of ["stdout", "stderr"] as const) {
      this.#process[stream]?.setEncoding("utf8").on("data", (text: string) => {
        this[stream] += text;
        if (this[stream].length > OUTPUT_LIMIT) this[stream] = this[stream].slice(-OUTPUT_LIMIT / 2);
      });
    }
    this.#process.on("error", (error) => {
      this.stderr += `${error.message}\n`;
    });
    const forget = atExit(() => this.signal("SIGKILL"));
    this.exited = new Promise((resolve) => {
      this.#process.on("close", (code) => {
        this.running = false;
        forget();
        resolve(code);
      });
    });
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  get output(): string {
    return this.stdout + this.stderr;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  /** Retries `probe` while the program lives. A failure shows the end of its output. */
  async waitFor<T>(what: string, probe: () => T | Promise<T>, timeout = 60_000): Promise<T> {
    const unlessDead = async () => {
      const wasRunning = this.running;
      try {
        return { value: await probe() };
      } catch (error) {
        if (wasRunning) throw error;
        return undefined;
      }
    };
    const outcome = await eventually(unlessDead, { timeout }).catch((cause: unknown) => {
      throw this.failure(`did not ${what} within ${timeout} ms`, cause);
    });
    if (!outcome) throw this.failure(`ended with status ${await this.exited} before it could ${what}`);
    return outcome.value;
  }

  /** As `waitFor`, but a program that never gets ready is not left running. */
  async ready(probe: () => unknown): Promise<this> {
    try {
      await this.waitFor("start", probe);
      return this;
    } catch (error) {
      await this.kill();
      throw error;
    }
  }

  /** Sends SIGTERM, and SIGKILL if that is ignored for too long. */
  async stop(): Promise<number | null> {
    this.signal("SIGTERM");
    this.signal("SIGCONT");
    const impatience = setTimeout(() => this.signal("SIGKILL"), STOP_TIMEOUT);
    return this.exited.finally(() => clearTimeout(impatience));
  }

  async kill(): Promise<void> {
    this.signal("SIGKILL");
    await this.exited;
  }

  failure(problem: string, cause?: unknown): Error {
    const tail = this.output.split("\n").slice(-60).join("\n");
    return new Error(`${this.name} ${problem}. Its output ends:\n${tail}`, { cause });
  }
}

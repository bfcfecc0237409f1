import { spawn } from "node:child_process";
import { once } from "node:events";
import { durationIn } from "../values.ts";
import { pidInFile, pidNamed, type ReloadSignal, sendSignal } from "./processes.ts";

export interface ActionFlags {
  readonly pidFile?: string;
  readonly process?: string;
  readonly signal: ReloadSignal;
  readonly url?: string;
  readonly method: string;
  readonly timeout: string;
}

/** Asks the workload to read its files again. Rejects if that is known to have failed. */
export type Reload = (stopping: AbortSignal) => Promise<void>;

export function actionIn(flags: ActionFlags, [program, ...args]: readonly string[]): Reload {
  const { pidFile, process: name, signal, url, method } = flags;
  const timeoutMs = durationIn("--timeout", flags.timeout);
  const actions: Reload[] = [];
  if (pidFile !== undefined) actions.push(async () => sendSignal(await pidInFile(pidFile), signal));
  if (name !== undefined) actions.push(async () => sendSignal(await pidNamed(name), signal));
  if (url !== undefined) actions.push(within(timeoutMs, call(reloadUrlIn(url), method)));
  if (program !== undefined) actions.push(within(timeoutMs, execute(program, args)));

  const [only, another] = actions;
  if (only && !another) return only;
  throw new Error(
    "say how to reload, with exactly one of --pid-file, --process, --url and a command after --",
  );
}

/** The text is not quoted back, since it may hold a token. */
function reloadUrlIn(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new Error("--url: write a URL such as http://127.0.0.1:9090/-/reload, with no user or password");
}

const within =
  (timeoutMs: number, action: Reload): Reload =>
  async (stopping) => {
    const deadline = AbortSignal.timeout(timeoutMs);
    await action(AbortSignal.any([stopping, deadline])).catch((error) => {
      throw deadline.aborted ? new Error(`it took over ${timeoutMs / 1000} s; raise --timeout`) : error;
    });
  };

const call =
  (url: URL, method: string): Reload =>
  async (signal) => {
    // A redirect to a login page would end in a 200 that reloaded nothing.
    const response = await fetch(url, { method, redirect: "manual", signal });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`${method} ${url.origin}${url.pathname} answered ${response.status}`);
  };

const execute =
  (program: string, args: readonly string[]): Reload =>
  async (signal) => {
    // Standard output is the log's.
    const child = spawn(program, args, { stdio: ["ignore", 2, 2], signal, killSignal: "SIGKILL" });
    const [status, killedBy] = await once(child, "exit");
    if (status !== 0) throw new Error(`${program} ended with ${killedBy ?? `status ${status}`}`);
  };

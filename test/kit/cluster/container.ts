import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { atExit } from "../at-exit.ts";
import type { Json } from "../json.ts";
import type { Neighbour } from "../network/neighbour.ts";
import { beside, type Jail, jailed } from "./jail.ts";
import { act, type Probed, verdicts } from "./probes.ts";

export interface ContainerOptions {
  spec: Json;
  command: string[];
  jail: Jail;
  network: Neighbour;
  graceSeconds: number;
  onLine(text: string): void;
  onChange(): void;
}

/** Kubelet allows this much after a hook that has used up the grace period. */
const LEAST_GRACE = 2_000;

/** One run of a container: its process, its probes and its way of stopping. */
export class Container {
  readonly startedAt = new Date().toISOString();
  /** The exit code, as a shell would give it. */
  readonly exited: Promise<number>;
  started = false;
  ready = false;
  readonly #options: ContainerOptions;
  readonly #process: ChildProcess;
  readonly #target: Probed;
  readonly #ended = new AbortController();
  #stopping: Promise<void> | undefined;

  constructor(options: ContainerOptions) {
    const { spec, command, jail, network, onLine } = options;
    this.#options = options;
    const [program = "", ...args] = jailed(jail, command);
    this.#process = spawn(...network.wrap(program, args), { stdio: ["ignore", "pipe", "pipe"] });
    for (const input of [this.#process.stdout, this.#process.stderr] as Readable[]) {
      createInterface({ input }).on("line", onLine);
    }
    const forget = atExit(() => this.kill());
    this.exited = once(this.#process, "exit").then(([code, signal]) => {
      forget();
      this.#ended.abort();
      this.started = this.ready = false;
      return code ?? 128 + constants.signals[signal as NodeJS.Signals];
    });
    this.#target = {
      address: network.address,
      ports: spec.ports ?? [],
      exec: (line, timeout) => {
        const [program = "", ...args] = beside(this.#process.pid ?? 0, jail, line);
        return promisify(execFile)(program, args, { timeout });
      },
    };
    void this.#probe();
  }

  /** The preStop hook, SIGTERM, and SIGKILL once the grace period is over. */
  stop(graceSeconds = this.#options.graceSeconds): Promise<void> {
    this.#stopping ??= this.#stop(graceSeconds * 1000);
    return this.#stopping;
  }

  kill(): void {
    this.#process.kill("SIGKILL");
  }

  async #stop(grace: number): Promise<void> {
    const deadline = Date.now() + grace;
    const atMost = (ms: number) => sleep(ms, undefined, { signal: this.#ended.signal }).catch(() => {});
    const hook = this.#options.spec.lifecycle?.preStop;
    if (hook) {
      const failed = (error: unknown) =>
        this.#options.onLine(`pod runner: the preStop hook failed: ${error}`);
      await Promise.race([act(hook, this.#target, grace).catch(failed), atMost(grace)]);
    }
    this.#process.kill("SIGTERM");
    await atMost(Math.max(deadline - Date.now(), LEAST_GRACE));
    this.kill();
    await this.exited;
  }

  async #probe(): Promise<void> {
    const { startupProbe, readinessProbe, livenessProbe } = this.#options.spec;
    const results = (probe: Json) => (probe ? verdicts(probe, this.#target, this.#ended.signal) : [true]);
    const fail = (probe: string) => {
      this.#options.onLine(`pod runner: the ${probe} probe failed`);
      return this.stop();
    };

    for await (const passed of results(startupProbe)) {
      if (!passed) return fail("startup");
      this.started = true;
      this.#options.onChange();
      break;
    }
    if (!this.started) return;
    void (async () => {
      for await (const alive of results(livenessProbe)) if (!alive) return fail("liveness");
    })();
    for await (const ready of results(readinessProbe)) {
      this.ready = ready;
      this.#options.onChange();
    }
  }
}

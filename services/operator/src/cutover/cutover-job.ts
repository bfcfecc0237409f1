import type { Service } from "@chancery/lifecycle";
import { keyOf } from "@chancery/model";
import { Conflict, type Following, type Manifest, type ObjectName } from "@chancery/source";
import type { JobContext } from "../job.ts";
import { CUTOVER } from "../object-types.ts";
import { WorkQueue } from "../work-queue.ts";
import { advance, type Outcome } from "./advance.ts";
import { ChallengeRelay } from "./challenge-relay.ts";
import { isAtRest } from "./decide.ts";
import { sensesFor } from "./facts/senses.ts";
import { pauseAfter } from "./pace.ts";
import { CONFIRMED, readCutover } from "./stored.ts";

const CONCURRENCY = 4;

export interface CutoverOptions {
  readonly cloudflareApi: string;
  readonly now: () => number;
}

interface Entry {
  readonly name: ObjectName;
  /** What a person has asked of it. Undefined once it is gone. */
  orders?: string | undefined;
  outcome?: Outcome;
  activeAt: number;
  alarm?: NodeJS.Timeout;
}

/** Gives each Cutover its turns. It remembers only when the next is due. */
export class CutoverJob implements Service {
  readonly #context: JobContext;
  readonly #options: CutoverOptions;
  readonly #entries = new Map<string, Entry>();
  readonly #queue: WorkQueue;
  readonly #relay: ChallengeRelay;
  readonly #following: Following;
  readonly #stopping = new AbortController();

  constructor(context: JobContext, options: CutoverOptions) {
    const { cluster, writer, telemetry } = context;
    const { log, metrics } = telemetry;
    this.#context = context;
    this.#options = options;
    this.#queue = new WorkQueue((key) => this.#run(key), {
      task: "advance a cutover",
      log,
      concurrency: CONCURRENCY,
    });
    this.#relay = new ChallengeRelay(writer, log);
    this.#following = writer.objects.follow(CUTOVER, {}, (name, manifest) => this.#observe(name, manifest));
    const labels = ["cluster", "namespace", "name", "phase"] as const;
    metrics.gauge(
      "cutover_blocked",
      "1 while a Cutover needs a person, or its last step failed",
      labels,
      () =>
        [...this.#entries.values()].flatMap(({ name: { namespace, name }, outcome }) => {
          if (!outcome) return [];
          const { phase, blocked, failure } = outcome.status;
          return [[{ cluster, namespace, name, phase }, Number(blocked || failure !== undefined)] as const];
        }),
    );
  }

  /** A cluster need not have the CRD. */
  unreadyBecause(): undefined {}

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#following.stop();
    await Promise.all([this.#queue.stop(), this.#relay.stop()]);
    for (const { alarm } of this.#entries.values()) clearTimeout(alarm);
  }

  #observe(name: ObjectName, manifest: Manifest | undefined): void {
    const key = keyOf({ kind: "Cutover", ...name });
    const entry = this.#entries.get(key) ?? { name, activeAt: 0 };
    this.#entries.set(key, entry);
    this.#relay.keep(name, manifest && readCutover(manifest).status);
    const { uid, generation, annotations } = manifest?.metadata ?? {};
    const orders = manifest && `${uid} ${generation} ${annotations?.[CONFIRMED]}`;
    // The echo of our own status brings no turn.
    if (manifest && orders === entry.orders) return;
    Object.assign(entry, { orders, activeAt: performance.now() });
    this.#queue.add(key);
  }

  async #run(key: string): Promise<"done" | "again"> {
    const entry = this.#entries.get(key);
    clearTimeout(entry?.alarm);
    if (!entry?.orders) {
      this.#entries.delete(key);
      return "done";
    }
    const manifest = await this.#context.writer.objects.get(CUTOVER, entry.name);
    const outcome = manifest && (await this.#advance(key, manifest));
    if (!outcome) return "again";
    await this.#warn(entry, outcome);
    entry.outcome = outcome;
    if (outcome.hasProgressed) entry.activeAt = performance.now();
    if (outcome.cutover && !isAtRest(outcome.cutover, outcome.status)) {
      entry.alarm = setTimeout(
        () => this.#queue.add(key),
        pauseAfter(outcome, performance.now() - entry.activeAt),
      );
    }
    return "done";
  }

  /** Undefined after a conflict. */
  async #advance(key: string, manifest: Manifest): Promise<Outcome | undefined> {
    const { objects, listings } = this.#context.writer;
    const { signal } = this.#stopping;
    try {
      return await advance(manifest, {
        objects,
        signal,
        now: this.#options.now,
        log: this.#context.telemetry.log.child({ object: key }),
        sensesFor: async (cutover) => {
          if (!listings)
            throw new Error("a directory has no Ingress controller; make the Cutover in a cluster");
          return sensesFor(cutover, { ...this.#options, objects, listings, signal });
        },
      });
    } catch (error) {
      if (error instanceof Conflict) return undefined;
      throw error;
    }
  }

  async #warn({ name, outcome: last }: Entry, outcome: Outcome): Promise<void> {
    const complaintOf = ({ status }: Outcome) =>
      status.failure ?? (status.blocked ? status.message : undefined);
    const message = complaintOf(outcome);
    if (!message || message === (last && complaintOf(last))) return;
    await this.#context.writer.events.warn({
      ref: { kind: "Cutover", ...name },
      reason: "Blocked",
      message,
      isNew: last !== undefined,
    });
  }
}

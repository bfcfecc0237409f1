import { isDeepStrictEqual } from "node:util";
import type { CutoverStatus } from "@chancery/model";
import { Conflict, type Manifest, type Objects } from "@chancery/source";
import { CUTOVER } from "../object-types.ts";
import { mergeConditions } from "../status/conditions.ts";
import { hasEnded } from "./decide.ts";

interface Parts {
  readonly objects: Objects;
  readonly signal: AbortSignal;
  now(): number;
}

/** One turn's writes of a Cutover's status. Each throws `Conflict` rather than act on an order that no longer stands. */
export class Journal {
  status: CutoverStatus;
  readonly #parts: Parts;
  readonly #read: Manifest;
  /** As the API server has it. */
  #stored: unknown;

  constructor(manifest: Manifest, status: CutoverStatus, parts: Parts) {
    this.status = status;
    this.#parts = parts;
    this.#read = manifest;
    this.#stored = manifest.status;
  }

  /** Even if there is nothing to write, an abort that came while the facts were being gathered stops the turn here. */
  async record(next: CutoverStatus): Promise<void> {
    const { objects, signal } = this.#parts;
    const { metadata } = this.#read;
    const status = { ...next, conditions: this.#conditionsOf(next) };
    const written = JSON.parse(JSON.stringify(status));
    const latest = await objects.get(CUTOVER, metadata);
    const isAsRead =
      latest?.metadata.uid === metadata.uid && latest?.metadata.generation === metadata.generation;
    if (!latest || !isAsRead || !isDeepStrictEqual(latest.status, this.#stored))
      throw new Conflict(CUTOVER, metadata);
    signal.throwIfAborted();
    if (!isDeepStrictEqual(written, this.#stored)) await objects.writeStatus(CUTOVER, latest, written);
    this.#stored = written;
    this.status = status;
  }

  /** For `kubectl wait` and health checks. They say nothing that the other fields do not. */
  #conditionsOf(status: CutoverStatus): CutoverStatus["conditions"] {
    const { phase: reason, failure, message, blocked } = status;
    const common = {
      reason,
      message: failure ?? message,
      observedGeneration: this.#read.metadata.generation,
    };
    const wanted = Object.entries({
      Complete: hasEnded(status),
      Blocked: blocked || failure !== undefined,
    }).map(([type, holds]) => ({ type, status: holds ? "True" : "False", ...common }) as const);
    const lastTransitionTime = new Date(this.#parts.now()).toISOString();
    return mergeConditions(this.status.conditions, wanted, lastTransitionTime).map((one) => ({
      lastTransitionTime,
      ...one,
    }));
  }
}

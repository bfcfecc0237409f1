import type { Envoy } from "../../kit/index.ts";
import type { Stage } from "../stage.ts";

/** A control plane that carries the stage's objects to an Envoy: ours, or a baseline. */
export interface Subject {
  name: string;
  /** Starts every process from nothing. Envoy need not be ready yet. */
  start(stage: Stage): Promise<Running>;
}

export interface Running {
  envoy: Envoy;
  /** When its cold start began, by `performance.now()`. */
  startedAt: number;
  /** After the last measurement. It fails if the subject did not do all the work that the figures claim. */
  finish(): Promise<void>;
  warnings(): string[];
  stop(): Promise<void>;
}

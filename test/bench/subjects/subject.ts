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
  /** Fails if the subject did not do all the work that the figures claim. */
  verify(): Promise<void>;
  warnings(): string[];
  stop(): Promise<void>;
}

import type { Facts } from "../views/facts.ts";

export interface CheckDefinition {
  readonly id: string;
  readonly group: string;
  /** What is true when all is well. */
  readonly fact: string;
  readonly severity: "warn" | "fail";
  readonly cure: string;
  /** An earlier check. Unless that one passes, this one has nothing to go on, and is skipped. */
  readonly needs?: string;
  /** One line for each thing that is wrong. */
  faults(facts: Facts): readonly string[];
  /** Why it may not apply. With a hint and no faults, it is skipped. */
  hint?(facts: Facts): string | undefined;
}

export const unless = (isFine: boolean, fault: string): string[] => (isFine ? [] : [fault]);

export const speaking = <Process extends { silent: boolean }>(processes: readonly Process[]): Process[] =>
  processes.filter(({ silent }) => !silent);

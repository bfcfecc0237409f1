import { clocksApart } from "./clocks.ts";
import { failoverFaults } from "./failovers.ts";
import { type Fault, together } from "./fault.ts";
import { lossFaults } from "./losses.ts";
import { processFaults } from "./processes.ts";
import { stallFaults } from "./stalls.ts";

export const faults: Fault[] = [
  ...processFaults,
  ...failoverFaults,
  ...lossFaults,
  ...stallFaults,
  clocksApart,
];

/** `a+b` is both at once. */
export function faultNamed(name: string): Fault {
  if (name.includes("+")) return together(...name.split("+").map(faultNamed));
  const fault = faults.find((candidate) => candidate.name === name);
  if (fault) return fault;
  throw new Error(`there is no fault "${name}"; choose from ${faults.map(({ name }) => name).join(", ")}`);
}

import type { CutoverCheck, CutoverHost, Handover } from "@chancery/model";
import type { HostDns } from "../facts/facts.ts";
import { distinct } from "../plan/ingress-side.ts";
import type { Scene } from "../plan/scene.ts";

/** Keeps the status small, however many hosts share a fault. */
const MAX_FINDINGS = 12;

export interface Plan extends Scene {
  readonly hosts: readonly CutoverHost[];
  readonly handovers: readonly Handover[];
  dnsOf(host: CutoverHost): HostDns;
}

export type Finding = Omit<CutoverCheck, "name">;

export interface Check {
  readonly name: string;
  /** What holds if nothing is found. */
  readonly healthy: string;
  find(plan: Plan): Iterable<Finding>;
}

export const fail = (message: string): Finding => ({ outcome: "fail", message });
export const warn = (message: string): Finding => ({ outcome: "warn", message });

export const isFailure = ({ outcome }: Finding): boolean => outcome === "fail";

/** A row for each finding, failures first, or one that says all is well. */
export function rowsOf({ name, healthy }: Omit<Check, "find">, found: Iterable<Finding>): CutoverCheck[] {
  const findings = [...found].sort((a, b) => Number(isFailure(b)) - Number(isFailure(a)));
  if (findings.length === 0) return [{ name, outcome: "ok", message: healthy }];
  return distinct(findings.map(({ message }) => message))
    .slice(0, MAX_FINDINGS)
    .flatMap((message) => findings.find((one) => one.message === message) ?? [])
    .map((finding) => ({ name, ...finding }));
}

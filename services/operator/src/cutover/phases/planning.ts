import type { CutoverCheck } from "@chancery/model";
import { isFailure, type Plan } from "../checks/check.ts";
import { checkPrerequisites } from "../checks/index.ts";
import { planCertificates } from "../plan/certificates.ts";
import { planRecord } from "../plan/records.ts";
import { type Scene, sceneOf } from "../plan/scene.ts";
import { dnsOf, type Step, type Turn } from "../turn.ts";

function sceneIn({ cutover, status, facts: { estate, environs } }: Turn): Scene {
  if (!environs) throw new Error(`the cluster was not read in phase ${status.phase}`);
  return sceneOf(cutover, status, estate, environs);
}

/** What the way back must undo is never planned anew. */
export function planOf(turn: Turn): Plan {
  const { status } = turn;
  const scene = sceneIn(turn);
  const hosts = status.hosts.map((host) => planRecord(host, dnsOf(turn, host), status.to));
  const isSettled = status.isHandedOver || status.to === "Ingress";
  const certificates = isSettled ? { hosts, handovers: status.handovers } : planCertificates(hosts, scene);
  return { ...scene, ...certificates, dnsOf: (host) => dnsOf(turn, host) };
}

/** Undefined if no check fails. */
export function stoppedBy(checks: readonly CutoverCheck[]): Step | undefined {
  const [first, ...more] = checks.filter(isFailure);
  return (
    first && { blocked: true, message: first.message + (more.length > 0 ? ` (and ${more.length} more)` : "") }
  );
}

export function planning(turn: Turn): Step {
  const plan = planOf(turn);
  const checks = checkPrerequisites(plan);
  const next = stoppedBy(checks) ?? { phase: "ServingBoth", message: "The prerequisites are met" };
  return { hosts: [...plan.hosts], handovers: [...plan.handovers], checks, ...next };
}

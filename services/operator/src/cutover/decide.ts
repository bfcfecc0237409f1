// The state machine. It is pure: the status and the facts go in, and the next status and its effects come out.
import type { Cutover, CutoverPhase, CutoverStatus } from "@chancery/model";
import { type Change, describeChange, summaryOf } from "./changes/change.ts";
import type { Facts } from "./facts/facts.ts";
import { cleaningUp } from "./phases/cleaning-up.ts";
import { movingDns } from "./phases/moving-dns.ts";
import { planning } from "./phases/planning.ts";
import { servingBoth } from "./phases/serving-both.ts";
import { turningAround, undoing } from "./phases/turning.ts";
import { verifying } from "./phases/verifying.ts";
import { hostsIn } from "./plan/hosts.ts";
import { hostsOf } from "./plan/ingress-side.ts";
import { observe } from "./sighting.ts";
import { dnsOf, type Replacement, type Step, type Turn } from "./turn.ts";

const resting = ({ status }: Turn): Step => ({ message: status.message });

const PHASES: Readonly<Record<CutoverPhase, (turn: Turn) => Step>> = {
  Planning: planning,
  ServingBoth: servingBoth,
  MovingDNS: movingDns,
  Verifying: verifying,
  Holding: verifying,
  CleaningUp: cleaningUp,
  Undoing: undoing,
  Completed: resting,
  Aborted: resting,
};

const PAST_THE_PROBES: readonly CutoverPhase[] = ["MovingDNS", "Verifying", "Holding", "CleaningUp"];

export const UNSTARTED: CutoverStatus = {
  to: "Gateway",
  leg: 1,
  phase: "Planning",
  message: "Planning the move to the Gateway",
  blocked: false,
  hosts: [],
  checks: [],
  handovers: [],
  isHandedOver: false,
  changes: [],
  conditions: [],
};

export interface Decision {
  /** It must be stored before any of the effects is carried out. */
  readonly status: CutoverStatus;
  readonly changes: readonly Change[];
  readonly replacements: readonly Replacement[];
}

export const hasEnded = ({ phase }: CutoverStatus): boolean => phase === "Completed" || phase === "Aborted";

export const isAtRest = ({ spec }: Cutover, status: CutoverStatus): boolean =>
  hasEnded(status) && status.to === spec.to;

function stepOf(turn: Turn): Step {
  const { cutover, status, facts } = turn;
  if (cutover.spec.to !== status.to) return turningAround(turn);
  const isProbed = (name: string) =>
    status.hosts.some((host) => host.name === name && host.phase !== "Waiting");
  const newcomer =
    PAST_THE_PROBES.includes(status.phase) &&
    facts.estate.ingresses.flatMap(hostsOf).find((name) => !isProbed(name));
  if (newcomer)
    return { phase: "ServingBoth", holdUntil: undefined, message: `${newcomer} is new, and must move too` };
  return PHASES[status.phase](turn);
}

export function decide(cutover: Cutover, stored: CutoverStatus, facts: Facts): Decision {
  const hosts = hostsIn(cutover, stored, facts.estate).map((host) =>
    observe(host, dnsOf({ facts }, host), stored.to),
  );
  const current = { ...stored, hosts };
  const { changes = [], replacements = [], ...step } = stepOf({ cutover, status: current, facts });

  const awaited = changes.filter(({ isBookkeeping }) => cutover.spec.gitOps && !isBookkeeping);
  const [first] = awaited;
  const status = {
    ...current,
    blocked: false,
    ...step,
    ...(first && { blocked: true, message: `Waiting for you: ${summaryOf(first)}` }),
    changes: awaited.map(describeChange),
    retryAt: facts.retryAt && facts.retryAt > facts.now ? new Date(facts.retryAt).toISOString() : undefined,
  };
  return {
    status,
    changes: changes.filter((change) => !awaited.includes(change)),
    replacements,
  };
}

import { firstOf } from "../changes/change.ts";
import { releasingRoutes } from "../changes/external-dns.ts";
import { handingOver, unreadyCertificate } from "../changes/handover.ts";
import { removing } from "../changes/keepsake.ts";
import { removingOrigins } from "../changes/origin-certificates.ts";
import { checkRenewal } from "../checks/index.ts";
import { checkProbes } from "../checks/probes.ts";
import { titleOf } from "../facts/shapes.ts";
import { named } from "../plan/certificates.ts";
import type { Step, Turn } from "../turn.ts";
import { claimantsOf } from "./moving-dns.ts";
import { planOf, stoppedBy } from "./planning.ts";
import { partiesOf } from "./serving-both.ts";
import { verifying } from "./verifying.ts";

/** An issuance that takes longer is stuck. */
const ISSUANCE_MS = 15 * 60_000;

/** Each step is taken on a turn that has verified DNS and probed the destination once more. */
export function cleaningUp(turn: Turn): Step {
  const { cutover, status, facts } = turn;
  const held = verifying(turn);
  // nginx gets back whatever has been taken from it.
  if (held.phase === "Verifying") {
    return { ...held, phase: "ServingBoth", message: `Clean-up is called off. ${held.message}` };
  }
  if (held.phase !== "CleaningUp" || held.changes?.length) return held;

  const plan = planOf(turn);
  // A Certificate goes with an Ingress that someone removed early. Its heir can still bring it back.
  const lost = status.handovers.filter(({ name }) => !named(facts.estate.certificates, name));
  const handovers = [...new Set([...plan.handovers, ...lost])];
  const fresh = [
    ...(status.to === "Gateway" ? checkRenewal(plan) : []),
    ...checkProbes(facts.probes, held.hosts, cutover.spec, status.to),
  ];
  const checks = [
    ...status.checks.filter(({ name }) => !fresh.some((check) => check.name === name)),
    ...fresh,
  ];
  const latest = { ...turn, status: { ...status, hosts: held.hosts, handovers } };
  const next =
    stoppedBy(fresh) ??
    (status.to === "Gateway"
      ? retiringIngresses(latest)
      : tidyingUp(latest, { phase: "Completed", message: "nginx serves each host again" }));
  return { ...held, checks, handovers, ...next };
}

function retiringIngresses(turn: Turn): Step {
  const { status, facts } = turn;
  const parties = partiesOf(turn);
  const isHandedOver = status.handovers.length > 0;
  // Even where it was not seen to own a record, external-dns must not be left with no claimant.
  const changes = firstOf(releasingRoutes(claimantsOf(turn, status.hosts)), handingOver(parties));
  if (changes.length > 0) return { changes, isHandedOver, message: "Handing over to the Gateway" };
  const unready = unreadyCertificate(parties);
  if (unready) {
    const lead = `Waiting for cert-manager's Certificate ${unready.name} to be Ready`;
    // If cert-manager has not reacted at all, the only time to go by is when clean-up fell due.
    const blocked = facts.now - Date.parse(unready.since ?? status.holdUntil ?? "") > ISSUANCE_MS;
    const cure = unready.isGone ? "it is gone, so make it again" : "see its Order and Challenges";
    return { isHandedOver, blocked, message: blocked ? `${lead}; ${cure}` : lead };
  }
  const { ingresses } = facts.estate;
  if (ingresses.length === 0)
    return { phase: "Completed", holdUntil: undefined, message: "The Gateway alone serves each host" };
  return {
    changes: removing(ingresses),
    isHandedOver,
    message: `Removing ${ingresses.map(titleOf).join(", ")}`,
  };
}

/** The Gateway and its routes are the user's, and stay for the next attempt. */
export function tidyingUp({ cutover, status, facts }: Turn, done: Step): Step {
  const changes = removingOrigins(cutover, status.hosts, facts.estate);
  if (changes.length > 0) return { changes, message: "Removing the self-signed certificates" };
  return { ...done, holdUntil: undefined, hosts: status.hosts.map((host) => ({ ...host, hasLeft: false })) };
}

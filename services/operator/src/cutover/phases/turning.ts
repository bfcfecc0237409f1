import type { CutoverHost } from "@chancery/model";
import { TITLES } from "../plan/hosts.ts";
import { mayHaveLeft } from "../sighting.ts";
import { dnsOf, type Step, type Turn } from "../turn.ts";
import { tidyingUp } from "./cleaning-up.ts";

const isUntouched = ({ hasLeft }: CutoverHost) => !hasLeft;

/** The spec asks for the other side. No time carries over, so the new leg holds in full. */
export function turningAround(turn: Turn): Step {
  const { cutover, status } = turn;
  const { to } = cutover.spec;
  const hosts = status.hosts.map((host): CutoverHost => {
    const hasLeft = to === "Ingress" ? mayHaveLeft(host, dnsOf(turn, host)) : host.hasLeft;
    // A record that a cutover made, and that stays, is no longer missing.
    const record =
      to === "Gateway" && !hasLeft && host.record === "Missing" && host.movedAt ? "Ours" : host.record;
    return { ...host, hasLeft, record, phase: "Waiting", movedAt: undefined, note: undefined };
  });
  const leg = { to, hosts, leg: status.leg + 1, checks: [], holdUntil: undefined };
  return to === "Ingress" && hosts.every(isUntouched)
    ? { ...leg, phase: "Undoing", message: "No record has moved" }
    : { ...leg, phase: "Planning", message: `Planning the move to ${TITLES[to]}` };
}

export function undoing(turn: Turn): Step {
  return turn.status.hosts.every(isUntouched)
    ? tidyingUp(turn, { phase: "Aborted", message: "Aborted before any record had moved" })
    : { phase: "Planning", message: "A record has moved after all" };
}

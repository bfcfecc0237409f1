import type { Message } from "@chancery/proto";
import type { AppliedPolicy } from "../policies/effects.ts";
import type { Journey } from "./journey.ts";

const namesOf = (policies: readonly AppliedPolicy[]): string =>
  policies.map(({ origin }) => `TrafficPolicy ${origin.split("/").slice(2).join("/")}`).join(" and ");

/** Gives undefined unless it is a policy that decides the proxy's own answer. */
export function answeredByPolicy(
  { direct_response }: Message<"envoy.config.route.v3.Route">,
  policies: readonly AppliedPolicy[],
): Journey | undefined {
  const having = (effect: string) => policies.filter(({ effects }) => effects.includes(effect));
  const [closing, responding, status] = [having("closed"), having("respond"), direct_response?.status];
  if (closing.length > 0) {
    const summary = `Answered with ${status}: ${namesOf(closing)} cannot be honoured; its status says why.`;
    return { outcome: "closed", status, summary };
  }
  if (responding.length === 0) return undefined;
  return { outcome: "answered", status, summary: `Answered with ${status}, as ${namesOf(responding)} says.` };
}

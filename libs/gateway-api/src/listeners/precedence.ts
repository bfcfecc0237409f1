import type { Gateway, ListenerSet } from "@chancery/model";
import { bySeniority, type Seniority, seniorityOf } from "../seniority.ts";

/** Who keeps a port or a host name. Nothing that is created later takes one from what was there. */
export interface Precedence extends Seniority {
  /** A ListenerSet has held nothing for longer than its Gateway has existed. */
  readonly since: number;
  readonly isListenerSet: boolean;
}

export function precedenceOf(
  { kind, metadata }: Gateway | ListenerSet,
  gateway: { readonly created: number },
): Precedence {
  const own = seniorityOf(metadata);
  return { ...own, since: Math.max(own.created, gateway.created), isListenerSet: kind === "ListenerSet" };
}

export const byPrecedence = (a: Precedence, b: Precedence): number =>
  a.since - b.since || Number(a.isListenerSet) - Number(b.isListenerSet) || bySeniority(a, b);

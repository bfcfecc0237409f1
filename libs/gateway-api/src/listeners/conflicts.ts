// A port carries one protocol, and a host name on it belongs to one listener. Every listener of a supported
// protocol claims both, even one that cannot be served: a late certificate must not hand its name to another.
import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, describeRef } from "@chancery/model";
import { ANY_HOST } from "../hostnames.ts";
import { type Problem, problem } from "../problem.ts";
import { bySeniority, type Seniority } from "../seniority.ts";
import { type Listener, listenerField, type Protocol } from "./listener.ts";
import type { Parent } from "./parents.ts";

export interface Claim {
  readonly parent: ClusterObjectRef;
  readonly seniority: Seniority;
  readonly listener: string;
  readonly protocol: Protocol;
}

export interface SettledListener extends Listener {
  readonly conflict: Problem | undefined;
  readonly ownsHostname: boolean;
  readonly served: boolean;
}

export type SettledParent = Parent<SettledListener>;

interface Winners {
  /** Apart from `portWinners`, so that a new senior listener does not disturb those that agree with it. */
  readonly portProtocols: Collection<Protocol>;
  readonly portWinners: Collection<Claim>;
  readonly hostnameWinners: Collection<Claim>;
}

const portKey = ({ fleet }: Parent, { port }: Listener) => `${fleet}/${port}`;

const hostnameKey = (parent: Parent, listener: Listener) =>
  `${portKey(parent, listener)}/${listener.protocol}/${listener.hostname}`;

const claimsBy =
  (keyOf: typeof portKey) =>
  (parent: Parent): Filing<Claim>[] =>
    parent.listeners.flatMap((listener) => {
      const { name, protocol } = listener;
      if (!protocol) return [];
      const claim = { parent: parent.ref, seniority: parent.seniority, listener: name, protocol };
      return [[keyOf(parent, listener), claim]];
    });

export const portClaims = claimsBy(portKey);
export const hostnameClaims = claimsBy(hostnameKey);

const isGateway = ({ parent }: Claim) => Number(parent.kind === "Gateway");

/** The Gateway's own listeners first, then the senior ListenerSet's. */
export const strongestClaim = (claims: readonly Claim[]): Claim =>
  claims.reduce((best, claim) =>
    (isGateway(best) - isGateway(claim) || bySeniority(claim.seniority, best.seniority)) < 0 ? claim : best,
  );

export function settleConflicts(parent: Parent, winners: Winners): SettledParent {
  const listeners = parent.listeners.map((listener, index): SettledListener => {
    const winner = listener.protocol && rivalOf(listener, parent, winners);
    const rival = winner ?? indistinctSibling(listener, parent);
    const conflict = rival && conflictWith(rival, listener, listenerField(index));
    const hasCertificate = listener.certificates.some(({ usable }) => usable);
    return {
      ...listener,
      conflict,
      ownsHostname: listener.protocol !== undefined && !winner,
      served: !conflict && !listener.rejection && (listener.protocol === "HTTP" || hasCertificate),
    };
  });
  return { ...parent, listeners };
}

/** The claim that beats this listener's, if any does. */
function rivalOf(listener: Listener, parent: Parent, winners: Winners): Claim | undefined {
  const port = portKey(parent, listener);
  if (winners.portProtocols.get(port) !== listener.protocol) return winners.portWinners.get(port);
  const winner = winners.hostnameWinners.get(hostnameKey(parent, listener));
  const isOwn = winner?.listener === listener.name && describeRef(winner.parent) === describeRef(parent.ref);
  return isOwn ? undefined : winner;
}

/** Within one object the Gateway API forbids picking a winner. */
function indistinctSibling(listener: Listener, { ref, seniority, listeners }: Parent): Claim | undefined {
  if (!listener.protocol) return undefined;
  for (const other of listeners) {
    const { name, port, protocol, hostname } = other;
    if (other === listener || port !== listener.port || !protocol) continue;
    if (protocol !== listener.protocol || hostname === listener.hostname) {
      return { parent: ref, seniority, listener: name, protocol };
    }
  }
  return undefined;
}

function conflictWith(rival: Claim, { port, protocol, hostname }: Listener, field: string): Problem {
  const holder = `listener ${rival.listener} of ${describeRef(rival.parent)}`;
  if (rival.protocol !== protocol) {
    const text = `${holder} uses port ${port} for ${rival.protocol}; choose another port`;
    return problem("ProtocolConflict", `${field}.port`, text);
  }
  const name = hostname === ANY_HOST ? "every host name" : hostname;
  const text = `${holder} claims ${name} on port ${port}; choose another host name, or remove one of the two`;
  return problem("HostnameConflict", `${field}.hostname`, text);
}

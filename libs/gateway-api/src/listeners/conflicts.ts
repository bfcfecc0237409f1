// A port carries one protocol, or HTTPS and TLS, and a host name on it belongs to one listener. Every listener of a supported
// protocol claims both, even one that cannot be served: a late certificate must not hand its name to another.
import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, describeRef, keyOf } from "@chancery/model";
import { ANY_HOST, anyIsWider, coveringNames } from "../hostnames.ts";
import { type Problem, problem } from "../problem.ts";
import { type Listener, listenerField } from "./listener.ts";
import { listenerIdentity, type Parent } from "./parents.ts";
import { byPrecedence, type Precedence } from "./precedence.ts";
import { type Carrier, carrierOf, type Protocol, portKey, takesWholePort } from "./protocols.ts";

export interface Claim {
  readonly parent: ClusterObjectRef;
  readonly precedence: Precedence;
  readonly name: string;
  readonly identity: string;
  readonly protocol: Protocol;
  /** As written. It is wider than the name that is claimed only in a global fleet. */
  readonly hostname: string;
}

export interface SettledListener extends Listener {
  readonly conflict: Problem | undefined;
  /** Those of its claimed names that it won. */
  readonly owned: readonly string[];
  readonly served: boolean;
}

export type SettledParent = Parent<SettledListener>;

interface Winners {
  /** Apart from `portWinners`, so that a new senior listener does not disturb those that agree with it. */
  readonly portCarriers: Collection<Carrier>;
  readonly portWinners: Collection<Claim>;
  readonly hostnameWinners: Collection<Claim>;
}

const hostnameKey = (parent: Parent, listener: Listener, hostname: string) =>
  `${portKey(parent.fleet, listener)}/${carrierOf(listener)}/${hostname}`;

function claimOf({ ref, precedence }: Parent, listener: Listener): Claim | undefined {
  const { name, protocol, hostname, claimed } = listener;
  if (!protocol || claimed.length === 0) return undefined;
  return { parent: ref, precedence, name, identity: listenerIdentity(ref, listener), protocol, hostname };
}

const claimsBy =
  (keysOf: (parent: Parent, listener: Listener) => string[]) =>
  (parent: Parent): Filing<Claim>[] =>
    parent.listeners.flatMap((listener) => {
      const claim = claimOf(parent, listener);
      return claim ? keysOf(parent, listener).map((key): Filing<Claim> => [key, claim]) : [];
    });

export const portClaims = claimsBy((parent, listener) => [portKey(parent.fleet, listener)]);

export const hostnameClaims = claimsBy((parent, listener) =>
  listener.claimed.map((hostname) => hostnameKey(parent, listener, hostname)),
);

const strongestBy =
  (order: (a: Claim, b: Claim) => number) =>
  (claims: readonly Claim[]): Claim =>
    claims.reduce((best, claim) => (order(claim, best) < 0 ? claim : best));

const byNarrowness = (a: Claim, b: Claim) =>
  a.hostname === b.hostname ? 0 : coveringNames(b.hostname).length - coveringNames(a.hostname).length;

export const portWinner = strongestBy((a, b) => byPrecedence(a.precedence, b.precedence));

export const hostnameWinner = strongestBy(
  (a, b) => byNarrowness(a, b) || byPrecedence(a.precedence, b.precedence),
);

interface Defeat {
  readonly rival: Claim;
  readonly hostname: string;
}

export function settleConflicts(parent: Parent, winners: Winners): SettledParent {
  const listeners = parent.listeners.map((listener, index): SettledListener => {
    const { owned, defeat } = contest(listener, parent, winners);
    const tie = indistinctSibling(listener, parent, winners);
    const loss = defeat ?? tie;
    const conflict = loss && conflictWith(loss, listener, parent.ref, listenerField(index));
    const hasPlace = !tie && (!defeat || owned.length > 0);
    const hasCertificate = listener.certificates.some(({ usable }) => usable);
    const served = hasPlace && !listener.rejection && (!listener.endsTls || hasCertificate);
    return { ...listener, conflict, owned, served };
  });
  return { ...parent, listeners };
}

function contest(listener: Listener, parent: Parent, winners: Winners): { owned: string[]; defeat?: Defeat } {
  if (!claimOf(parent, listener)) return { owned: [] };
  const port = portKey(parent.fleet, listener);
  if (winners.portCarriers.get(port) !== carrierOf(listener)) {
    const rival = winners.portWinners.get(port);
    return { owned: [], defeat: rival && { rival, hostname: listener.hostname } };
  }

  const owned: string[] = [];
  let defeat: Defeat | undefined;
  for (const hostname of listener.claimed) {
    const rival = winners.hostnameWinners.get(hostnameKey(parent, listener, hostname));
    // A name that a narrower listener takes is no conflict, nor is one that is lost out of a wider claim.
    if (rival?.hostname !== listener.hostname) continue;
    if (rival.identity === listenerIdentity(parent.ref, listener)) owned.push(hostname);
    else if (!anyIsWider(listener.claimed, hostname)) defeat ??= { rival, hostname };
  }
  return { owned, defeat };
}

/** Within one object the Gateway API forbids picking a winner, but an older object may have settled the protocol. */
function indistinctSibling(listener: Listener, parent: Parent, { portWinners }: Winners): Defeat | undefined {
  if (!claimOf(parent, listener)) return undefined;
  const port = portKey(parent.fleet, listener);
  const decidesProtocol = () => keyOf(portWinners.get(port)?.parent ?? parent.ref) === keyOf(parent.ref);
  for (const other of parent.listeners) {
    const rival = other !== listener && portKey(parent.fleet, other) === port && claimOf(parent, other);
    if (!rival) continue;
    const clashes =
      carrierOf(rival) === carrierOf(listener) ? rival.hostname === listener.hostname : decidesProtocol();
    if (clashes) return { rival, hostname: listener.hostname };
  }
  return undefined;
}

function conflictWith(
  { rival, hostname }: Defeat,
  { name: own, port, protocol }: Listener,
  parent: ClusterObjectRef,
  field: string,
): Problem {
  const where = rival.parent.cluster === parent.cluster ? "" : ` in cluster ${rival.parent.cluster}`;
  const holder = `listener ${rival.name} of ${describeRef(rival.parent)}${where}`;
  if (carrierOf(rival) !== carrierOf({ protocol }) || takesWholePort(rival)) {
    const text = `${holder} uses port ${port} for ${rival.protocol}; choose another port`;
    return problem("ProtocolConflict", `${field}.port`, text);
  }
  const name = hostname === ANY_HOST ? "every host name" : hostname;
  const isNamesake = rival.name === own && keyOf(rival.parent) === keyOf(parent);
  const cure = isNamesake
    ? "give both the same protocol, TLS mode, client validation and CAs to serve them as one"
    : "choose another host name, or remove one of the two";
  const text = `${holder} claims ${name} on port ${port}; ${cure}`;
  return problem("HostnameConflict", `${field}.hostname`, text);
}

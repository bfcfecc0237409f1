// An HTTPRoute and a GRPCRoute may not share a host name on a listener. The Gateway API gives it to the senior one.
import type { Collection, Filing } from "@chancery/incremental";
import { clusterKeyOf } from "@chancery/model";
import { coveringNames, type NameSet } from "../hostnames.ts";
import { describeKey, type Problem, problem } from "../problem.ts";
import { bySeniority, type Seniority, seniorityOf } from "../seniority.ts";
import type { AttachedRoute, Attachment } from "./attachment.ts";

type WebRoute = AttachedRoute<"HTTPRoute" | "GRPCRoute">;

export interface NameClaim {
  /** The route's key. */
  readonly origin: string;
  readonly isGrpc: boolean;
  readonly seniority: Seniority;
  readonly hostnames: NameSet;
}

export interface LostClaim {
  readonly listener: string;
  /** The key of the route that has the name. */
  readonly to: string;
}

const listenerKey = (fleet: string, { port, identity }: Attachment["listeners"][number]) =>
  `${fleet}/${port}/${identity}`;

const namesByListener = ({ attachments }: WebRoute) =>
  attachments.flatMap(({ fleet, listeners }) =>
    listeners.map((one) => [listenerKey(fleet, one), one.hostnames] as const),
  );

export const grpcListenersOf = (route: WebRoute): Filing<true>[] =>
  route.object.kind === "GRPCRoute" ? namesByListener(route).map(([listener]) => [listener, true]) : [];

/** Claims are made only where there is a GRPCRoute, so that a listener with none pays nothing. */
export function nameClaimsOf(route: WebRoute, grpcListeners: Collection<unknown>): Filing<NameClaim>[] {
  const { kind, metadata } = route.object;
  const claimant = {
    origin: clusterKeyOf(route.ref),
    isGrpc: kind === "GRPCRoute",
    seniority: seniorityOf(metadata),
  };
  return namesByListener(route)
    .filter(([listener]) => grpcListeners.get(listener))
    .map(([listener, hostnames]) => [listener, { ...claimant, hostnames }]);
}

/** The names that the routes of one kind have won. */
class Holdings {
  readonly #byName = new Map<string, string>();
  readonly #byCoveringName = new Map<string, string>();

  add({ origin, hostnames }: NameClaim): void {
    for (const hostname of hostnames) {
      this.#byName.set(hostname, origin);
      for (const name of coveringNames(hostname)) this.#byCoveringName.set(name, origin);
    }
  }

  /** A route that has this name, or a wider or narrower one. */
  holderOf(hostname: string): string | undefined {
    const holders = coveringNames(hostname).map((name) => this.#byName.get(name));
    return holders.find(Boolean) ?? this.#byCoveringName.get(hostname);
  }
}

const inTurn = (a: NameClaim, b: NameClaim) =>
  bySeniority(a.seniority, b.seniority) || Number(a.isGrpc) - Number(b.isGrpc);

/** Files each loss under its route. A route that has lost takes no name from another. */
export function* lostClaims(claims: readonly NameClaim[], listener: string): Iterable<Filing<LostClaim>> {
  const [http, grpc] = [new Holdings(), new Holdings()];
  for (const claim of claims.toSorted(inTurn)) {
    const [own, rivals] = claim.isGrpc ? [grpc, http] : [http, grpc];
    const to = claim.hostnames.map((hostname) => rivals.holderOf(hostname)).find(Boolean);
    if (to) yield [claim.origin, { listener, to }];
    else own.add(claim);
  }
}

const conflictWith = (winner: string, index: number): Problem =>
  problem(
    "HostnameConflict",
    `spec.parentRefs[${index}]`,
    `${describeKey(winner)} has precedence for one of this route's host names there, and the two kinds cannot share one; give each its own spec.hostnames`,
  );

export function withoutLostListeners(route: WebRoute, losses: readonly LostClaim[] = []): WebRoute {
  if (losses.length === 0) return route;
  const winners = new Map(losses.map(({ listener, to }) => [listener, to]));
  const attachments = route.attachments.map((attachment) => {
    const lostTo = attachment.listeners.map((listener) =>
      winners.get(listenerKey(attachment.fleet, listener)),
    );
    const listeners = attachment.listeners.filter((_, index) => !lostTo[index]);
    const [winner] = lostTo;
    if (listeners.length > 0 || !winner) return { ...attachment, listeners };
    const index = route.object.spec.parentRefs.indexOf(attachment.parentRef);
    return { ...attachment, listeners, rejection: conflictWith(winner, index) };
  });
  return { ...route, attachments };
}

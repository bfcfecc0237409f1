// Every decision on who may have what.
import type { Rulings } from "@chancery/store";
import { clusterOfOperatorsProxy, mayServe, proxyId } from "@chancery/xds";
import type { Caller } from "./caller.ts";
import { Refusal } from "./refusal.ts";

const PROXY_URI = "spiffe://chancery/fleet/<fleet>/cluster/<cluster>/proxy/<name>";

export const UNINFORMED = new Refusal(
  "uninformed",
  "this edge does not know yet who is revoked; it waits for Redis, and for a builder to write there",
);

/** Whether a caller may be connected at all. It is asked for each call, and again and again of each connection. */
export function refusalToConnect(caller: Caller, now: number): Refusal | undefined {
  if (caller.role === "unchecked" || now <= caller.notAfter) return undefined;
  const when = new Date(caller.notAfter).toISOString();
  return new Refusal("expired", `the client certificate ${caller.serial} expired at ${when}; renew it`);
}

/** Whether the hub still has it. It is asked for each call, and of each connection when the rulings change. */
export function refusalByHub(caller: Caller, rulings: Rulings): Refusal | undefined {
  if (caller.role !== "proxy") return undefined;
  const [{ fleet, cluster, name }, proxy] = [caller, proxyId(caller)];
  if (!rulings.isKnown) return UNINFORMED;
  if (rulings.isRevoked({ proxy }))
    return new Refusal("revoked", `the proxy ${proxy} is revoked; give it a certificate with another name`);
  if (rulings.isRevoked({ cluster }))
    return new Refusal("revoked", `the proxy ${proxy} is of cluster ${cluster}, which is revoked`);
  // Or a cluster that has left a global fleet would get the other members' keys until its certificate expires.
  if (clusterOfOperatorsProxy(name) && !mayServe(cluster, fleet, rulings.hubFile))
    return new Refusal("fleet", `cluster ${cluster} is no longer a member of global fleet ${fleet}`);
  return undefined;
}

/** Whether it may open an xDS stream, and, once it has named a fleet, have that one. */
export function refusalToStream(caller: Caller, fleet?: string): Refusal | undefined {
  if (caller.role === "unchecked") return undefined;
  if (caller.role !== "proxy") {
    const cure = `a proxy's has one name, the URI ${PROXY_URI}`;
    return new Refusal("identity", `the client certificate ${caller.serial} is not a proxy's; ${cure}`);
  }
  if (fleet === undefined || fleet === caller.fleet) return undefined;
  return new Refusal(
    "fleet",
    `node.cluster asks for the fleet ${fleet}, but the client certificate is for ${caller.fleet}; make them agree`,
  );
}

/** Whether it may see how a fleet's proxies are doing. Whoever holds an edge's key runs the edges. */
export const mayInspect = (caller: Caller, fleet: string): boolean =>
  caller.role === "edge" || !refusalToStream(caller, fleet);

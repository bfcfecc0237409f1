// What a Gateway's status says of its proxies, which no builder can know.
import { isIPv6, SocketAddress } from "node:net";
import type { ExposedPort, Needs } from "@chancery/gateway-api";
import { isReservedPort } from "@chancery/model";
import type { Condition } from "../status/conditions.ts";
import type { Status } from "../status/merge.ts";
import { type Address, portName, requestedIp } from "./service.ts";

/** The API server refuses more. */
const MAX_ADDRESSES = 16;

type Problem = Pick<Condition, "reason" | "message">;

interface Managed {
  readonly runBy: "operator";
  /** Namespace and name of the fleet's objects. */
  readonly name: string;
  readonly isMerged: boolean;
  readonly isBalanced: boolean;
  readonly addresses: readonly Address[];
  readonly ports: readonly ExposedPort[];
  readonly hasReadyProxy: boolean;
  /** Why the objects are not as they should be. */
  readonly failure: string | undefined;
}

/** How a fleet's proxies stand: run by the operator, by the user as its Fleet says, or by who knows whom. */
export type Standing = Managed | { readonly runBy: "user" | "unknown"; readonly failure?: string };

/** Adds the addresses, and takes back `Programmed` unless traffic to them is served. */
export function withStanding(status: Status, needs: Needs, standing: Standing): Status {
  const judged = unprogrammedBy(faultOf(needs, standing), status);
  if (standing.runBy === "unknown") return judged;
  const addresses = standing.runBy === "operator" ? standing.addresses : requestedBy(needs);
  return { ...judged, addresses: addresses.slice(0, MAX_ADDRESSES) };
}

/** A ListenerSet leaves the rest to its Gateway, so that a pod's fate rewrites one status and not thousands. */
export const withPortsChecked = (status: Status, needs: Needs): Status =>
  unprogrammedBy(reservedPort(needs), status);

function unprogrammedBy(fault: Problem | undefined, status: Status): Status {
  const conditions = status.conditions?.map((condition) =>
    fault && condition.type === "Programmed" && condition.status === "True"
      ? { ...condition, ...fault, status: "False" as const }
      : condition,
  );
  return { ...status, conditions };
}

const requestedBy = ({ addresses = [] }: Needs): Address[] =>
  addresses.flatMap(({ type, value }) => (value ? [{ type, value }] : []));

const canonical = (value: string): string =>
  isIPv6(value) ? new SocketAddress({ address: value, family: "ipv6" }).address : value;

function faultOf(needs: Needs, standing: Standing): Problem | undefined {
  if (standing.runBy === "operator")
    return reservedPort(needs) ?? unusableAddress(needs, standing) ?? notYet(needs, standing);
  if (standing.runBy === "unknown" && standing.failure)
    return { reason: "NoResources", message: standing.failure };
  if (standing.runBy === "user" || !needs.addresses?.length) return undefined;
  const message =
    "spec.addresses: the operator runs no proxies, so the listeners are served on the proxies' own addresses; " +
    "remove it, or start the operator with --proxy-xds";
  return { reason: "AddressNotAssigned", message };
}

/** The builder rejects such a listener too, but only once the fleet has its Service. */
function reservedPort({ ports }: Needs): Problem | undefined {
  const port = ports.find(isReservedPort)?.port;
  const message = `spec.listeners: the proxies keep port ${port} for themselves; choose another`;
  return port ? { reason: "Invalid", message } : undefined;
}

function unusableAddress(
  needs: Needs,
  { addresses, isMerged, isBalanced, name }: Managed,
): Problem | undefined {
  const requested = requestedBy(needs);
  const missing = requested.filter(
    ({ value }) => !addresses.some((held) => canonical(held.value) === canonical(value)),
  );
  const unusable = (address: Address, text: string) => ({
    reason: "AddressNotUsable",
    message: `spec.addresses: ${address.value} ${text}`,
  });
  const [first] = missing;
  if (!first) return undefined;
  if (isMerged)
    return unusable(first, "is not an address of the merged fleet, which only its Fleet shapes; remove it");
  const unasked = missing.find(({ value }) => value !== requestedIp(needs.addresses));
  if (unasked)
    return unusable(
      unasked,
      "cannot be asked of a load balancer, which takes one IP address; remove it, or ask by annotation",
    );
  if (!isBalanced && addresses.length > 0)
    return unusable(first, "needs a Service of type LoadBalancer; remove it");
  return addresses.length > 0
    ? unusable(first, `was not given by the load balancer; see the Events of Service ${name}`)
    : undefined;
}

function notYet({ ports }: Needs, standing: Managed): Problem | undefined {
  const { name, failure } = standing;
  const because = (reason: string, message: string) => ({ reason, message: failure ?? message });
  const open = new Set(standing.ports.map(portName));
  const closed = ports.find((port) => !open.has(portName(port)));
  if (closed)
    return because(
      failure ? "NoResources" : "Pending",
      `Service ${name} does not have port ${closed.port} yet`,
    );
  if (standing.addresses.length === 0)
    return because("AddressNotAssigned", `Service ${name} has no address yet; see its Events`);
  return standing.hasReadyProxy
    ? undefined
    : because("NoResources", `Deployment ${name} has no ready proxy yet; see its pods`);
}

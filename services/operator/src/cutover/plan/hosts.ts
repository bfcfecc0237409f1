import { type Cutover, type CutoverHost, type CutoverStatus, isHostname, type Side } from "@chancery/model";
import type { Estate } from "../facts/facts.ts";
import { gatewaySideOf } from "./gateway-side.ts";
import { addressesOf, distinct, hostsOf, ingressesOf, serving } from "./ingress-side.ts";

export const MAX_HOSTS = 100;

export const otherSide = (side: Side): Side => (side === "Gateway" ? "Ingress" : "Gateway");

export const TITLES: Readonly<Record<Side, string>> = { Ingress: "nginx", Gateway: "the Gateway" };

const unplanned = (name: string): CutoverHost => ({
  name,
  phase: "Waiting",
  mover: "User",
  record: "Unreadable",
  certificate: "None",
  proxied: false,
  addresses: { Ingress: [], Gateway: [] },
  oldRecords: [],
  ttl: 0,
  hasLeft: false,
});

/** The Ingresses' hosts and any that is already on its way, with their load balancers' present addresses. */
export function hostsIn(cutover: Cutover, status: CutoverStatus, estate: Estate): CutoverHost[] {
  const ingresses = ingressesOf(cutover, status, estate);
  const underWay = status.hosts.filter(({ phase, hasLeft }) => hasLeft || phase !== "Waiting");
  const names = distinct([
    ...underWay.map(({ name }) => name),
    ...ingresses.flatMap(hostsOf).filter(isHostname),
  ]);
  return names
    .slice(0, MAX_HOSTS)
    .sort()
    .map((name) => {
      const host = status.hosts.find((one) => one.name === name) ?? unplanned(name);
      const present = {
        Ingress: distinct(serving(name, ingresses).flatMap(addressesOf)),
        Gateway: [...gatewaySideOf(name, cutover, estate).addresses],
      };
      // A record may still lead to an address that the side being left once had.
      const addressesOn = (side: Side) =>
        side === status.to && side === cutover.spec.to && present[side].length > 0
          ? present[side]
          : distinct([...present[side], ...(underWay.includes(host) ? host.addresses[side] : [])]);
      return { ...host, addresses: { Ingress: addressesOn("Ingress"), Gateway: addressesOn("Gateway") } };
    });
}

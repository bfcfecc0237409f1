// What a believable hub holds. The same size always gives the same hub.
import { createHash } from "node:crypto";

export interface HubSize {
  readonly proxies: number;
  readonly certificates: number;
  readonly changes: number;
}

export const LARGE: HubSize = { proxies: 10_000, certificates: 5_000, changes: 1_500 };
export const SMALL: HubSize = { proxies: 200, certificates: 100, changes: 60 };

export const CLUSTERS = ["eu-west", "us-east", "ap-south", "staging"];
export const EDGES = ["edge-7d9f6-b2kxq", "edge-7d9f6-m8wzt", "edge-7d9f6-r4hnc"];
export const BUILDERS = ["builder-5c84b-h7tvp", "builder-5c84b-x2djs"];

export const FLEETS = [
  { name: "eu-west.ingress.public", cluster: "eu-west", share: 0.4 },
  { name: "us-east.ingress.public", cluster: "us-east", share: 0.3 },
  { name: "ap-south.ingress.public", cluster: "ap-south", share: 0.2 },
  { name: "eu-west.ingress.internal", cluster: "eu-west", share: 0.08 },
  { name: "staging.ingress.public", cluster: "staging", share: 0.02 },
] as const;

export type FleetPlan = (typeof FLEETS)[number];

/** The faults, each in a place of its own. */
export const TROUBLE = {
  staleCluster: "staging",
  laggingFleet: "us-east.ingress.public",
  refusingFleet: "ap-south.ingress.public",
  nack: "Error adding/updating listener(s) port-443: cannot bind '0.0.0.0:443': Address already in use",
};

const TEAMS = ["shop", "payments", "search", "identity", "media", "support", "analytics"];
const APPS = [
  "checkout",
  "api",
  "cart",
  "login",
  "images",
  "docs",
  "billing",
  "admin",
  "events",
  "status",
  "mail",
];

export const hexOf = (seed: string, length: number): string =>
  createHash("sha256").update(seed).digest("hex").slice(0, length);

/** From 0 up to 1. */
export const chance = (seed: string): number => Number.parseInt(hexOf(seed, 8), 16) / 2 ** 32;

/** A name with its own Secret, HTTPRoute and Service, which are all called alike. */
export interface HostPlan {
  readonly fleet: string;
  readonly cluster: string;
  readonly namespace: string;
  readonly name: string;
  readonly hostname: string;
}

/** `shop/checkout` is in every cluster. */
export function hostsOf({ name: fleet, cluster, share }: FleetPlan, size: HubSize): HostPlan[] {
  return Array.from({ length: Math.round(size.certificates * share) }, (_, at) => {
    const namespace = TEAMS[at % TEAMS.length] ?? "";
    const round = Math.floor(at / (TEAMS.length * APPS.length));
    const name = [APPS[at % APPS.length], fleet.endsWith("internal") && "internal", round]
      .filter(Boolean)
      .join("-");
    return { fleet, cluster, namespace, name, hostname: `${name}.${namespace}.${cluster}.example.com` };
  });
}

export const keyOf = (kind: string, { cluster, namespace, name }: HostPlan): string =>
  `${cluster}/${kind}/${namespace}/${name}`;

export const proxiesOnEdge = ({ share }: FleetPlan, size: HubSize, edge: number): number =>
  Math.floor((Math.round(size.proxies * share) + edge) / EDGES.length);

import type { ExposedPort, Needs } from "@chancery/gateway-api";
import type { Manifest } from "@chancery/source";
import { z } from "zod";
import { type Plan, selectorOf } from "./plan.ts";
import type { Wanted } from "./provisioned.ts";

export interface Address {
  readonly type: string;
  readonly value: string;
}

const storedService = z.object({
  spec: z.object({
    type: z.string(),
    clusterIPs: z.array(z.string()).default([]),
    ports: z.array(z.object({ port: z.int(), protocol: z.string() })).default([]),
  }),
  status: z.object({
    loadBalancer: z.object({
      ingress: z.array(z.object({ ip: z.string().optional(), hostname: z.string().optional() })).default([]),
    }),
  }),
});

export const portName = ({ protocol, port }: ExposedPort): string => `${protocol.toLowerCase()}-${port}`;

/** Never `externalIPs`, with which whoever can make a Gateway could take the cluster's traffic to any address. */
export const requestedIp = (addresses: Needs["addresses"]): string | undefined =>
  addresses?.find(({ type, value }) => type === "IPAddress" && value)?.value;

export function wantedService(plan: Plan): Wanted {
  const {
    type = "LoadBalancer",
    labels,
    annotations,
    externalTrafficPolicy,
    ...balancer
  } = plan.spec.service ?? {};
  const ports = [...new Map(plan.ports.map((port) => [portName(port), port]))]
    .map(([name, { port, protocol }]) => ({ name, port, protocol, targetPort: port }))
    .sort((a, b) => a.port - b.port || a.protocol.localeCompare(b.protocol));
  const spec = {
    type,
    selector: selectorOf(plan),
    ports,
    ...(type !== "ClusterIP" && { externalTrafficPolicy }),
    ...(type === "LoadBalancer" && { ...balancer, loadBalancerIP: requestedIp(plan.gateway.addresses) }),
  };
  return { labels, annotations, fields: { spec } };
}

/** Where, and on which ports, a Service can be reached now. */
export function readService(service: Manifest | undefined) {
  const { spec, status } = storedService.safeParse(service).data ?? {};
  const isBalanced = spec?.type === "LoadBalancer";
  const points = isBalanced
    ? status?.loadBalancer.ingress
    : spec?.clusterIPs.map((ip) => ({ ip, hostname: "" }));
  const addresses = (points ?? []).flatMap(({ ip, hostname }): Address[] => [
    ...(ip ? [{ type: "IPAddress", value: ip }] : []),
    ...(hostname ? [{ type: "Hostname", value: hostname }] : []),
  ]);
  const ports = (spec?.ports ?? []).filter((port): port is ExposedPort => port.protocol !== "SCTP");
  return { isBalanced, addresses, ports };
}

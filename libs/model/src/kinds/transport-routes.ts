// The routes that pass connections or datagrams on without reading them.
import { z } from "zod";
import { dnsName, hostname } from "../names.ts";
import { tracked } from "./metadata.ts";
import { notHonoured } from "./references.ts";
import { backendRef, parentRefs } from "./route-parts.ts";

const rule = z.strictObject({
  name: dnsName.optional(),
  backendRefs: z.array(backendRef).max(16).default([]),
});

/** Version v1alpha2 allowed several rules. */
const spec = z.strictObject({
  parentRefs,
  rules: z.array(rule).min(1).max(16),
  useDefaultGateways: notHonoured,
});

export const tlsRoute = z.object({
  kind: z.literal("TLSRoute"),
  metadata: tracked,
  spec: spec.extend({ hostnames: z.array(hostname).max(1024).default([]) }),
});

export const tcpRoute = z.object({ kind: z.literal("TCPRoute"), metadata: tracked, spec });

export const udpRoute = z.object({ kind: z.literal("UDPRoute"), metadata: tracked, spec });

export type TLSRoute = z.output<typeof tlsRoute>;
export type TCPRoute = z.output<typeof tcpRoute>;
export type UDPRoute = z.output<typeof udpRoute>;

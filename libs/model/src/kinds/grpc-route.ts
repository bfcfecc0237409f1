import { z } from "zod";
import { dnsName } from "../names.ts";
import { valueMatch } from "./http-route.ts";
import { tracked } from "./metadata.ts";
import { malformed, notHonoured } from "./references.ts";
import { filters } from "./route-filters.ts";
import { backendRef, hostnames, parentRefs } from "./route-parts.ts";

export const methodMatch = z.strictObject({
  type: z.enum(["Exact", "RegularExpression"]).default("Exact"),
  service: z.string().max(1024).optional(),
  method: z.string().max(1024).optional(),
});

export const match = z.strictObject({
  method: methodMatch.optional(),
  headers: z.array(valueMatch).max(16).default([]),
});

export const rule = z.strictObject({
  name: dnsName.optional(),
  matches: z.array(match).max(64).default([]),
  filters,
  backendRefs: z.array(backendRef.extend({ filters })).max(16).default([]),
  sessionPersistence: notHonoured,
  malformed,
});

export const grpcRoute = z.object({
  kind: z.literal("GRPCRoute"),
  metadata: tracked,
  spec: z.strictObject({
    parentRefs,
    hostnames,
    rules: z.array(rule).max(16).default([]),
    useDefaultGateways: notHonoured,
  }),
});

export type GRPCRoute = z.output<typeof grpcRoute>;
export type GRPCRouteRule = z.output<typeof rule>;
export type GRPCRouteMatch = z.output<typeof match>;

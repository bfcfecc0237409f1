import { z } from "zod";
import { dnsName } from "../names.ts";
import { filters, valueMatch } from "./http-route.ts";
import { tracked } from "./metadata.ts";
import { notHonoured } from "./references.ts";
import { backendRef, hostnames, parentRefs } from "./route-parts.ts";

const match = z.strictObject({
  method: z
    .strictObject({
      type: z.enum(["Exact", "RegularExpression"]).default("Exact"),
      service: z.string().max(1024).optional(),
      method: z.string().max(1024).optional(),
    })
    .optional(),
  headers: z.array(valueMatch).max(16).default([]),
});

const rule = z.strictObject({
  name: dnsName.optional(),
  matches: z.array(match).max(64).default([]),
  filters,
  backendRefs: z.array(backendRef.extend({ filters })).max(16).default([]),
  sessionPersistence: notHonoured,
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

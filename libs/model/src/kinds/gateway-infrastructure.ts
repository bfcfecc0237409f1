import { z } from "zod";
import { labels } from "./metadata.ts";

export const gatewayAddresses = z
  .array(z.strictObject({ type: z.string().default("IPAddress"), value: z.string().max(253).optional() }))
  .max(16);

export const gatewayInfrastructure = z.strictObject({
  labels: labels.optional(),
  annotations: labels.optional(),
  parametersRef: z.strictObject({ group: z.string(), kind: z.string(), name: z.string() }).optional(),
});

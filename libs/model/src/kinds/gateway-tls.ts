import { z } from "zod";
import { port } from "../names.ts";
import { referenceTo } from "./references.ts";

const clientValidation = z.strictObject({
  caCertificateRefs: z.array(referenceTo("", "ConfigMap")).min(1).max(16),
  mode: z.enum(["AllowValidOnly", "AllowInsecureFallback"]).default("AllowValidOnly"),
});

const frontendTls = z.strictObject({ validation: clientValidation.optional() });

export const gatewayTls = z.strictObject({
  frontend: z
    .strictObject({
      default: frontendTls,
      perPort: z
        .array(z.strictObject({ port, tls: frontendTls }))
        .max(64)
        .refine((all) => new Set(all.map(({ port }) => port)).size === all.length, "list each port once")
        .optional(),
    })
    .optional(),
  backend: z.strictObject({ clientCertificateRef: referenceTo("", "Secret").optional() }).optional(),
});

export type FrontendTls = NonNullable<z.output<typeof gatewayTls>["frontend"]>;
export type ClientValidation = z.output<typeof clientValidation>;

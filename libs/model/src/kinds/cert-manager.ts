// Chancery reads cert-manager's objects only to give advice. Nothing that is served depends on them.
import { z } from "zod";
import { identity } from "./metadata.ts";

export const CERT_MANAGER_GROUP = "cert-manager.io";

/** Those of a Gateway's or ListenerSet's annotations that ask cert-manager for certificates. */
export const certManagerAnnotations = z
  .object({
    "cert-manager.io/issuer": z.string(),
    "cert-manager.io/cluster-issuer": z.string(),
    "cert-manager.io/ignore-tls-listeners": z.string(),
  })
  .partial()
  .optional()
  .catch(undefined)
  // Adding the first annotation of some other kind must publish nothing.
  .transform((kept) => (Object.keys(kept ?? {}).length > 0 ? kept : undefined))
  .optional();

export const certificate = z.object({
  kind: z.literal("Certificate"),
  metadata: identity.extend({
    ownerReferences: z.array(z.object({ kind: z.string(), name: z.string() })).default([]),
  }),
  spec: z.object({
    secretName: z.string(),
    duration: z.string().optional(),
    renewBefore: z.string().optional(),
    renewBeforePercentage: z.number().optional(),
  }),
});

export type Certificate = z.output<typeof certificate>;

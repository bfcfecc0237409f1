import { z } from "zod";
import { dnsName, hostname } from "../names.ts";
import { labels, tracked } from "./metadata.ts";

const localRef = z.strictObject({ group: z.string(), kind: z.string(), name: z.string().min(1).max(253) });

const subjectAltName = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("Hostname"), hostname }),
  z.strictObject({ type: z.literal("URI"), uri: z.string().min(1).max(253) }),
]);

export const backendTlsPolicy = z.object({
  kind: z.literal("BackendTLSPolicy"),
  metadata: tracked,
  spec: z.strictObject({
    targetRefs: z
      .array(localRef.extend({ sectionName: dnsName.optional() }))
      .min(1)
      .max(16),
    validation: z.strictObject({
      hostname: dnsName,
      caCertificateRefs: z.array(localRef).max(8).default([]),
      wellKnownCACertificates: z.string().optional(),
      subjectAltNames: z.array(subjectAltName).max(5).default([]),
    }),
    options: labels.optional(),
  }),
});

export type BackendTLSPolicy = z.output<typeof backendTlsPolicy>;

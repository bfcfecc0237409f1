import { z } from "zod";
import { count, ListQuery, listOf, ObjectName, time } from "./common.ts";

export const CertificateState = z
  .enum(["refused", "expired", "expiring", "valid"])
  .describe("Refused: nothing is served. Expiring: inside 14 days, or 14/90 of a shorter life");
export type CertificateState = z.infer<typeof CertificateState>;

export const ServedCertificate = z.object({
  serial: z.string(),
  names: z.array(z.string()),
  keyType: z.string(),
  keyFingerprint: z.string().describe("The SHA-256 of the public key, for `certs block`"),
  notBefore: time,
  notAfter: time,
});
export type ServedCertificate = z.infer<typeof ServedCertificate>;

export const Certificate = z.object({
  object: ObjectName,
  state: CertificateState,
  served: ServedCertificate.optional(),
  refusal: z.string().optional().describe("Why the Secret's latest content is not in use"),
  fleets: z.array(z.string()),
});
export type Certificate = z.infer<typeof Certificate>;

export const CertificateCounts = z.object({
  total: count,
  refused: count,
  expired: count,
  expiring: count,
  valid: count,
});
export type CertificateCounts = z.infer<typeof CertificateCounts>;

export const CertificateQuery = ListQuery.extend({
  cluster: z.string().optional(),
  state: CertificateState.optional(),
  from: z.coerce.number().optional().describe("Only those that expire at or after this time"),
  to: z.coerce.number().optional().describe("Only those that expire before this time"),
});

export const ExpiryBucket = z.object({
  from: time.optional().describe("Absent for the first, which holds all that expired before today"),
  to: time.optional().describe("Absent for the last, which holds all later ones"),
  count,
  urgent: count.describe("How many of them are expired or expiring"),
});
export type ExpiryBucket = z.infer<typeof ExpiryBucket>;

export const AdviceOnObject = z.object({ object: ObjectName, reason: z.string(), message: z.string() });
export type AdviceOnObject = z.infer<typeof AdviceOnObject>;

export const CertificateList = listOf(Certificate).extend({
  now: time,
  counts: CertificateCounts.describe("Of those that match `q` and `cluster`"),
  advice: listOf(AdviceOnObject).describe("Warnings about the certificates of `cluster`; the first 100"),
  timeline: z.array(ExpiryBucket).describe("The same ones: the past, 90 UTC days from today, and the rest"),
});
export type CertificateList = z.infer<typeof CertificateList>;

import { z } from "zod";
import { Confidential } from "../confidential.ts";
import { CREDENTIAL_ENTRIES } from "./credentials.ts";
import { identity } from "./metadata.ts";

const ENTRIES = ["tls.crt", "tls.key", "ca.crt", "tls.ocsp-staple", ...CREDENTIAL_ENTRIES] as const;

const entries = (value: z.ZodType<Uint8Array, string>) =>
  z
    .object({
      "tls.crt": value,
      "tls.key": value,
      "ca.crt": value,
      "tls.ocsp-staple": value,
      auth: value,
      jwks: value,
    })
    .partial()
    .default({});

const text = z.string().transform((value) => Buffer.from(value));

// The base64 command wraps its lines, and the API server accepts that.
const base64 = z
  .string()
  .transform((value) => value.replace(/\s+/g, ""))
  .pipe(z.base64("is not base64; encode it, or put the plain text under stringData"))
  .transform((value) => Buffer.from(value, "base64"));

/** A Secret as its source holds it. It never leaves the watcher. */
export const secret = z
  .object({
    kind: z.literal("Secret"),
    metadata: identity.extend({ uid: z.string().optional() }),
    type: z.string().default("Opaque"),
    data: entries(base64),
    stringData: entries(text),
  })
  .transform(({ metadata: { uid, ...metadata }, stringData, data, ...rest }) => {
    // Every entry is confidential: people do paste the key into tls.crt.
    const merged: { [Entry in (typeof ENTRIES)[number]]?: Confidential } = {};
    for (const entry of ENTRIES) {
      const bytes = stringData[entry] ?? data[entry];
      if (bytes) merged[entry] = new Confidential(bytes);
    }
    // The uid is never published, so it can salt a fingerprint.
    const salt = CREDENTIAL_ENTRIES.some((entry) => merged[entry]) ? uid : undefined;
    return { ...rest, metadata, data: merged, ...(salt && { salt }) };
  });

/** A Secret as it is published: checked, re-encoded, and with its key sealed. */
export const sealedSecret = z.object({
  kind: z.literal("Secret"),
  metadata: identity,
  certificate: z.object({
    /** PEM, leaf first. */
    chain: z.string(),
    serial: z.string(),
    names: z.array(z.string()),
    keyType: z.string(),
    notBefore: z.iso.datetime(),
    notAfter: z.iso.datetime(),
    /** When the intermediate that issued the leaf expires, if that is before the leaf does. */
    issuerNotAfter: z.iso.datetime().optional(),
    /** Its extended key usage leaves out serverAuth. */
    notForServers: z.literal(true).optional(),
    /** The chain ends at a public root, or at a root in `ca.crt`. */
    reachesRoot: z.boolean().optional(),
    /** Expired or not yet valid. The builder sets it, since a watcher judges no dates. */
    outOfDate: z.literal(true).optional(),
    mustStaple: z.literal(true).optional(),
    /** A sound OCSP response for the leaf, which may or may not be in date. */
    staple: z
      .object({ der: z.base64(), thisUpdate: z.iso.datetime(), nextUpdate: z.iso.datetime() })
      .optional(),
    /** What is amiss although it is served, each with its cure. No proxy's bytes depend on these. */
    warnings: z.array(z.string()).default([]),
  }),
  sealedKey: z.object({ keyId: z.string(), jwe: z.string() }),
});

export type Secret = z.output<typeof secret>;
export type SealedSecret = z.output<typeof sealedSecret>;

import { z } from "zod";
import { identity } from "./metadata.ts";

/** The entries of a Secret that a policy can read: an htpasswd file, and a JSON Web Key Set. */
export const CREDENTIAL_ENTRIES = ["auth", "jwks"] as const;

export type CredentialEntry = (typeof CREDENTIAL_ENTRIES)[number];

/** A credential is copied into the route table of each host that it guards. */
export const MAX_CREDENTIAL_BYTES = 64 * 1024;

/** A credential's size is published only as a multiple of this. */
export const CREDENTIAL_BLOCK = 256;

const sealed = z.object({
  /** Changes with the content. It is salted and slow to compute, so it is no help in guessing a password. */
  fingerprint: z.string(),
  /** The room that it needs, in bytes. */
  size: z.int().min(CREDENTIAL_BLOCK).max(MAX_CREDENTIAL_BYTES),
  keyId: z.string(),
  jwe: z.string(),
});

/** A Secret that only policies use, as it is published. No earlier form stands in for a faulty entry. */
export const credentials = z.object({
  kind: z.literal("Credentials"),
  metadata: identity,
  entries: z.partialRecord(z.enum(CREDENTIAL_ENTRIES), z.union([sealed, z.object({ fault: z.string() })])),
});

export type Credentials = z.output<typeof credentials>;
export type SealedCredential = z.output<typeof sealed>;

/** For hashing, since sealing gives other bytes each time. */
export const withoutSeals = (object: Credentials, ...fields: ("jwe" | "keyId")[]) => {
  const blanks = Object.fromEntries(fields.map((field) => [field, undefined]));
  const entries = Object.entries(object.entries).map(([name, entry]) => [name, { ...entry, ...blanks }]);
  return { ...object, entries: Object.fromEntries(entries) };
};

import { Confidential, type SecretKeyRef } from "@chancery/model";
import { z } from "zod";
import { Blocked } from "../../certificates/mode.ts";
import { SECRET } from "../../certificates/object-types.ts";
import { decodedDataOf } from "../../certificates/own-objects.ts";
import type { Surroundings } from "../surroundings.ts";

const FORMS = {
  token: { pattern: /^[!-~]+$/, encoding: "utf8", cure: "store the token alone" },
  // Node decodes both alphabets.
  key: {
    pattern: /^[\w+/-]{2,}=*$/,
    encoding: "base64",
    cure: "store the key alone, in base64 as it was given",
  },
} as const;

/** A file may have it, which an API server would have moved to `data`. */
const stringData = z.record(z.string(), z.string()).catch({});

/** Reads what `spec.acme.<field>.secretRef` names, from the certificate's own namespace. */
export async function readCredential(
  { objects, namespace }: Surroundings,
  field: string,
  { name, key }: SecretKeyRef,
  form: keyof typeof FORMS,
): Promise<Confidential> {
  const blocked = (fault: string) =>
    new Blocked("InvalidCredentials", `spec.acme.${field}.secretRef: Secret ${namespace}/${name} ${fault}`);
  const secret = await objects.get(SECRET, { namespace, name });
  if (!secret) throw blocked("does not exist; create it");
  const entries = new Map(
    Object.entries({ ...decodedDataOf(secret), ...stringData.parse(secret.stringData) }),
  );
  // Trimming also drops a byte order mark.
  const text = entries.get(key)?.trim();
  if (!text) throw blocked(`has nothing in its entry ${key}; fill it, or name another`);
  const { pattern, encoding, cure } = FORMS[form];
  const written = form === "key" ? text.replace(/\r?\n/g, "") : text;
  if (!pattern.test(written)) throw blocked(`has something else in its entry ${key}; ${cure}`);
  return new Confidential(Buffer.from(written, encoding));
}

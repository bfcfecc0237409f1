import { Confidential, type SecretKeyRef } from "@chancery/model";
import type { Objects } from "@chancery/source";
import { z } from "zod";
import { Blocked } from "../certificates/mode.ts";
import { decodedDataOf } from "../certificates/own-objects.ts";
import { SECRET } from "../object-types.ts";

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

/** A spec can name only the Secrets of its own namespace. */
export interface Keyring {
  readonly objects: Pick<Objects, "get">;
  readonly namespace: string;
}

/** Reads what `<field>.secretRef` names. */
export async function readCredential(
  { objects, namespace }: Keyring,
  field: string,
  { name, key }: SecretKeyRef,
  form: keyof typeof FORMS,
): Promise<Confidential> {
  const blocked = (fault: string) =>
    new Blocked("InvalidCredentials", `${field}.secretRef: Secret ${namespace}/${name} ${fault}`);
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

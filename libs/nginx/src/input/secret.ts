import { X509Certificate } from "node:crypto";
import { checkCredential } from "@chancery/certs";
import { Confidential } from "@chancery/model";
import { z } from "zod";
import { metadata, texts } from "./parse.ts";

/** All that is kept of a Secret, so that none of its data can reach the output. */
export interface SecretFacts {
  readonly keys: readonly string[];
  /** The host names of its `tls.crt`, if that can be read. */
  readonly names: readonly string[] | undefined;
  /** Why a policy could not use its `auth`. It quotes none of it. */
  readonly passwordFault: string | undefined;
}

function namesIn(pem: string): string[] | undefined {
  try {
    const { subjectAltName = "", subject = "" } = new X509Certificate(pem);
    const names = Array.from(subjectAltName.matchAll(/DNS:([^,\s]+)/g), ([, name = ""]) => name);
    return names.length > 0 ? names : (/^CN=(.*)$/m.exec(subject)?.slice(1) ?? []);
  } catch {
    return undefined;
  }
}

export const secret = z.object({ metadata, data: texts, stringData: texts }).transform((read) => {
  const decoded = Object.entries(read.data).map(([key, value]) => [
    key,
    Buffer.from(value, "base64").toString(),
  ]);
  const data: Record<string, string> = { ...Object.fromEntries(decoded), ...read.stringData };
  const users = checkCredential("auth", new Confidential(Buffer.from(data.auth ?? "")));
  const facts: SecretFacts = {
    keys: Object.keys(data),
    names: namesIn(data["tls.crt"] ?? ""),
    passwordFault: users.ok ? undefined : users.message,
  };
  return { metadata: { namespace: read.metadata.namespace, name: read.metadata.name }, ...facts };
});

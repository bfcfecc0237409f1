import { certificatesIn, checkKeyPair } from "@chancery/certs";
import { admit, hashOf, type SealedSecret } from "@chancery/model";
import type { Draft } from "@chancery/source";
import { SECRET } from "../object-types.ts";

/** The public side of a Secret that passed the gate. */
export type Held = SealedSecret["certificate"] & {
  /** The certificates in `ca.crt`, as PEM. */
  readonly ca: string;
  /** Of the chain and `ca`, however they were saved. */
  readonly hash: string;
};

/** Reads a Secret as the watcher does. A fault names the entry and the cure, and quotes no data. */
export function heldIn(secret: Draft): { held: Held; fault?: never } | { held?: never; fault: string } {
  const admission = admit({ ...secret, apiVersion: SECRET.apiVersion, kind: SECRET.kind }, "drop");
  const { object, refusal } = admission.outcome === "read" ? admission.record : {};
  if (object?.kind !== "Secret") {
    return { fault: refusal ? `${refusal.field}: ${refusal.message}` : "it cannot be read" };
  }

  const { "tls.crt": certificate, "tls.key": key, "ca.crt": roots } = object.data;
  const checked = checkKeyPair({
    certificate: certificate?.reveal(),
    key: key?.reveal(),
    ca: roots?.reveal(),
  });
  if (!checked.ok) return { fault: `${checked.entry}: ${checked.message}` };
  const ca = certificatesIn(roots?.reveal()).join("");
  return { held: { ...checked.certificate, ca, hash: hashOf(`${checked.certificate.chain}\n${ca}`) } };
}

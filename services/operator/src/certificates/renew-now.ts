import { setTimeout as sleep } from "node:timers/promises";
import { describeRef, modeOf, stateNameOf, tlsCertificateStatus } from "@chancery/model";
import type { Manifest, ObjectName, Objects } from "@chancery/source";
import { SECRET, TLS_CERTIFICATE } from "../object-types.ts";
import { OWNER, RENEWAL_REQUESTED, secretOf } from "./certificate-secret.ts";
import { type Held, heldIn } from "./held.ts";
import { readCertificate } from "./spec.ts";
import { STATE_OF } from "./state.ts";

const POLL_MS = 200;

type Renewal =
  | { readonly renewed: Pick<Held, "serial" | "notAfter">; readonly waitingFor?: never }
  | { readonly renewed?: never; readonly waitingFor: string };

/**
 * Asks whichever operator leads for a new key and certificate, and waits for them. The request is on the Secret,
 * since a TLSCertificate may be in a user's file, and so that the write which answers it also removes it.
 */
export async function renewNow(objects: Objects, name: ObjectName, timeoutMs: number): Promise<Renewal> {
  const deadline = performance.now() + timeoutMs;
  const { secret, askAt } = await renewableSecretOf(objects, name);
  const old = heldIn(askAt).held?.serial;
  await objects.annotate(SECRET, askAt.metadata, { [RENEWAL_REQUESTED]: new Date().toISOString() });
  do {
    await sleep(POLL_MS);
    const latest = await objects.get(SECRET, secret);
    const held = latest && !latest.metadata.annotations?.[RENEWAL_REQUESTED] && heldIn(latest).held;
    if (held && held.serial !== old) return { renewed: { serial: held.serial, notAfter: held.notAfter } };
  } while (performance.now() < deadline);
  return { waitingFor: holdUpOf(await objects.get(TLS_CERTIFICATE, name)) };
}

async function renewableSecretOf(
  objects: Objects,
  name: ObjectName,
): Promise<{ secret: ObjectName; askAt: Manifest }> {
  const described = describeRef({ kind: "TLSCertificate", ...name });
  const manifest = await objects.get(TLS_CERTIFICATE, name);
  if (!manifest) throw new Error(`${described} does not exist; check its namespace and name`);
  const { certificate, fault } = readCertificate(manifest);
  if (!certificate) throw new Error(`${described}: ${fault}`);
  if (modeOf(certificate) === "External") {
    throw new Error(
      `${described} is External, and Chancery never writes its Secret; have its issuer renew it`,
    );
  }
  const secret = secretOf(certificate);
  const stored = await objects.get(SECRET, secret);
  if (stored?.metadata.annotations?.[OWNER] === name.name) return { secret, askAt: stored };
  // A first order that failed may be waiting for up to a day.
  const state = stored ? undefined : await objects.get(SECRET, { ...name, name: stateNameOf(name.name) });
  if (state?.metadata.annotations?.[STATE_OF] === name.name) return { secret, askAt: state };
  throw new Error(`${described} has no certificate to renew yet: ${holdUpOf(manifest)}`);
}

function holdUpOf(manifest: Manifest | undefined): string {
  const { conditions } = tlsCertificateStatus.safeParse(manifest?.status).data ?? {};
  const issuing = conditions?.find(({ type, reason }) => type === "Issuing" && reason !== "UpToDate");
  return issuing?.message ?? "no operator has taken it up; check that one is running";
}

// What is said of one object: to the hub, and to its own cluster.
import { keyFingerprintOf } from "@chancery/certs";
import type { Advice, ProxiesVerdict, ReportedStatus } from "@chancery/gateway-api";
import {
  bundlesNamedBy,
  clusterKeyOf,
  describeRefusal,
  isRoute,
  type ObjectRef,
  patchSecretsNamedBy,
  secretsNamedBy,
  servicesNamedBy,
} from "@chancery/model";
import { describeHold, type Hold, type ObjectState, type Uptake } from "@chancery/store";
import { problemsIn, reasonNotAccepted } from "../problems.ts";
import type { KnownObject, KnownObjects } from "./known-objects.ts";

function generationOf({ object, refusal }: KnownObject): number | undefined {
  if (refusal) return refusal.generation;
  return object && "generation" in object.metadata ? object.metadata.generation : undefined;
}

function uidOf({ object, refusal }: KnownObject): string | undefined {
  if (refusal) return refusal.uid;
  return object && "uid" in object.metadata ? object.metadata.uid : undefined;
}

function contentOf({ object }: KnownObject): string | undefined {
  if (object?.kind === "Secret") return object.certificate.serial;
  return object?.kind === "AcmeChallenge" ? object.spec.token : undefined;
}

function cutoverOf({ object }: KnownObject): ObjectState["cutover"] {
  if (object?.kind !== "Cutover" || !object.status) return undefined;
  const { holdUntil, hosts, failure, ...progress } = object.status;
  return {
    ...progress,
    ...(failure && { message: failure, blocked: true }),
    holdUntil: holdUntil ? Date.parse(holdUntil) : 0,
    hosts: hosts.map((host) => ({ ...host, note: host.note ?? "" })),
  };
}

export function stateOf(known: KnownObject): ObjectState {
  const { hash, object, refusal, heldBack, status, fleets } = known;
  const certificate = object?.kind === "Secret" ? object.certificate : undefined;
  const refused = refusal && [refusal.field, refusal.message].filter(Boolean).join(": ");
  return {
    hash,
    generation: generationOf(known) ?? 0,
    // Another controller's object has no status, and is no problem of ours.
    refusal: (status && (refused ?? reasonNotAccepted(status))) ?? "",
    heldBack,
    problems: status ? problemsIn(status) : [],
    advice: status?.advice ?? [],
    fleets,
    cutover: cutoverOf(known),
    certificate: certificate && {
      serial: certificate.serial,
      names: certificate.names,
      keyType: certificate.keyType,
      notBefore: Date.parse(certificate.notBefore),
      notAfter: Date.parse(certificate.notAfter),
      keyFingerprint: keyFingerprintOf(certificate.chain) ?? "",
    },
  };
}

/** The keys of the Secrets, ConfigMaps or Services that an object cannot work without. */
export function dependenciesOf({ ref: { cluster }, object }: KnownObject): string[] {
  let refs: ObjectRef[] = [];
  if (object?.kind === "Gateway" || object?.kind === "ListenerSet")
    refs = [...secretsNamedBy(object), ...bundlesNamedBy(object)];
  if (object?.kind === "BackendTLSPolicy") refs = bundlesNamedBy(object);
  if (object?.kind === "EnvoyPatch") refs = patchSecretsNamedBy(object);
  if (isRoute(object)) refs = servicesNamedBy(object);
  return [...new Set(refs.map((ref) => clusterKeyOf({ cluster, ...ref })))];
}

/** A proxy that is starting may be one that has reconnected, and serves older content meanwhile. */
export function verdictOf(
  { accepted, refused, pending, starting, unknown, nacks }: Uptake,
  hold?: Hold,
): ProxiesVerdict {
  const connected = accepted + refused + pending + starting + unknown;
  if (hold?.against) return { state: "Rejected", accepted: 0, connected, error: describeHold(hold) };
  if (hold) return { state: "Pending", accepted: 0, connected, held: describeHold(hold) };
  if (nacks[0])
    return { state: "Rejected", accepted, connected, error: `${nacks[0].resource}: ${nacks[0].message}` };
  if (connected === 0) return { state: "NoProxies", accepted, connected };
  return { state: accepted === connected ? "Accepted" : "Pending", accepted, connected };
}

/** Undefined when there is nothing to tell: the kind has no status, and all is well. */
export function reportOn(
  known: KnownObject,
  objects: KnownObjects,
  proxies?: ProxiesVerdict,
): ReportedStatus | undefined {
  const { ref, refusal, status, fleets } = known;
  if (!status && !proxies?.error) return undefined;

  const problems = status ? problemsIn(status) : [];
  const warnings: Advice[] = [];
  if (refusal) warnings.push({ reason: "Refused", message: describeRefusal(ref, refusal) });
  for (const secret of dependenciesOf(known).map((key) => objects.get(key))) {
    const why = secret?.ref.kind === "Secret" && secret.refusal;
    // The status says it only if this object may know of that Secret.
    if (why && problems.some((problem) => problem.includes(why.message))) {
      warnings.push({ reason: "SecretRefused", message: describeRefusal(secret.ref, why) });
    }
  }
  if (proxies?.error) warnings.push({ reason: "ProxyRejected", message: proxies.error });
  warnings.push(...(status?.advice ?? []));
  return {
    generation: generationOf(known),
    uid: uidOf(known),
    content: contentOf(known),
    fleets: proxies ? fleets : [],
    status: status?.status ?? {},
    needs: status?.needs,
    proxies,
    warnings,
  };
}

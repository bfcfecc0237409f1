// Advice is about what is valid, and will still hurt or surprise. No resource depends on it.
import { coversHost } from "@chancery/certs";
import type { Collection, Filing } from "@chancery/incremental";
import {
  type Certificate,
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  type Gateway,
  type ListenerSet,
  type Listener as ListenerSpec,
  type SealedSecret,
} from "@chancery/model";
import { ignoredListenerAdvice } from "../cert-manager/ignored.ts";
import { renewalAdvice } from "../cert-manager/renewal.ts";
import { ANY_HOST } from "../hostnames.ts";
import type { SecretHealth } from "../listeners/certificates.ts";
import { type Listener, listenerField } from "../listeners/listener.ts";
import type { Parent } from "../listeners/parents.ts";
import { shadowedCertificates } from "../listeners/siblings.ts";
import type { Sites } from "../listeners/sites.ts";
import { describeKey, problem } from "../problem.ts";
import { type ClusterRecord, objectAt, type Records } from "../records.ts";
import type { Overruled } from "../routes/copies.ts";
import type { RouteOutcome } from "./route.ts";
import type { Advice } from "./shapes.ts";
import { takenNameAdvice } from "./taken-names.ts";

export interface AdviceSources {
  readonly records: Records;
  readonly sites: Sites;
  readonly secretHealth: Collection<SecretHealth>;
  readonly certificatesBySecret: Collection<readonly Certificate[]>;
  readonly overruledRules: Collection<readonly Overruled[]>;
  readonly overruledTransportRoutes: Collection<readonly Overruled[]>;
}

const MOST_NAMES_SHOWN = 5;

const secretBeside = (ref: ClusterObjectRef, name: string) => ({ ...ref, kind: "Secret", name }) as const;

export const certificateBySecret = ({ ref, object }: ClusterRecord): Filing<Certificate>[] =>
  object?.kind === "Certificate" ? [[clusterKeyOf(secretBeside(ref, object.spec.secretName)), object]] : [];

export const secretAdvice = ({ certificate }: SealedSecret): Advice[] =>
  certificate.warnings.map((message) => ({ reason: "CertificateWarning", message }));

/** Only a Secret that a listener uses is known, and only its renewal is our concern. */
export function certificateAdvice(ref: ClusterObjectRef, object: Certificate, { records }: AdviceSources) {
  const issued = objectAt(records, secretBeside(ref, object.spec.secretName));
  return issued ? renewalAdvice(object, issued) : [];
}

export function routeAdvice(
  key: string,
  route: RouteOutcome,
  { overruledRules, sites }: AdviceSources,
): Advice[] {
  const barred = Array.from(new Set(route.attachments.flatMap(({ barred }) => barred)), (hostname) =>
    problem(
      "HostnameNotAllowed",
      "spec.hostnames",
      `this cluster may not serve ${hostname}; allow it in the hub file`,
    ),
  );
  const winners = new Map(overruledRules.get(key)?.map(({ rule, by }) => [rule.index, by.origin]));
  const overruled = Array.from(winners, ([index, winner]) => {
    const text =
      `${describeKey(winner)} takes the same requests first; ` +
      "give both the same name, filters and timeouts to merge their backends";
    return problem("Overruled", `spec.rules[${index}]`, text);
  });
  return [...barred, ...takenNameAdvice(route, sites), ...overruled];
}

/** The standard CRDs let these through, and each rule can be honoured. */
export const ruleNameAdvice = (rules: readonly { readonly name?: string | undefined }[]): Advice[] =>
  rules.flatMap(({ name }, index) => {
    const first = rules.findIndex((rule) => rule.name === name);
    const text = `spec.rules[${first}] is also named ${name}, so a policy cannot tell them apart; rename one`;
    return name && first < index ? problem("DuplicateRuleName", `spec.rules[${index}].name`, text) : [];
  });

export function transportAdvice(key: string, route: RouteOutcome, sources: AdviceSources): Advice[] {
  const winners = new Set(sources.overruledTransportRoutes.get(key)?.map(({ by }) => by.origin));
  const overruled = Array.from(winners, (winner) => {
    const text = `${describeKey(winner)} is older, and takes the same traffic; list all the backends in one route`;
    return problem("Overruled", "spec.parentRefs", text);
  });
  return [...routeAdvice(key, route, sources), ...overruled];
}

export function parentAdvice(
  object: Gateway | ListenerSet,
  { ref, listeners }: Parent,
  { secretHealth, certificatesBySecret }: AdviceSources,
): Advice[] {
  const certificatesOf = (name: string) =>
    certificatesBySecret.get(clusterKeyOf(secretBeside(ref, name))) ?? [];
  return [
    ...listeners.flatMap((listener, index) => uncoveredHost(listener, listenerField(index), secretHealth)),
    ...listeners.flatMap(({ certificates, hostname }, index) =>
      shadowedCertificates(certificates, hostname, listenerField(index), secretHealth),
    ),
    ...object.spec.listeners.flatMap(ignoredOptions),
    ...ignoredListenerAdvice(object, certificatesOf),
  ];
}

function ignoredOptions({ tls }: ListenerSpec, index: number): Advice[] {
  const options = Object.keys(tls?.options ?? {}).sort();
  const text = `no option has any effect here; remove ${options.join(", ")}`;
  return options.length > 0 ? [problem("UnknownTLSOption", `${listenerField(index)}.tls.options`, text)] : [];
}

function uncoveredHost(
  { hostname, certificates }: Listener,
  field: string,
  secretHealth: Collection<SecretHealth>,
): Advice[] {
  const secrets = certificates.flatMap(({ secret, usable }) => (usable && secret) || []);
  if (hostname === ANY_HOST || secrets.length === 0) return [];
  const names = [
    ...new Set(secrets.flatMap((secret) => secretHealth.get(clusterKeyOf(secret))?.names ?? [])),
  ];
  if (coversHost(names, hostname)) return [];

  const shown = names.slice(0, MOST_NAMES_SHOWN).join(", ") || "no host name";
  const more = names.length > MOST_NAMES_SHOWN ? ` and ${names.length - MOST_NAMES_SHOWN} more` : "";
  const text =
    `clients will refuse ${secrets.map(describeRef).join(" and ")}, which is for ${shown}${more}; ` +
    `issue a certificate for ${hostname}, or correct the host name`;
  return [problem("HostNotCovered", `${field}.hostname`, text)];
}

// What ingress-nginx makes of some Ingresses.
import { coversHost } from "@chancery/certs";
import type { Cutover, CutoverStatus } from "@chancery/model";
import { canonical } from "../../dns/addresses.ts";
import type { Estate } from "../facts/facts.ts";
import { annotationOf, type Ingress } from "../facts/shapes.ts";

const NGINX = "nginx.ingress.kubernetes.io/";
/** As Go reads a boolean. */
export const isTrue = (text: string | undefined): boolean => /^(1|t|true)$/i.test(text ?? "");

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export const classOf = (ingress: Ingress): string | undefined =>
  ingress.spec.ingressClassName ?? annotationOf(ingress, "kubernetes.io/ingress.class");

/** Those of its rules, its aliases, and the other form of each host if `www` redirects. */
export function hostsOf(ingress: Ingress): string[] {
  const named = (ingress.spec.rules ?? []).flatMap(({ host }) => host || []);
  const aliases =
    annotationOf(ingress, `${NGINX}server-alias`)
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const redirected = isTrue(annotationOf(ingress, `${NGINX}from-to-www-redirect`)) ? named : [];
  const twins = redirected
    .filter((host) => !host.startsWith("*."))
    .map((host) => (host.startsWith("www.") ? host.slice("www.".length) : `www.${host}`));
  return distinct([...named, ...aliases, ...twins]);
}

export const serving = (host: string, ingresses: readonly Ingress[]): Ingress[] =>
  ingresses.filter((ingress) => hostsOf(ingress).includes(host));

export const addressesOf = ({ status }: Ingress): string[] =>
  (status?.loadBalancer?.ingress ?? [])
    .flatMap(({ ip, hostname }) => [ip || [], hostname || []].flat())
    .map(canonical);

/** The Secret that nginx would serve, whether or not it exists yet. */
export function secretNameFor(
  host: string,
  ingresses: readonly Ingress[],
  { secrets }: Estate,
): string | undefined {
  const entries = serving(host, ingresses).flatMap(({ spec }) => spec.tls ?? []);
  const covers = (secretName: string | undefined) =>
    secrets.some(({ metadata, names }) => metadata.name === secretName && coversHost(names, host));
  const listing = entries.find(({ hosts }) => hosts?.includes(host));
  return listing?.secretName || entries.find(({ secretName }) => covers(secretName))?.secretName;
}

/** The kept copies of the Ingresses that are gone. A copy that some earlier Cutover left does not count. */
export function removedIngresses({ spec }: Cutover, { hosts }: CutoverStatus, estate: Estate): Ingress[] {
  if (!hosts.some(({ hasLeft }) => hasLeft)) return [];
  return estate.keepsake.ingresses.filter(
    ({ metadata: { name } }) =>
      spec.ingresses.includes(name) && !estate.ingresses.some(({ metadata }) => metadata.name === name),
  );
}

export const ingressesOf = (cutover: Cutover, status: CutoverStatus, estate: Estate): Ingress[] => [
  ...estate.ingresses,
  ...removedIngresses(cutover, status, estate),
];

/** The other Ingresses that the same controller serves. */
export const neighboursOf = (ours: readonly Ingress[], others: readonly Ingress[]): Ingress[] =>
  others.filter((other) =>
    ours.some(
      (one) =>
        classOf(one) === classOf(other) ||
        addressesOf(one).some((address) => addressesOf(other).includes(address)),
    ),
  );

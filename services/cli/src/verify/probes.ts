// Which handshakes show every certificate that a site can present.
import { isIP } from "node:net";
import { coversHost } from "@chancery/certs";
import { ANY_HOST, coveringNames, isWildcard } from "@chancery/gateway-api";
import type { ExpectedSite } from "./expected.ts";
import type { ExpectedCertificate } from "./expected-certificate.ts";

export interface Probe {
  readonly site: ExpectedSite;
  /** Undefined sends no name. */
  readonly servername: string | undefined;
  /** Envoy gives ECDSA to any client that can take it, so RSA beside it is seen only by one that cannot. */
  readonly rsaOnly: boolean;
  /** Any of these is right. Only where none has the name are there several. */
  readonly expected: readonly ExpectedCertificate[];
}

const hasName = (certificate: ExpectedCertificate, name: string) =>
  certificate.names.some((own) => own.toLowerCase() === name);

/** A name that may be sent as SNI, for a name of a certificate or a listener. */
export function servernameFor(name: string): string | undefined {
  const concrete = name.toLowerCase().replace(/^\*\./, "chancery-verify.");
  return /^[\w.-]+$/.test(concrete) && !isIP(concrete) ? concrete : undefined;
}

/** A wildcard site is asked for a name of each certificate, as long as no narrower site takes that name. */
function servernamesOf(site: ExpectedSite, owns: (name: string) => boolean): (string | undefined)[] {
  if (!isWildcard(site.hostname)) return [site.hostname];
  const names = site.certificates.flatMap(
    ({ names }) => names.map(servernameFor).find((name) => name !== undefined && owns(name)) ?? [],
  );
  return names.length > 0
    ? [...new Set(names)]
    : [site.hostname === ANY_HOST ? undefined : servernameFor(site.hostname)];
}

/** As Envoy chooses: an exact name before a wildcard, and the earlier of two that are alike. */
function probesOfName(site: ExpectedSite, servername: string | undefined): Probe[] {
  const covering = site.certificates.filter(({ names }) => servername && coversHost(names, servername));
  const exact = covering.filter((certificate) => servername && hasName(certificate, servername));
  const choices = exact.length > 0 ? exact : covering;
  const [ecdsa, rsa] = [false, true].map((wanted) => choices.find(({ isRsa }) => isRsa === wanted));
  const usual = ecdsa ?? rsa;
  return [
    { site, servername, rsaOnly: false, expected: usual ? [usual] : site.certificates },
    ...(ecdsa && rsa ? [{ site, servername, rsaOnly: true, expected: [rsa] }] : []),
  ];
}

export function probesOf(sites: readonly ExpectedSite[]): Probe[] {
  const taken = new Set(sites.map(({ port, hostname }) => `${port}/${hostname}`));
  return sites.flatMap((site) => {
    const owns = (name: string) =>
      coveringNames(name).find((hostname) => taken.has(`${site.port}/${hostname}`)) === site.hostname;
    return servernamesOf(site, owns).flatMap((servername) => probesOfName(site, servername));
  });
}

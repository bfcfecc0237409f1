// Whether cert-manager can still renew a Certificate once nginx is out of the path.
import { CERT_MANAGER_GROUP, type Handover } from "@chancery/model";
import type { Environs } from "../facts/facts.ts";
import type { Certificate, Issuer, Solver } from "../facts/shapes.ts";

export type IssuerName = Handover["issuer"];

export const issuerNameOf = ({ spec: { issuerRef } }: Certificate): IssuerName => ({
  kind: issuerRef.kind || "Issuer",
  name: issuerRef.name,
});

/** Another project's issuer, of which nothing can be known. */
export const hasForeignIssuer = ({ spec }: Certificate): boolean =>
  (spec.issuerRef.group || CERT_MANAGER_GROUP) !== CERT_MANAGER_GROUP;

export const findIssuer = ({ kind, name }: IssuerName, { issuers }: Environs): Issuer | undefined =>
  issuers.find(({ type, metadata }) => type.kind === kind && metadata.name === name);

/** As cert-manager chooses: by name, then by the longest zone, then by the most labels, then the first. */
function solverFor(name: string, { metadata }: Certificate, solvers: readonly Solver[]): Solver | undefined {
  const ranked = solvers.flatMap((solver) => {
    const { dnsNames = [], dnsZones = [], matchLabels = {} } = solver.selector ?? {};
    const labels = Object.entries(matchLabels);
    const zones = dnsZones.filter((zone) => `.${name}`.endsWith(`.${zone}`));
    const applies =
      (dnsNames.length === 0 || dnsNames.includes(name)) &&
      (dnsZones.length === 0 || zones.length > 0) &&
      labels.every(([label, value]) => metadata.labels?.[label] === value) &&
      (solver.dns01 !== undefined || !name.startsWith("*."));
    const zone = Math.max(0, ...zones.map(({ length }) => length));
    return applies ? [{ solver, name: Math.sign(dnsNames.length), zone, labels: labels.length }] : [];
  });
  return ranked.sort((a, b) => b.name - a.name || b.zone - a.zone || b.labels - a.labels)[0]?.solver;
}

/** One for each of the Certificate's names, or none if the issuer asks for no proof. */
export function solversOf(certificate: Certificate, { spec: { acme } }: Issuer): (Solver | undefined)[] {
  return acme
    ? (certificate.spec.dnsNames ?? []).map((name) => solverFor(name, certificate, acme.solvers ?? []))
    : [];
}

export const worksWithoutNginx = (certificate: Certificate, issuer: Issuer): boolean =>
  solversOf(certificate, issuer).every((solver) => solver?.dns01 ?? solver?.http01?.gatewayHTTPRoute);

/** Its present issuer if that will still work, or else one on the same ACME account that will. */
export function successorFor(certificate: Certificate, environs: Environs): IssuerName {
  const present = issuerNameOf(certificate);
  const issuer = hasForeignIssuer(certificate) ? undefined : findIssuer(present, environs);
  if (!issuer || worksWithoutNginx(certificate, issuer)) return present;
  const accountOf = ({ type, spec }: Issuer) =>
    `${type.kind} ${spec.acme?.server} ${spec.acme?.privateKeySecretRef?.name}`;
  const twin = environs.issuers.find(
    (other) => accountOf(other) === accountOf(issuer) && worksWithoutNginx(certificate, other),
  );
  return twin ? { kind: twin.type.kind, name: twin.metadata.name } : present;
}

import { type Offer, outranked, shadowed } from "@chancery/certs";
import { clusterKeyOf, describeRef } from "@chancery/model";
import { type Problem, problem } from "../problem.ts";
import type { Certificate, CertificateSources } from "./certificates.ts";

type Health = CertificateSources["secretHealth"];

const offerOf = ({ secret, usable }: Certificate, health: Health): Offer | undefined =>
  usable && secret ? health.get(clusterKeyOf(secret)) : undefined;

const referenceField = (listener: string, index: number) => `${listener}.tls.certificateRefs[${index}]`;

/** Envoy would serve an expired certificate although the listener has a valid one for the same names. */
export function withoutOutranked(
  certificates: readonly Certificate[],
  hostname: string,
  field: string,
  health: Health,
): Certificate[] {
  const offers = certificates.map((certificate) => offerOf(certificate, health));
  const siblings = offers.filter((offer) => offer !== undefined);
  return certificates.map((certificate, index) => {
    const [{ secret }, offer] = [certificate, offers[index]];
    if (!secret || !offer || !outranked(offer, siblings, hostname)) return certificate;
    const text = `${describeRef(secret)} is expired or not yet valid, so the listener's other certificates are served in its place; renew it, or remove the reference`;
    return {
      secret,
      usable: false,
      problem: problem("InvalidCertificateRef", referenceField(field, index), text),
    };
  });
}

export function shadowedCertificates(
  certificates: readonly Certificate[],
  hostname: string,
  field: string,
  health: Health,
): Problem[] {
  const offers = certificates.map((certificate) => offerOf(certificate, health));
  return certificates.flatMap(({ secret }, index) => {
    const [offer, earlier] = [offers[index], offers.slice(0, index).filter((other) => other !== undefined)];
    if (!secret || !offer || !shadowed(offer, earlier, hostname)) return [];
    const text = `no client gets ${describeRef(secret)}, since an earlier certificate of the same algorithm has its names; list it first, or remove it`;
    return problem("CertificateShadowed", referenceField(field, index), text);
  });
}

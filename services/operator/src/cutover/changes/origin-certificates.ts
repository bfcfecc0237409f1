// nginx answers every host over TLS, if only with a made-up certificate, and a CDN in front may rely on that.
import type { Cutover, CutoverHost } from "@chancery/model";
import { OWNER } from "../../certificates/certificate-secret.ts";
import { TLS_CERTIFICATE } from "../../object-types.ts";
import type { Estate } from "../facts/facts.ts";
import { annotationOf } from "../facts/shapes.ts";
import { isSelfSigned, named, tlsCertificateFor } from "../plan/certificates.ts";
import { distinct } from "../plan/ingress-side.ts";
import { type Change, firstOf } from "./change.ts";
import { MADE_BY } from "./keepsake.ts";

export const originSecretsOf = (hosts: readonly CutoverHost[]): string[] =>
  distinct(hosts.flatMap(({ certificate, secret }) => (certificate === "SelfSigned" && secret) || []));

export function makingOrigins(
  { metadata }: Cutover,
  hosts: readonly CutoverHost[],
  estate: Estate,
): Change[] {
  return originSecretsOf(hosts)
    .filter((name) => !tlsCertificateFor(name, estate))
    .map((name) => {
      const dnsNames = hosts.filter(({ secret }) => secret === name).map((host) => host.name);
      const draft = {
        metadata: { namespace: metadata.namespace, name, annotations: { [MADE_BY]: metadata.name } },
        spec: { dnsNames, managed: { selfSigned: true } },
      };
      return {
        verb: "Create",
        type: TLS_CERTIFICATE,
        draft,
        purpose: `the Gateway has a certificate for ${dnsNames[0]}`,
      };
    });
}

/** One that has since become a real certificate stays. */
export function removingOrigins({ metadata }: Cutover, hosts: readonly CutoverHost[], estate: Estate) {
  const purpose = "nothing of the cutover is left";
  const made = estate.tlsCertificates.filter(
    (one) => annotationOf(one, MADE_BY) === metadata.name && isSelfSigned(one),
  );
  const orphans = originSecretsOf(hosts)
    .filter((name) => !tlsCertificateFor(name, estate))
    .flatMap((name) => named(estate.secrets, name) ?? [])
    .filter((secret) => annotationOf(secret, OWNER) === secret.metadata.name && !secret.hasIssuer);
  return firstOf(
    made.map((object) => ({ verb: "Delete", object, purpose })),
    orphans.map((object) => ({ verb: "Delete", object, purpose, isBookkeeping: true })),
  );
}

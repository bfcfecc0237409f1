// What happens to each host's certificate.
import { isDeepStrictEqual } from "node:util";
import { coversHost } from "@chancery/certs";
import type { CutoverHost, Handover } from "@chancery/model";
import type { Estate } from "../facts/facts.ts";
import {
  annotationOf,
  type Certificate,
  conditionOf,
  type Found,
  type Parent,
  type TlsCertificate,
} from "../facts/shapes.ts";
import { secretsOf } from "./gateway-side.ts";
import { distinct, secretNameFor } from "./ingress-side.ts";
import { hasForeignIssuer, type IssuerName, issuerNameOf, successorFor } from "./issuers.ts";
import type { Scene } from "./scene.ts";

export const ISSUER_ANNOTATIONS: Readonly<Record<string, string>> = {
  ClusterIssuer: "cert-manager.io/cluster-issuer",
  Issuer: "cert-manager.io/issuer",
};

export const named = <Object extends Found>(objects: readonly Object[], name: string | undefined) =>
  objects.find(({ metadata }) => metadata.name === name);

export const certificateFor = (
  secret: string | undefined,
  { certificates }: Estate,
): Certificate | undefined => certificates.find(({ spec }) => spec.secretName === secret);

export const tlsCertificateFor = (secret: string | undefined, { tlsCertificates }: Estate) =>
  tlsCertificates.find(({ metadata, spec }) => (spec.secretName ?? metadata.name) === secret);

export const isSelfSigned = (certificate: TlsCertificate | undefined): boolean =>
  certificate?.spec.managed?.selfSigned === true;

const ingressOwning = ({ metadata }: Certificate): string | undefined =>
  metadata.ownerReferences?.find(({ kind }) => kind === "Ingress")?.name;

/** The Secret in which nginx has, or is about to get, a certificate for the host. */
export function nginxSecretFor(host: string, { ingresses, estate }: Scene): string | undefined {
  const secret = secretNameFor(host, ingresses, estate);
  const tlsCertificate = tlsCertificateFor(secret, estate);
  if (isSelfSigned(tlsCertificate)) return undefined;
  const isFit = coversHost(named(estate.secrets, secret)?.names ?? [], host);
  return isFit || tlsCertificate || certificateFor(secret, estate) ? secret : undefined;
}

function planCertificate(host: CutoverHost, scene: Scene): CutoverHost {
  const { estate, cutover } = scene;
  const shared = nginxSecretFor(host.name, scene);
  if (shared) return { ...host, certificate: "Shared", secret: shared };

  const { secure } = scene.gatewaySideOf(host.name);
  if (secure?.listener.protocol !== "HTTPS") return { ...host, certificate: "None", secret: undefined };
  const [secret] = secretsOf(secure.parent, secure.listener, cutover.metadata.namespace);
  const maker = tlsCertificateFor(secret, estate);
  const isUnclaimed = secret && !maker && !named(estate.secrets, secret) && !certificateFor(secret, estate);
  return {
    ...host,
    certificate: isUnclaimed || isSelfSigned(maker) ? "SelfSigned" : "Shared",
    secret,
  };
}

export function planCertificates(hosts: readonly CutoverHost[], scene: Scene) {
  const planned = hosts.map((host) => planCertificate(host, scene));
  const handovers = certificatesOf(planned, scene.estate).flatMap(
    (certificate) => handoverOf(certificate, planned, scene) ?? [],
  );
  const isHandedOver = ({ secret }: CutoverHost) =>
    handovers.some(({ name }) => name === certificateFor(secret, scene.estate)?.metadata.name);
  return {
    hosts: planned.map(
      (host): CutoverHost => (isHandedOver(host) ? { ...host, certificate: "HandedOver" } : host),
    ),
    handovers,
  };
}

/** Those that the hosts serve, and any other in use whose challenges would follow a host, such as a mail server's. */
export const certificatesOf = (hosts: readonly CutoverHost[], estate: Estate): Certificate[] =>
  distinct([
    ...hosts.flatMap(({ secret }) => certificateFor(secret, estate) ?? []),
    ...estate.certificates.filter(
      ({ spec, status }) =>
        conditionOf(status, "Ready")?.status === "True" &&
        hosts.some(({ name }) => spec.dnsNames?.includes(name)),
    ),
  ]);

function handoverOf(
  certificate: Certificate,
  hosts: readonly CutoverHost[],
  scene: Scene,
): Handover | undefined {
  const owner = ownerOf(certificate, scene);
  const issuer = issuerNameOf(certificate);
  const successor = successorFor(certificate, scene.environs);
  const alone = { name: certificate.metadata.name, issuer, successor, owner, annotatesHeir: false };
  if (!owner) return ingressOwning(certificate) || isDeepStrictEqual(issuer, successor) ? undefined : alone;

  const parent = parentServing(certificate, hosts, scene);
  if (!parent || hasForeignIssuer(certificate)) return alone;
  const heir = { kind: parent.type.kind, name: parent.metadata.name };
  const asked = issuerAskedBy(parent);
  if (asked) return { ...alone, heir, successor: asked };
  return mayAnnotate(parent, successor, scene) ? { ...alone, heir, annotatesHeir: true } : alone;
}

/** The Ingress that would take the Certificate with it. */
export const ownerOf = (certificate: Certificate, { cutover }: Scene): string | undefined =>
  cutover.spec.ingresses.find((name) => name === ingressOwning(certificate));

/** cert-manager rewrites a Certificate's names from its owner's listeners, so those must have them all. */
function parentServing({ metadata, spec }: Certificate, hosts: readonly CutoverHost[], scene: Scene) {
  const hostnamesAt = (parent: Parent) =>
    parent.spec.listeners
      .filter((listener) => secretsOf(parent, listener, metadata.namespace).includes(spec.secretName))
      .map(({ hostname }) => hostname);
  return hosts
    .flatMap(({ name }) => scene.gatewaySideOf(name).secure?.parent ?? [])
    .filter((parent) => parent.metadata.namespace === metadata.namespace)
    .find((parent) => spec.dnsNames?.every((name) => hostnamesAt(parent).includes(name)));
}

function issuerAskedBy(parent: Parent): IssuerName | undefined {
  const asked = Object.entries(ISSUER_ANNOTATIONS).flatMap(([kind, annotation]) => {
    const name = annotationOf(parent, annotation);
    return name ? [{ kind, name }] : [];
  });
  return asked[0];
}

/** The annotation covers every listener, and cert-manager would overwrite any Secret that is not already its own. */
function mayAnnotate(parent: Parent, { kind, name }: IssuerName, scene: Scene): boolean {
  const secrets = parent.spec.listeners.flatMap((listener) =>
    secretsOf(parent, listener, parent.metadata.namespace),
  );
  return secrets.every((secret) => {
    const certificate = certificateFor(secret, scene.estate);
    if (!certificate || !ownerOf(certificate, scene)) return false;
    return isDeepStrictEqual(successorFor(certificate, scene.environs), { kind, name });
  });
}

import { X509Certificate } from "node:crypto";
import type { Cutover, CutoverStatus } from "@chancery/model";
import type { ObjectType } from "@chancery/source";
import { decodedDataOf } from "../../certificates/own-objects.ts";
import {
  CERTIFICATE,
  CONFIG_MAP,
  GATEWAY,
  INGRESS,
  LISTENER_SET,
  ROUTES,
  SECRET,
  TLS_CERTIFICATE,
} from "../../object-types.ts";
import { keepsakeIn, keepsakeNameOf } from "../changes/keepsake.ts";
import { secretsOf } from "../plan/gateway-side.ts";
import type { Estate, SecretFacts } from "./facts.ts";
import type { Reader } from "./reader.ts";
import type { Certificate, Found, Ingress, Parent, Reference, Route, TlsCertificate } from "./shapes.ts";

export async function readEstate(reader: Reader, cutover: Cutover, status: CutoverStatus): Promise<Estate> {
  const { namespace } = cutover.metadata;
  const here = (name: string) => ({ namespace, name });
  const [ingresses, [stored], routes, certificates, tlsCertificates] = await Promise.all([
    reader.get<Ingress>(INGRESS, ...cutover.spec.ingresses.map(here)),
    reader.get(CONFIG_MAP, keepsakeNameOf(cutover)),
    Promise.all(ROUTES.map((type) => reader.list<Route>(type, { namespace }))).then((lists) => lists.flat()),
    reader.list<Certificate>(CERTIFICATE, { namespace }),
    reader.list<TlsCertificate>(TLS_CERTIFICATE, { namespace }),
  ]);
  const keepsake = keepsakeIn(stored, cutover);
  const parents = await readParents(reader, cutover, routes);
  const secretNames = [
    ...[...ingresses, ...keepsake.ingresses]
      .flatMap(({ spec }) => spec.tls ?? [])
      .map(({ secretName }) => secretName),
    ...parents.flatMap((parent) =>
      parent.spec.listeners.flatMap((listener) => secretsOf(parent, listener, namespace)),
    ),
    ...status.hosts.map(({ secret }) => secret),
  ];
  const secrets = await reader.get(SECRET, ...secretNames.flatMap((name) => (name ? here(name) : [])));
  return {
    ingresses,
    keepsake,
    routes,
    parents,
    certificates,
    tlsCertificates,
    secrets: secrets.map(withoutData),
  };
}

async function readParents(reader: Reader, { spec }: Cutover, routes: readonly Route[]): Promise<Parent[]> {
  const namesOf = (type: ObjectType, from: Found, references: readonly Reference[] = []) =>
    references
      .filter(({ kind = "Gateway" }) => kind === type.kind)
      .map(({ namespace = from.metadata.namespace, name }) => ({ namespace, name }));
  const named = (type: ObjectType) => routes.flatMap((route) => namesOf(type, route, route.spec.parentRefs));
  const sets = await reader.get<Parent>(LISTENER_SET, ...named(LISTENER_SET));
  const above = sets.flatMap((set) => namesOf(GATEWAY, set, set.spec.parentRef && [set.spec.parentRef]));
  return [
    ...sets,
    ...(await reader.get<Parent>(
      GATEWAY,
      ...named(GATEWAY),
      ...above,
      ...(spec.gateway ? [spec.gateway] : []),
    )),
  ];
}

function withoutData(secret: Found): SecretFacts {
  const { type, metadata } = secret;
  try {
    const {
      subjectAltName = "",
      subject,
      issuer,
    } = new X509Certificate(decodedDataOf(secret)["tls.crt"] ?? "");
    return {
      type,
      metadata,
      names: subjectAltName.split(", ").flatMap((name) => /^DNS:(.*)/.exec(name)?.[1] ?? []),
      hasIssuer: issuer !== subject,
    };
  } catch {
    return { type, metadata, names: [], hasIssuer: false };
  }
}

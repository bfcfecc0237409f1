// What nginx does for each host, in its own terms.
import type { IngressPath } from "../input/ingress.ts";
import type { Name } from "../input/parse.ts";
import type { Redirect } from "../settings/redirects.ts";
import type { Annotated, CanaryIngress, MainIngress } from "../settings/settings.ts";
import type { Backend, Unusable } from "./backends.ts";

/** The host name of the server that takes what no other does. */
export const EVERY_HOST = "";

export interface Location extends Pick<IngressPath, "path" | "type"> {
  readonly ingress: MainIngress;
  /** With none, it answers 404. */
  readonly backend: Backend | Unusable | undefined;
  /** No rule names it: it is the "/" that nginx adds, with the annotations of the host's oldest Ingress. */
  readonly isImplied?: true;
  readonly canary?: { readonly ingress: CanaryIngress; readonly backend: Backend } | undefined;
}

export interface Certificate {
  readonly secret: Name;
  readonly ingress: Annotated;
}

export interface Server {
  readonly hostname: string;
  /** The oldest Ingress that names it. */
  readonly ingress: MainIngress;
  /** Oldest first. */
  readonly locations: readonly Location[];
  /** Every path is a case-insensitive pattern, anchored only at its start. */
  readonly isRegexMode: boolean;
  /** Plain requests are redirected, even if the certificate is only the default one. */
  readonly hasTls: boolean;
  readonly certificate: Certificate | undefined;
  /** The ConfigMap of the CA whose certificates every client must show. */
  readonly clientAuthority: Name | undefined;
  /** The annotations that guard the whole host, and cannot be kept. */
  readonly closedBy: readonly string[];
  readonly appRoot: { readonly ingress: MainIngress; readonly redirect: Redirect } | undefined;
  /** It has no locations, and sends every request to this host. */
  readonly twinOf?: string;
}

/** A host whose TLS connections go to the backend unopened. */
export interface PassthroughServer {
  readonly hostname: string;
  readonly ingress: Annotated;
  readonly backend: Backend | Unusable;
}

export const rewrites = ({ ingress, path }: Location): boolean =>
  ingress.rewriteTarget !== undefined && ingress.rewriteTarget !== path;

export const describePath = (hostname: string, path: string): string => `path ${hostname || "*"}${path}`;

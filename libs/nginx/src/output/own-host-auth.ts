// `auth-url: https://$host/oauth2/auth` is the usual way to use oauth2-proxy. nginx then asks itself, and another
// Ingress of the host passes the question on. The policy asks that Ingress's backend directly.
import { literalPrefix } from "@chancery/gateway-api";
import type { Location, Server } from "../servers/server.ts";
import { OWN_HOST } from "../settings/external-auth.ts";
import type { Policy } from "../settings/policy.ts";

const takes = ({ path, type }: Location, asked: string): boolean =>
  asked === path ||
  (type !== "Exact" && asked.startsWith(type === "Prefix" ? path.replace(/\/?$/, "/") : path));

/** Whether a request that it takes reaches its backend as it came, and unchecked. */
const isTransparent = ({ canary, ingress }: Location): boolean =>
  !canary &&
  ![ingress.rewriteTarget, ingress.redirects.instead, ingress.protocol.tls, ingress.policy.sourceAccess].some(
    Boolean,
  ) &&
  Object.keys(ingress.authentication).length + ingress.options.closedBy.length === 0;

/** Undefined if the host does not plainly show which Service answers. */
export function withOwnHost(
  authentication: Policy,
  { hostname, locations, isRegexMode }: Server,
): Policy | undefined {
  const { externalAuth } = authentication;
  const url = externalAuth?.url ? new URL(externalAuth.url) : undefined;
  if (url?.hostname !== OWN_HOST) return authentication;

  const asked = url.pathname;
  const [location] = locations
    .filter((one) => takes(one, asked))
    .sort((a, b) => b.path.length - a.path.length || Number(b.type === "Exact") - Number(a.type === "Exact"));
  // In regex mode any longer path might take it first.
  const mayOutrank = (other: Location) =>
    other !== location &&
    other.path.length >= (location?.path.length ?? 0) &&
    asked.toLowerCase().startsWith(literalPrefix(other.path).toLowerCase());
  const backend =
    location && isTransparent(location) && !(isRegexMode && locations.some(mayOutrank)) && location.backend;
  if (!backend || "unusable" in backend) return undefined;

  const { namespace, name, port } = backend;
  url.hostname = /^[^*]/.test(hostname) ? hostname : `${name}.${namespace}.svc`;
  return {
    ...authentication,
    externalAuth: { ...externalAuth, url: url.href, backendRef: { namespace, name, port } },
  };
}

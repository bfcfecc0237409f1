// An answer as HTTPRoute rules. Among rules for one path, more header matches win, and then the earlier.
import { quoted } from "@chancery/gateway-api";
import type { Backend } from "../servers/backends.ts";
import type { HeaderMatch } from "../settings/canary.ts";
import type { Answer, Forward } from "./answers.ts";
import { redirectFilters, requestHeaders, responseHeaders, urlRewrite } from "./filters.ts";
import type { Manifests } from "./manifests.ts";

/** nginx's wildcard covers one label, and the Gateway API's any number. */
const oneLabel = (hostname: string): HeaderMatch[] =>
  hostname.startsWith("*.")
    ? [{ name: "host", type: "RegularExpression", value: `(?i)[^.]+${quoted(hostname.slice(1))}(:[0-9]+)?` }]
    : [];

const OFFLOADED: HeaderMatch = { name: "x-forwarded-proto", value: "https" };

type Matching = (...headers: HeaderMatch[]) => { matches: object[] };

function forwardingRules(
  { location, backend, fullPath }: Forward,
  matching: Matching,
  out: Manifests,
): object[] {
  const { ingress, canary } = location;
  const filters = [
    ...urlRewrite(ingress.backendHost, fullPath),
    ...requestHeaders(ingress.headers.request),
    ...responseHeaders(ingress.headers.response),
    ...(ingress.cors ? [ingress.cors] : []),
  ];
  const to = (backend: Backend, weight?: number) => ({
    ...out.refer({ kind: "HTTPRoute", namespace: ingress.namespace }, "Service", backend),
    port: backend.port,
    ...(weight !== undefined && { weight }),
  });
  if (!canary) return [{ ...matching(), filters, backendRefs: [to(backend)] }];

  const { switches, weight, mainWeight } = canary.ingress;
  const switched = switches.map(({ header, toCanary }) => ({
    ...matching(header),
    filters,
    backendRefs: [to(toCanary ? canary.backend : backend)],
  }));
  const backendRefs = weight === 0 ? [to(backend)] : [to(backend, mainWeight), to(canary.backend, weight)];
  return [...switched, { ...matching(), filters, backendRefs }];
}

export function rulesOf({ paths, action, on }: Answer, hostname: string, out: Manifests): object[] {
  const matching: Matching = (...own) => {
    const headers = [...own, ...oneLabel(hostname), ...(on === "offloaded" ? [OFFLOADED] : [])];
    return { matches: paths.map((path) => ({ path, ...(headers.length > 0 && { headers }) })) };
  };
  if (action.type === "forward") return forwardingRules(action, matching, out);
  // A rule with no backend answers 500, unless its policy responds.
  return [
    { ...matching(), ...(action.type === "redirect" && { filters: redirectFilters(action.redirect) }) },
  ];
}

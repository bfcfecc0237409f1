import type { Resolved } from "@chancery/gateway-api";
import { pack } from "@chancery/proto";
import { milliseconds } from "../../duration.ts";
import type { RouteFilter } from "../../filters/route-filters.ts";
import { authorityName } from "../../names.ts";
import { removingHeaders } from "./removal.ts";
import { running, setOf, text } from "./script.ts";
import { SUBREQUEST, VERDICTS } from "./subrequest-script.ts";

type ExternalAuth = Resolved["externalAuth"];

export function externalAuthFilters(settings: ExternalAuth, index: number): RouteFilter[] {
  const name = `external-auth/${index}`;
  return settings.url === undefined
    ? [...removingHeaders(`${name}/forgeries`, settings.responseHeaders), overGrpc(name, settings)]
    : [overHttp(name, new URL(settings.url), settings), requiringVerdict(name)];
}

const overGrpc = (name: string, { authority, requestHeaders, timeoutMs }: ExternalAuth): RouteFilter => ({
  name,
  typed_config: pack("envoy.extensions.filters.http.ext_authz.v3.ExtAuthz", {
    transport_api_version: "V3",
    grpc_service: {
      // By default the authority would be the cluster's name, whose slashes a server may refuse.
      envoy_grpc: { cluster_name: authorityName(authority), authority: "external-auth" },
      timeout: milliseconds(timeoutMs),
    },
    status_on_error: { code: "InternalServerError" },
    validate_mutations: true,
    allowed_headers: requestHeaders && {
      patterns: [":path", ...requestHeaders].map((exact) => ({ exact, ignore_case: true })),
    },
  }),
});

const headerSet = (names: readonly string[]) => setOf(names.map((name) => name.toLowerCase()));

/** A URL that already has the parameter says for itself what the way back is. */
function signInTemplate({ url, returnParameter }: NonNullable<ExternalAuth["signIn"]>): string {
  const query = /\?(.*)/.exec(url)?.[1];
  if (new URLSearchParams(query).has(returnParameter)) return url;
  return `${url}${query === undefined ? "?" : "&"}${encodeURIComponent(returnParameter)}={url}`;
}

function overHttp(name: string, url: URL, settings: ExternalAuth): RouteFilter {
  const { authority, method, requestHeaders, responseHeaders, signIn, timeoutMs } = settings;
  return running(name, SUBREQUEST, {
    guard: text(name),
    cluster: text(authorityName(authority)),
    method: text(method),
    host: text(url.host),
    path: text(url.pathname + url.search),
    timeoutMs: { numberValue: Math.min(timeoutMs, 2 ** 31 - 1) },
    responseHeaders: headerSet(responseHeaders),
    ...(requestHeaders && { requestHeaders: headerSet(requestHeaders) }),
    ...(signIn && { signIn: text(signInTemplate(signIn)) }),
  });
}

/** Envoy lets a request go on when a script breaks. This stops it. */
const requiringVerdict = (guard: string): RouteFilter => ({
  name: `${guard}/verdict`,
  typed_config: pack("envoy.extensions.filters.http.rbac.v3.RBAC", {
    rules: {
      action: "ALLOW",
      policies: {
        passed: {
          permissions: [{ any: true }],
          principals: [
            {
              sourced_metadata: {
                metadata_matcher: { filter: VERDICTS, path: [{ key: guard }], value: { bool_match: true } },
              },
            },
          ],
        },
      },
    },
  }),
});

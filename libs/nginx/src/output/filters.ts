// An HTTPRoute's filters.
import type { Headers } from "../settings/headers.ts";
import type { Redirect } from "../settings/redirects.ts";

function edits(headers: Headers) {
  const entries = Object.entries(headers);
  const set = entries.flatMap(([name, value]) => (value ? { name, value } : []));
  const remove = entries.flatMap(([name, value]) => (value ? [] : name));
  return { ...(set.length > 0 && { set }), ...(remove.length > 0 && { remove }) };
}

export const requestHeaders = (headers: Headers): object[] =>
  Object.keys(headers).length > 0
    ? [{ type: "RequestHeaderModifier", requestHeaderModifier: edits(headers) }]
    : [];

export const responseHeaders = (headers: Headers): object[] =>
  Object.keys(headers).length > 0
    ? [{ type: "ResponseHeaderModifier", responseHeaderModifier: edits(headers) }]
    : [];

const fullPath = (path: string | undefined) =>
  path && { path: { type: "ReplaceFullPath", replaceFullPath: path } };

export const urlRewrite = (hostname: string | undefined, path: string | undefined): object[] =>
  hostname || path
    ? [{ type: "URLRewrite", urlRewrite: { ...(hostname && { hostname }), ...fullPath(path) } }]
    : [];

export function redirectFilters({ scheme, hostname, port, path, status, location }: Redirect): object[] {
  const requestRedirect = {
    ...(scheme && { scheme }),
    ...(hostname && { hostname }),
    ...(port && { port }),
    ...fullPath(path),
    statusCode: status,
  };
  return [{ type: "RequestRedirect", requestRedirect }, ...responseHeaders(location ? { location } : {})];
}

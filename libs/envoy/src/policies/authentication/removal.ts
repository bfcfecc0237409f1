import { pack } from "@chancery/proto";
import type { RouteFilter } from "../../filters/route-filters.ts";
import { running, type Script, setOf } from "./script.ts";

/** A filter that takes headers from a request, or none if there is nothing to take. */
export function removingHeaders(name: string, headers: readonly string[]): RouteFilter[] {
  if (headers.length === 0) return [];
  const typed_config = pack("envoy.extensions.filters.http.header_mutation.v3.HeaderMutation", {
    mutations: { request_mutations: Array.from(new Set(headers), (remove) => ({ remove })) },
  });
  return [{ name, typed_config }];
}

/** Envoy's own query mutations decode the parameters that stay, and so send `%20` on as a space. */
const PARAMETER_REMOVAL: Script = {
  id: "remove-parameters",
  source: `
local function decoded(text)
  return (text:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
end

function envoy_on_request(handle)
  local path, query = handle:headers():get(":path"):match("^(.-)%?(.*)$")
  if not query then return end
  local unwanted, kept = handle:filterContext():get("names"), {}
  for pair in (query .. "&"):gmatch("(.-)&") do
    if not unwanted[decoded(pair:match("^[^=]*"))] then table.insert(kept, pair) end
  end
  handle:headers():replace(":path", #kept > 0 and path .. "?" .. table.concat(kept, "&") or path)
end
`,
};

export const removingParameters = (name: string, parameters: readonly string[]): RouteFilter[] =>
  parameters.length === 0 ? [] : [running(name, PARAMETER_REMOVAL, { names: setOf(parameters) })];

/** Each hyphen doubles the number of spellings. */
const MOST_HYPHENS = 5;

/** The other spellings of a header: CGI, PHP and WSGI read `X_User` as `X-User`. */
export function lookAlikesOf(header: string): string[] {
  const [first = "", ...words] = header.split(/[-_]/);
  const spellings =
    words.length > MOST_HYPHENS
      ? ["-", "_"].map((joint) => [first, ...words].join(joint))
      : words.reduce(
          (starts, word) => starts.flatMap((start) => [`${start}-${word}`, `${start}_${word}`]),
          [first],
        );
  return spellings.filter((spelling) => spelling !== header);
}

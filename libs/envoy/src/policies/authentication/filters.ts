import type { RuleSettings } from "@chancery/gateway-api";
import type { RouteFilter } from "../../filters/route-filters.ts";
import { basicAuthFilter } from "./basic.ts";
import { externalAuthFilters } from "./external.ts";
import { jwtFilter, withheldTokens } from "./jwt.ts";
import { lookAlikesOf, removingHeaders, removingParameters } from "./removal.ts";

/** The guards that cost least come first. Each sees the client's credentials, which are removed after the last. */
export function authenticationFilters({
  basicAuth = [],
  jwt = [],
  externalAuth = [],
}: RuleSettings): RouteFilter[] {
  // Each filter replaces or removes the client's own copy of a header that it vouches for.
  const vouched = [
    ...basicAuth.flatMap(({ userHeader }) => userHeader ?? []),
    ...jwt.flatMap(({ providers }) =>
      providers.flatMap(({ claimHeaders }) => claimHeaders.map(({ header }) => header)),
    ),
    ...externalAuth.flatMap(({ responseHeaders }) => responseHeaders),
  ].map((header) => header.toLowerCase());
  const tokens = withheldTokens(jwt);
  const unwanted = [
    ...(basicAuth.length > 0 ? ["authorization"] : []),
    ...tokens.headers,
    ...vouched.flatMap(lookAlikesOf),
  ];
  return [
    ...basicAuth.map(basicAuthFilter),
    ...jwt.map(jwtFilter),
    ...externalAuth.flatMap(externalAuthFilters),
    ...removingHeaders(
      "credentials",
      unwanted.filter((header) => !vouched.includes(header)),
    ),
    ...removingParameters("credentials-in-query", tokens.parameters),
  ];
}

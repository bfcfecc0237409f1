import type { Resolved } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { milliseconds, seconds } from "../../duration.ts";
import type { RouteFilter } from "../../filters/route-filters.ts";
import { authorityName } from "../../names.ts";
import { blankFor } from "./slot.ts";

type Provider = Resolved["jwt"]["providers"][number];
type EnvoyProvider = Message<"envoy.extensions.filters.http.jwt_authn.v3.JwtProvider">;

const BEARER = { name: "authorization", value_prefix: "Bearer " };

/** Left to itself, Envoy would also take a token from the query. */
const sourcesOf = ({ from }: Provider) => ({
  from_headers: from?.flatMap(({ header }) => (header ? { name: header.toLowerCase() } : [])) ?? [BEARER],
  from_cookies: from?.flatMap(({ cookie }) => cookie ?? []) ?? [],
  from_params: from?.flatMap(({ queryParameter }) => queryParameter ?? []) ?? [],
});

const keysOf = ({ keys }: Provider): EnvoyProvider =>
  "local" in keys
    ? { local_jwks: blankFor(keys.local) }
    : {
        remote_jwks: {
          http_uri: {
            uri: new URL(keys.url).href,
            cluster: authorityName(keys.authority),
            timeout: seconds(5),
          },
          cache_duration: milliseconds(keys.cacheMs),
        },
      };

/** The token stays for the guards that follow, and is removed after the last. */
const providerOf = (provider: Provider): EnvoyProvider => ({
  issuer: provider.issuer,
  audiences: provider.audiences,
  ...keysOf(provider),
  ...sourcesOf(provider),
  forward: true,
  claim_to_headers: provider.claimHeaders.map(({ claim, header }) => ({
    claim_name: claim,
    header_name: header,
  })),
});

export function jwtFilter({ providers }: Resolved["jwt"], index: number): RouteFilter {
  const requirements = providers.map((_, number) => ({ provider_name: `${number}` }));
  return {
    name: `jwt/${index}`,
    typed_config: pack("envoy.extensions.filters.http.jwt_authn.v3.JwtAuthentication", {
      providers: Object.fromEntries(providers.map(providerOf).entries()),
      rules: [
        {
          match: { prefix: "" },
          requires: requirements.length > 1 ? { requires_any: { requirements } } : requirements[0],
        },
      ],
    }),
  };
}

/** Where the tokens are that must not reach the backend. One provider's wish to forward a place holds for all. */
export function withheldTokens(guards: readonly Resolved["jwt"][]) {
  const providers = guards.flatMap(({ providers }) => providers);
  const withheld = (placesOf: (provider: Provider) => string[]) => {
    const forwarded = providers.filter(({ forwardToken }) => forwardToken).flatMap(placesOf);
    return providers.flatMap(placesOf).filter((place) => !forwarded.includes(place));
  };
  return {
    headers: withheld((provider) => sourcesOf(provider).from_headers.map(({ name }) => name)),
    parameters: withheld((provider) => sourcesOf(provider).from_params),
  };
}

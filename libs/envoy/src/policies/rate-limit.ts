import type { Resolved, RuleSettings } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { cidrRange, inBothSpellings } from "../address.ts";
import { seconds } from "../duration.ts";
import type { RouteFilter } from "../filters/route-filters.ts";

const FILTER = "envoy.extensions.filters.http.local_ratelimit.v3.LocalRateLimit";

type Limit = Resolved["rateLimit"]["limits"][number];

/** One entry of a descriptor, and the action that gives it. With no value, each value gets a bucket of its own. */
interface Trait {
  readonly entry: { readonly key: string; readonly value?: string };
  readonly action: Message<"envoy.config.route.v3.RateLimit.Action">;
}

const PERIOD_SECONDS = { Second: 1, Minute: 60, Hour: 3600 };
const STATUS = { 429: "TooManyRequests", 503: "ServiceUnavailable" } as const;
const ALWAYS = { default_value: { numerator: 100 } };
const STAT_PREFIX = "rate-limit";

/** How many addresses or header values a limit remembers. The least recently seen is forgotten. */
const MAX_COUNTS = 100_000;

/** Envoy asks for a bucket for the requests that no limit counts. */
const BOTTOMLESS = {
  max_tokens: 2 ** 32 - 1,
  tokens_per_fill: { value: 2 ** 32 - 1 },
  fill_interval: seconds(1),
};

const constant = (key: string, value: string): Trait => ({
  entry: { key, value },
  action: { generic_key: { descriptor_key: key, descriptor_value: value } },
});

const notWithin = (ranges: readonly string[]): Trait => ({
  entry: { key: "exempt", value: "no" },
  action: {
    remote_address_match: {
      descriptor_key: "exempt",
      descriptor_value: "no",
      address_matcher: { ranges: inBothSpellings(ranges).map(cidrRange), invert_match: true },
    },
  },
});

/** A request has exactly one of these. */
function kindsOfClient({ by, header }: Limit): Trait[] {
  if (by === "ClientAddress") return [{ entry: { key: "remote_address" }, action: { remote_address: {} } }];
  if (header === undefined) return [constant("client", "any")];
  const name = header.toLowerCase() === "host" ? ":authority" : header;
  const absent = {
    descriptor_key: "header_absent",
    descriptor_value: "yes",
    headers: [{ name, present_match: false }],
  };
  return [
    {
      entry: { key: "header" },
      action: { request_headers: { header_name: name, descriptor_key: "header" } },
    },
    {
      entry: { key: absent.descriptor_key, value: absent.descriptor_value },
      action: { header_value_match: absent },
    },
  ];
}

const bucketOf = ({ requests, per, burst = requests }: Limit) => ({
  max_tokens: burst,
  tokens_per_fill: { value: requests },
  fill_interval: seconds(PERIOD_SECONDS[per]),
});

function limiter({ limits, status, exempt }: Resolved["rateLimit"]): Message<typeof FILTER> {
  const counted = limits.flatMap((limit, index) =>
    kindsOfClient(limit).map((client) => ({
      traits: [constant("limit", `${index}`), ...(exempt ? [notWithin(exempt)] : []), client],
      token_bucket: bucketOf(limit),
    })),
  );
  return {
    stat_prefix: STAT_PREFIX,
    status: { code: STATUS[status] },
    rate_limited_as_resource_exhausted: status === 429,
    filter_enabled: ALWAYS,
    filter_enforced: ALWAYS,
    token_bucket: BOTTOMLESS,
    always_consume_default_token_bucket: { value: false },
    rate_limits: counted.map(({ traits }) => ({ actions: traits.map(({ action }) => action) })),
    descriptors: counted.map(({ traits, token_bucket }) => ({
      entries: traits.map(({ entry }) => entry),
      token_bucket,
    })),
    max_dynamic_descriptors: { value: MAX_COUNTS },
  };
}

/** The buckets are the host's, so all of its rules that one policy limits draw on the same. */
export const rateLimitFilter = ({ rateLimit }: RuleSettings): RouteFilter | undefined =>
  rateLimit && {
    name: `rate-limit/${rateLimit.hash}`,
    typed_config: pack(FILTER, { stat_prefix: STAT_PREFIX }),
    perHost: () => pack(FILTER, limiter(rateLimit)),
  };

import type { HTTPRouteFilter } from "@chancery/model";
import type { Backend } from "../backends/backend.ts";
import { problem, unsupported } from "../problem.ts";
import type { FilterContext, Offers } from "./context.ts";
import { type Cors, resolveCors } from "./cors.ts";
import { type HeaderEdits, inSequence, resolveHeaderEdits } from "./headers.ts";
import { type Mirror, resolveMirror } from "./mirror.ts";
import { type Redirect, resolveRedirect } from "./redirect.ts";
import { type Rewrite, resolveRewrite } from "./rewrite.ts";

export interface Filters<Target = Backend> {
  readonly requestHeaders?: HeaderEdits;
  readonly responseHeaders?: HeaderEdits;
  readonly redirect?: Redirect;
  readonly rewrite?: Rewrite;
  readonly mirrors?: readonly Mirror<Target>[];
  readonly cors?: Cors;
}

type Settings = Required<Omit<HTTPRouteFilter, "type">>;

const reading = <Key extends keyof Settings>(
  key: Key,
  resolve: (
    settings: NonNullable<HTTPRouteFilter[Key]>,
    field: string,
    context: FilterContext,
  ) => Filters<Offers>,
) => ({
  key,
  resolve(filter: HTTPRouteFilter, field: string, context: FilterContext) {
    const settings = filter[key];
    return settings ? resolve(settings, `${field}.${key}`, context) : undefined;
  },
});

const RESOLVERS = new Map(
  Object.entries({
    RequestHeaderModifier: reading("requestHeaderModifier", (...given) => ({
      requestHeaders: resolveHeaderEdits(...given),
    })),
    ResponseHeaderModifier: reading("responseHeaderModifier", (...given) => ({
      responseHeaders: resolveHeaderEdits(...given),
    })),
    RequestRedirect: reading("requestRedirect", (...given) => ({ redirect: resolveRedirect(...given) })),
    URLRewrite: reading("urlRewrite", (...given) => ({ rewrite: resolveRewrite(...given) })),
    RequestMirror: reading("requestMirror", (...given) => ({ mirrors: [resolveMirror(...given)] })),
    CORS: reading("cors", (...given) => ({ cors: resolveCors(...given) })),
  }),
);

export const FILTER_TYPES = [...RESOLVERS.keys()];

/** Both at once. Where they disagree, the second has the last word. */
export const combineFilters = <Target>(first: Filters<Target>, second: Filters<Target>): Filters<Target> => ({
  ...first,
  ...second,
  ...(first.requestHeaders &&
    second.requestHeaders && { requestHeaders: inSequence(first.requestHeaders, second.requestHeaders) }),
  ...(first.responseHeaders &&
    second.responseHeaders && { responseHeaders: inSequence(first.responseHeaders, second.responseHeaders) }),
  ...(first.rewrite && second.rewrite && { rewrite: { ...first.rewrite, ...second.rewrite } }),
  ...(first.mirrors && second.mirrors && { mirrors: [...first.mirrors, ...second.mirrors] }),
});

/** The filters of a rule or, with those as `outer`, of one of its backendRefs. */
export function resolveFilters(
  written: readonly HTTPRouteFilter[],
  ownerField: string,
  context: FilterContext,
  outer: Filters<Offers> = {},
): Filters<Offers> {
  const { types, report } = context;
  let filters: Filters<Offers> = {};
  for (const [index, filter] of written.entries()) {
    const field = `${ownerField}.filters[${index}]`;
    const { type, ...settings } = filter;
    const resolver = types.includes(type) && RESOLVERS.get(type);
    if (!resolver) {
      report(
        unsupported(
          `${field}.type`,
          `${JSON.stringify(type)} is not supported; use only ${types.join(", ")}`,
        ),
      );
      continue;
    }
    if (type !== "RequestMirror" && written.findIndex((other) => other.type === type) < index) {
      report(problem("IncompatibleFilters", field, `${type} may be used once in a rule; merge the two`));
    }
    const resolved = resolver.resolve(filter, field, context);
    if (!resolved || Object.keys(settings).length > 1) {
      report(unsupported(field, `a ${type} filter needs ${resolver.key} and no other settings; correct it`));
    }
    filters = combineFilters(filters, resolved ?? {});
  }

  const { redirect, rewrite, mirrors, cors } = { ...outer, ...filters };
  const forwarding = (rewrite && "URLRewrite") || (mirrors && "RequestMirror") || (cors && "CORS");
  if (written.length > 0 && redirect && forwarding) {
    const text = `${forwarding} acts only on requests that are forwarded; remove it, or the RequestRedirect`;
    report(problem("IncompatibleFilters", `${ownerField}.filters`, text));
  }
  return filters;
}

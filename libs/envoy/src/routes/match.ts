import type { Match, PathMatch, ValueMatch } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";

type RouteMatch = Message<"envoy.config.route.v3.RouteMatch">;

export function routeMatch({ path, method, headers, queryParams }: Match): RouteMatch {
  const methods = method ? [valueMatcher({ type: "Exact", name: ":method", value: method })] : [];
  const named = headers.map((header) =>
    header.name === "host" ? { ...header, name: ":authority" } : header,
  );
  return {
    ...pathMatcher(path),
    headers: [...methods, ...named.map(valueMatcher)],
    query_parameters: queryParams.map(valueMatcher),
  };
}

function pathMatcher({ type, value }: PathMatch): RouteMatch {
  switch (type) {
    case "Exact":
      return { path: value };
    case "RegularExpression":
      return { safe_regex: { regex: value } };
    case "StartsWith":
      return { prefix: value };
    case "PathPrefix":
      return value === "" ? { prefix: "/" } : { path_separated_prefix: value };
  }
}

function valueMatcher({
  type,
  name,
  value,
}: ValueMatch): Message<"envoy.config.route.v3.QueryParameterMatcher"> {
  if (type === "Present") return { name, present_match: true };
  return { name, string_match: type === "Exact" ? { exact: value } : { safe_regex: { regex: value } } };
}

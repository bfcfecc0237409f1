import { isMapping } from "../mapping.ts";
import { closedRoute, conditionsOf, respell } from "./closed-route.ts";
import { httpRoute, match, pathMatch, rule } from "./http-route.ts";

function pathOf(written: unknown) {
  const { fields, strays } = respell(isMapping(written) ? written : { value: written }, pathMatch.shape);
  const { type, value = strays.length > 0 ? undefined : "/" } = fields;
  if (typeof value !== "string") return undefined;
  if (/^reg/i.test(String(type))) return pathMatch.safeParse({ type: "RegularExpression", value }).data;
  return pathMatch.safeParse({
    type: /^exact/i.test(String(type)) ? "Exact" : "PathPrefix",
    value: new URL(`http://host/${value}`).pathname.replace(/\/+/g, "/"),
  }).data;
}

/** Drops the conditions that cannot be read, unless that would make a catch-all of what was none. */
function widen(written: unknown): unknown[] {
  if (match.safeParse(written).success) return [written];
  const { fields, strays } = respell(written, match.shape);
  const path = pathOf(fields.path);
  if (!path || (fields.path === undefined && strays.length > 0)) return [];

  const isEveryPath = path.type === "PathPrefix" && path.value === "/";
  const method = match.shape.method.safeParse(
    isEveryPath ? String(fields.method).toUpperCase() : fields.method,
  ).data;
  const [headers, queryParams] = [conditionsOf(fields.headers), conditionsOf(fields.queryParams)];
  const hadConditions = strays.length > 0 || Object.keys(fields).some((key) => key !== "path");
  const hasConditions = method !== undefined || headers.length + queryParams.length > 0;
  if (isEveryPath && hadConditions && !hasConditions) return [];
  return [{ path, headers, queryParams, ...(method && { method }) }];
}

export const closedHttpRoute = closedRoute({ ruleShape: rule.shape, widen, defaultRules: [{}] }).pipe(
  httpRoute,
);

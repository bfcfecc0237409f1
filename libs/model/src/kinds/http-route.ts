import { z } from "zod";
import { dnsName } from "../names.ts";
import { tracked } from "./metadata.ts";
import { malformed, notHonoured } from "./references.ts";
import { filters } from "./route-filters.ts";
import { backendRef, headerName, hostnames, parentRefs } from "./route-parts.ts";

const URL_PATH = /^\/(?:[-A-Za-z0-9/._~!$&'()*+,;=:@]|%[0-9a-fA-F]{2})*$/;
const NOT_NORMALISED = /\/\/|\/\.\.?(\/|$)|%2f/i;

export const pathMatch = z
  .strictObject({
    type: z.enum(["Exact", "PathPrefix", "RegularExpression"]).default("PathPrefix"),
    value: z.string().max(1024).default("/"),
  })
  .refine(
    ({ type, value }) =>
      type === "RegularExpression" || (URL_PATH.test(value) && !NOT_NORMALISED.test(value)),
    {
      path: ["value"],
      error:
        'write a URL-encoded path that starts with "/" and has no "//", "/./", "/../", "%2F", query or fragment',
    },
  );

export const valueMatch = z.strictObject({
  type: z.enum(["Exact", "RegularExpression"]).default("Exact"),
  name: headerName,
  value: z.string().min(1).max(4096),
});

const valueMatches = z.array(valueMatch).max(16).default([]);

export const match = z.strictObject({
  path: pathMatch.prefault({}),
  headers: valueMatches,
  queryParams: valueMatches,
  method: z.enum(["GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT", "OPTIONS", "TRACE", "PATCH"]).optional(),
});

const duration = z
  .string()
  .regex(/^([0-9]{1,5}(h|m|s|ms)){1,4}$/, 'write a duration such as "30s" or "1m30s"');

export const rule = z.strictObject({
  name: dnsName.optional(),
  matches: z.array(match).max(64).prefault([{}]),
  filters,
  backendRefs: z.array(backendRef.extend({ filters })).max(16).default([]),
  timeouts: z.strictObject({ request: duration.optional(), backendRequest: duration.optional() }).optional(),
  retry: z
    .strictObject({
      codes: z.array(z.int()).optional(),
      attempts: z.int().optional(),
      backoff: duration.optional(),
    })
    .optional(),
  sessionPersistence: notHonoured,
  malformed,
});

export const httpRoute = z.object({
  kind: z.literal("HTTPRoute"),
  metadata: tracked,
  spec: z.strictObject({
    parentRefs,
    hostnames,
    rules: z.array(rule).max(16).prefault([{}]),
    useDefaultGateways: notHonoured,
  }),
});

export type HTTPRoute = z.output<typeof httpRoute>;
export type HTTPRouteRule = z.output<typeof rule>;
export type HTTPRouteMatch = z.output<typeof match>;
export type HTTPRouteFilter = HTTPRouteRule["filters"][number];
export type HTTPBackendRef = HTTPRouteRule["backendRefs"][number];

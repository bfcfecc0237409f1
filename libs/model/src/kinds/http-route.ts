import { z } from "zod";
import { dnsName, port } from "../names.ts";
import { tracked } from "./metadata.ts";
import { notHonoured } from "./references.ts";
import { backendRef, hostnames, parentRefs } from "./route-parts.ts";

const token = z
  .string()
  .max(256)
  .regex(/^[A-Za-z0-9!#$%&'*+\-.^_`|~]+$/, "use letters, digits and hyphens, with no spaces or colons");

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
  name: token,
  value: z.string().min(1).max(4096),
});

const valueMatches = z.array(valueMatch).max(16).default([]);

export const match = z.strictObject({
  path: pathMatch.prefault({}),
  headers: valueMatches,
  queryParams: valueMatches,
  method: z.enum(["GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT", "OPTIONS", "TRACE", "PATCH"]).optional(),
});

const headers = z
  .array(z.strictObject({ name: token, value: z.string().max(4096) }))
  .max(16)
  .default([]);

const headerModifier = z.strictObject({
  set: headers,
  add: headers,
  remove: z.array(z.string()).max(16).default([]),
});

const pathModifier = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("ReplaceFullPath"), replaceFullPath: z.string().max(1024) }),
  z.strictObject({ type: z.literal("ReplacePrefixMatch"), replacePrefixMatch: z.string().max(1024) }),
]);

export const filters = z
  .array(
    z.strictObject({
      // Any text, so that a filter from a later Gateway API closes its rule and not the whole route.
      type: z.string(),
      requestHeaderModifier: headerModifier.optional(),
      responseHeaderModifier: headerModifier.optional(),
      requestRedirect: z
        .strictObject({
          scheme: z.enum(["http", "https"]).optional(),
          hostname: dnsName.optional(),
          port: port.optional(),
          path: pathModifier.optional(),
          statusCode: z.literal([301, 302, 303, 307, 308]).default(302),
        })
        .optional(),
      urlRewrite: notHonoured,
      requestMirror: notHonoured,
      cors: notHonoured,
      externalAuth: notHonoured,
      extensionRef: notHonoured,
    }),
  )
  .max(16)
  .default([]);

const duration = z
  .string()
  .regex(/^([0-9]{1,5}(h|m|s|ms)){1,4}$/, 'write a duration such as "30s" or "1m30s"');

export const rule = z.strictObject({
  name: dnsName.optional(),
  matches: z.array(match).max(64).prefault([{}]),
  filters,
  backendRefs: z.array(backendRef.extend({ filters })).max(16).default([]),
  timeouts: z.strictObject({ request: duration.optional(), backendRequest: duration.optional() }).optional(),
  retry: notHonoured,
  sessionPersistence: notHonoured,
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

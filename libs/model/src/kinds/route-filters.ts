import { z } from "zod";
import { dnsName, port } from "../names.ts";
import { notHonoured } from "./references.ts";
import { backendObjectRef, headerName } from "./route-parts.ts";

const headers = z
  .array(z.strictObject({ name: headerName, value: z.string().max(4096) }))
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

// The next two check only the shape. Their values are judged where they are resolved.
const requestMirror = z.strictObject({
  backendRef: backendObjectRef,
  percent: z.int().optional(),
  fraction: z.strictObject({ numerator: z.int(), denominator: z.int().optional() }).optional(),
});

const words = z.array(z.string().max(256)).max(64).optional();

const cors = z.strictObject({
  allowOrigins: words,
  allowCredentials: z.boolean().optional(),
  allowMethods: words,
  allowHeaders: words,
  exposeHeaders: words,
  maxAge: z.int().optional(),
});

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
      urlRewrite: z.strictObject({ hostname: dnsName.optional(), path: pathModifier.optional() }).optional(),
      requestMirror: requestMirror.optional(),
      cors: cors.optional(),
      externalAuth: notHonoured,
      extensionRef: notHonoured,
    }),
  )
  .max(16)
  .default([]);

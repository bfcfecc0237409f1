import type { z } from "zod";
import { isMapping } from "../mapping.ts";
import { closedRoute } from "./closed-route.ts";

/** What can be read of an invalid TLSRoute, TCPRoute or UDPRoute: its place, with no backend. It has no matches to read. */
export const closedTransportRoute = (schema: z.ZodType) =>
  closedRoute({ ruleShape: {}, widen: () => [], defaultRules: [], mostHostnames: 1024 })
    .transform((route): unknown =>
      isMapping(route) && isMapping(route.spec) ? { ...route, spec: { ...route.spec, rules: [{}] } } : route,
    )
    .pipe(schema);

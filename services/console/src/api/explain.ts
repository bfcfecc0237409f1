import { z } from "zod";
import { Certificate } from "./certificates.ts";
import { count, Nack, ObjectName } from "./common.ts";

const header = z.string().regex(/^[\w!#$%&'*+.^`|~-]+:/, "write NAME: VALUE");

export const ExplainQuery = z.object({
  url: z.url({ protocol: /^https?$/, error: "write a URL such as https://example.com/path" }).max(4_000),
  method: z
    .string()
    .regex(/^[a-z-]{1,20}$/i, "write a method such as GET")
    .default("GET"),
  header: z
    .union([header, z.array(header).max(50)])
    .optional()
    .describe("NAME: VALUE. May be repeated"),
  fleet: z.string().optional().describe("By default, every fleet that serves the URL's port and name"),
});

export const ExplainedBackend = z.object({
  cluster: z.string().describe("Envoy's cluster"),
  services: z.array(ObjectName).describe("One for each pooled cluster; none if the backend is unresolved"),
  weight: count,
  share: z.number().describe("Of the rule's requests, from 0 to 1"),
  status: count.optional().describe("What its share gets from the proxy itself, such as 500 or 503"),
  endpoints: z.array(z.string()).describe("The first few, as HOST:PORT"),
  endpointCount: count,
  receives: z
    .string()
    .optional()
    .describe("The host, path and query that it is sent, if the rule rewrites them"),
});
export type ExplainedBackend = z.infer<typeof ExplainedBackend>;

/** Each step is there only if the request gets that far. */
export const Explanation = z.object({
  fleet: z.string(),
  revision: count,
  outcome: z.enum([
    "forwarded",
    "redirected",
    "answered",
    "no-listener",
    "wrong-protocol",
    "no-chain",
    "misdirected",
    "no-route",
    "closed",
    "no-endpoints",
  ]),
  served: z.boolean().describe("It is forwarded, redirected or answered, with no NACK on its path"),
  status: count.optional().describe("The proxy's own answer, if it gives one"),
  summary: z.string().describe("What happens, or why not"),
  location: z.string().optional().describe("Where a redirect leads"),
  listener: z.object({ name: z.string(), port: count }).optional(),
  chain: z
    .object({
      name: z.string(),
      serverNames: z.array(z.string()).describe("Empty if it takes any name"),
      origins: z.array(ObjectName).describe("Its Gateways and ListenerSets, a bounded number"),
    })
    .optional(),
  certificates: z
    .array(Certificate.extend({ coversHost: z.boolean() }))
    .describe("The chain's; those that cover the host come first"),
  virtualHost: z.object({ name: z.string(), domain: z.string().describe("The one that matched") }).optional(),
  rule: z
    .object({
      route: ObjectName,
      index: count.describe("In the route's spec.rules"),
      match: z.string().describe("The match that the request met, in words"),
    })
    .optional(),
  policies: z
    .array(
      z.object({
        policy: ObjectName,
        effects: z.array(z.string()).describe("The features that it decides, or `closed`"),
      }),
    )
    .optional()
    .describe(
      "The TrafficPolicies that act on the rule. The outcome is that of a request which they let pass",
    ),
  patches: z
    .array(ObjectName)
    .optional()
    .describe("The EnvoyPatches that added or changed a resource on the path"),
  backends: z.array(ExplainedBackend),
  nacks: z
    .array(Nack)
    .describe("Resources on this path that proxies refused. Those proxies may answer otherwise"),
});
export type Explanation = z.infer<typeof Explanation>;

export const Explained = z.object({
  url: z.string(),
  method: z.string(),
  served: z.boolean().describe("Some fleet serves the request"),
  fleets: z.array(Explanation).describe("Those that get furthest with it. If none serves it, each says why"),
});
export type Explained = z.infer<typeof Explained>;

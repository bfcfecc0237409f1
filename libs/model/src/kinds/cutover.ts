import { z } from "zod";
import { dnsLabel, dnsName, hostname } from "../names.ts";
import { cutoverProgress, cutoverStatus, side } from "./cutover-status.ts";
import { cloudflare, rfc2136, serverAddresses } from "./dns-access.ts";
import { tracked } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";

export * from "./cutover-status.ts";

export const LEAST_HOLD_SECONDS = 3600;

const named = z.strictObject({
  namespace: dnsLabel.describe("Its namespace"),
  name: dnsName.describe("Its name"),
});

const dns = z
  .strictObject({
    rfc2136: rfc2136.optional(),
    cloudflare: cloudflare.optional(),
    byHand: z
      .array(hostname)
      .max(100)
      .optional()
      .describe("Hosts whose records you move yourself, though a provider is given"),
    nameServers: serverAddresses
      .optional()
      .describe(
        "The authoritative servers. By default, those that the system's resolver names for each zone",
      ),
    resolvers: serverAddresses
      .optional()
      .describe("Outside resolvers that must also show the move. By default, none"),
  })
  .refine((given) => !(given.rfc2136 && given.cloudflare), "set at most one of rfc2136 and cloudflare")
  .prefault({})
  .describe("How records are moved and read. With no provider, external-dns or you move them");

const spec = z.strictObject({
  ingresses: z.array(dnsName).min(1).max(64).describe("The Ingresses of this namespace whose hosts move"),
  to: side.default("Gateway").describe("Where the hosts should end up. `Ingress` aborts, or goes back"),
  gateway: named
    .optional()
    .describe(
      "The Gateway whose address the hosts get. Needed only if their routes attach to several load balancers",
    ),
  dns,
  gitOps: z
    .boolean()
    .default(false)
    .describe("List each change to an object in the status, and wait for someone else to make it"),
  holdSeconds: z
    .int()
    .min(LEAST_HOLD_SECONDS)
    .max(90 * 86_400)
    .optional()
    .describe("Hold for at least this long, as for a TTL that cannot be read. It never shortens the hold"),
  acceptedDifferences: z
    .array(z.string().max(2048))
    .max(200)
    .optional()
    .describe("Probed URLs whose status and redirect may differ between the two load balancers"),
  controllerConfigMap: named
    .optional()
    .describe("The ConfigMap of ingress-nginx. By default it is found by its labels"),
});

export const cutover = z.object({
  kind: z.literal("Cutover"),
  metadata: tracked,
  spec,
  // The one status that is published, since the console can read only the hub.
  status: cutoverProgress.optional().catch(undefined).optional(),
});

export const cutoverDefinition: OwnKind = {
  summary: "Moves the hosts of some Ingresses from ingress-nginx to a Gateway, or back",
  spec,
  status: cutoverStatus,
  columns: [
    { name: "To", type: "string", jsonPath: ".status.to" },
    { name: "Phase", type: "string", jsonPath: ".status.phase" },
    { name: "Blocked", type: "string", jsonPath: '.status.conditions[?(@.type=="Blocked")].status' },
    { name: "Hold until", type: "string", jsonPath: ".status.holdUntil" },
    { name: "Message", type: "string", jsonPath: ".status.message", priority: 1 },
  ],
};

export type Cutover = z.output<typeof cutover>;
export type CutoverSpec = Cutover["spec"];

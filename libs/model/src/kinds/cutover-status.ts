// A Cutover's status is its whole state: an operator that starts has nothing else to go by.
import { z } from "zod";
import { conditions } from "./conditions.ts";

export const side = z.enum(["Ingress", "Gateway"]);

const text = (meaning: string) => z.string().describe(meaning);
const time = (meaning: string) => z.iso.datetime().optional().describe(meaning);

const addressRecord = z.object({
  type: z.enum(["A", "AAAA", "CNAME"]).describe("Its type"),
  value: text("An address, or a name"),
  ttl: z.int().describe("In seconds. At Cloudflare, 1 is automatic"),
  proxied: z.boolean().optional().describe("Whether Cloudflare proxies it"),
  comment: text("Its comment at Cloudflare").optional(),
  tags: z.array(z.string()).optional().describe("Its tags at Cloudflare"),
});

const hostProgress = z.object({
  name: text("The host name"),
  phase: z.enum(["Waiting", "Moving", "Verifying", "Moved"]).describe("How far its record has come"),
  mover: z.enum(["Operator", "ExternalDNS", "User"]).describe("Who moves its record"),
  record: z
    .enum(["Ours", "Adopted", "Missing", "Wildcard", "Unreadable"])
    .describe("What was found. An unreadable one shows neither load balancer"),
  certificate: z
    .enum(["Shared", "HandedOver", "SelfSigned", "None"])
    .describe("What happens to its certificate"),
  note: text("What it is waiting for").optional(),
});

const host = hostProgress.extend({
  zone: text("The zone of its record").optional(),
  proxied: z.boolean().describe("Whether it is read through Cloudflare's API alone"),
  secret: text("The Secret that holds its certificate").optional(),
  addresses: z
    .object({
      Ingress: z.array(z.string()).describe("Those of nginx"),
      Gateway: z.array(z.string()).describe("Those of the Gateway"),
    })
    .describe("The two load balancers"),
  oldRecords: z.array(addressRecord).describe("Its records, or the wildcard's, before the move"),
  ttl: z.int().describe("The longest TTL seen on the way to the load balancer that it is leaving"),
  hasLeft: z.boolean().describe("Whether DNS may have sent a client to the Gateway"),
  movedAt: time("Since when every server has shown the move"),
});

const named = (meaning: string) =>
  z.object({ kind: text("Its kind"), name: text("Its name") }).describe(meaning);

const handover = z.object({
  name: text("The name of cert-manager's Certificate"),
  issuer: named("Its issuer under nginx"),
  successor: named("Its issuer afterwards"),
  owner: text("The Ingress that owns it").optional(),
  heir: named("The Gateway or ListenerSet that will own it").optional(),
  annotatesHeir: z.boolean().describe("Whether the cutover gives the heir cert-manager's annotation"),
});

const check = z.object({
  name: text("What was checked"),
  outcome: z.enum(["ok", "warn", "fail"]).describe("One that fails stops the cutover"),
  message: text("What was found, and the cure"),
});

/** What the console shows. */
export const cutoverProgress = z.object({
  to: side.describe("Where the hosts are going"),
  phase: z
    .enum([
      "Planning",
      "ServingBoth",
      "MovingDNS",
      "Verifying",
      "Holding",
      "CleaningUp",
      "Completed",
      "Undoing",
      "Aborted",
    ])
    .describe("The step that is under way"),
  message: text("What it is doing, or what stops it"),
  blocked: z.boolean().describe("Whether it needs a person"),
  failure: text("Why the last step could not be carried out").optional(),
  holdUntil: time("When the hold ends"),
  hosts: z.array(hostProgress),
});

export const cutoverStatus = cutoverProgress.extend({
  hosts: z.array(host).describe("Each host's plan and progress"),
  leg: z.int().describe("Rises with each change of direction"),
  checks: z.array(check).describe("The prerequisites and probes, as last checked"),
  handovers: z.array(handover).describe("The Certificates that get another owner or issuer"),
  isHandedOver: z.boolean().describe("Whether any of them may have been changed"),
  changes: z
    .array(
      z.object({
        summary: text("The object, and what must change"),
        manifest: text("The new object, or a merge patch, in YAML").optional(),
      }),
    )
    .describe("In GitOps mode, the changes that it is waiting for"),
  retryAt: time("Until when the DNS provider has asked to be left alone"),
  conditions,
});

export type Side = z.output<typeof side>;
export type AddressRecord = z.output<typeof addressRecord>;
export type CutoverHost = z.output<typeof host>;
export type CutoverCheck = z.output<typeof check>;
export type Handover = z.output<typeof handover>;
export type CutoverStatus = z.output<typeof cutoverStatus>;
export type CutoverPhase = CutoverStatus["phase"];

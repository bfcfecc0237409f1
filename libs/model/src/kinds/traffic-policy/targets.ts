import { z } from "zod";
import { dnsName } from "../../names.ts";
import { GATEWAY_GROUP } from "../../ref.ts";

export const MAX_TARGETS = 64;

export const targetRef = z.strictObject({
  group: z.literal(GATEWAY_GROUP).default(GATEWAY_GROUP).describe("The target's API group"),
  kind: z
    .enum(["Gateway", "ListenerSet", "HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute"])
    .describe("The target's kind"),
  name: dnsName.describe("The name of an object in the policy's namespace"),
  sectionName: dnsName.optional().describe("The name of one of its listeners or rules. By default, all"),
});

export type PolicyTargetRef = z.output<typeof targetRef>;

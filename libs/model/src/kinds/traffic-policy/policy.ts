import { z } from "zod";
import { ancestors } from "../conditions.ts";
import { tracked } from "../metadata.ts";
import type { OwnKind } from "../own-kind.ts";
import { feature, features } from "./features.ts";
import { MAX_TARGETS, targetRef } from "./targets.ts";

const spec = z
  .strictObject({
    targetRefs: z.array(targetRef).min(1).max(MAX_TARGETS).describe("What it applies to"),
    overridable: z
      .boolean()
      .optional()
      .describe(
        "Lets a more specific policy replace or disable this one's `sourceAccess`, `basicAuth`, `jwt` and " +
          "`externalAuth`. Otherwise a request must pass both policies",
      ),
    disable: z
      .array(feature)
      .max(64)
      .optional()
      .describe("Features of less specific policies to switch off for these targets"),
    ...features.partial().shape,
  })
  .superRefine((written, context) => {
    const index = written.disable?.findIndex((name) => written[name] !== undefined) ?? -1;
    if (index < 0) return;
    context.addIssue({
      code: "custom",
      path: ["disable", index],
      message: "is also set; remove one of the two",
    });
  });

export const trafficPolicy = z.object({ kind: z.literal("TrafficPolicy"), metadata: tracked, spec });

export const trafficPolicyDefinition: OwnKind = {
  summary: "How the traffic of a Gateway, listener, route or rule is guarded, limited, changed and logged",
  spec,
  status: z.object({ ancestors }).partial(),
  columns: [
    { name: "Target", type: "string", jsonPath: ".spec.targetRefs[0].name" },
    {
      name: "Status",
      type: "string",
      jsonPath: '.status.ancestors[0].conditions[?(@.type=="Accepted")].reason',
    },
  ],
};

export type TrafficPolicy = z.output<typeof trafficPolicy>;

/** As a user writes it, before the defaults. */
export type TrafficPolicySpec = z.input<typeof spec>;

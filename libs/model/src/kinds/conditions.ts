import { z } from "zod";

/** Kubernetes' standard conditions, for the statuses of our own kinds. */
export const conditions = z
  .array(
    z.object({
      type: z.string(),
      status: z.enum(["True", "False", "Unknown"]),
      reason: z.string(),
      message: z.string(),
      observedGeneration: z.int().optional(),
      lastTransitionTime: z.iso.datetime(),
    }),
  )
  .describe("The standard conditions");

const ancestor = z.object({
  ancestorRef: z
    .object({
      group: z.string(),
      kind: z.string(),
      namespace: z.string(),
      name: z.string(),
      sectionName: z.string(),
    })
    .partial()
    .describe("A Gateway through which it takes effect, or a target that leads to none"),
  controllerName: z.string().describe("Who wrote this entry"),
  conditions,
});

/** The Gateway API's status of a policy. */
export const ancestors = z.array(ancestor).max(16).describe("Its standing with each Gateway");

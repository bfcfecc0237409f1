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

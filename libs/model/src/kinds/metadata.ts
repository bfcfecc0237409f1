import { z } from "zod";

export const labels = z.record(z.string(), z.string());

/** Name and namespace are checked before the schema runs, when the object is identified. */
export const identity = z.object({ name: z.string(), namespace: z.string() });

/** The Gateway API settles conflicts by age, and reports status by uid and generation. */
export const tracked = identity.extend({
  uid: z.string().optional(),
  generation: z.int().optional(),
  creationTimestamp: z.iso
    .datetime({ offset: true, error: 'write a time such as "2024-01-02T03:04:05Z"' })
    .optional(),
});

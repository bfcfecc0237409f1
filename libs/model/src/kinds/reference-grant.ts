import { z } from "zod";
import { dnsLabel } from "../names.ts";
import { identity } from "./metadata.ts";
import { withStandardKind } from "./references.ts";

const groupKind = z.strictObject({ group: z.string(), kind: z.string() });

export const referenceGrant = z.object({
  kind: z.literal("ReferenceGrant"),
  metadata: identity,
  spec: z.strictObject({
    from: z
      .array(groupKind.extend({ namespace: dnsLabel }).transform(withStandardKind))
      .min(1)
      .max(16),
    to: z
      .array(groupKind.extend({ name: z.string().optional() }))
      .min(1)
      .max(16),
  }),
});

export type ReferenceGrant = z.output<typeof referenceGrant>;

import { z } from "zod";
import { period } from "./period.ts";

const percent = z.int().min(1).max(100);

/** What a change must pass before a fleet serves it. A Fleet has these fields, and so has a global fleet in the hub file. */
export const safeguardFields = {
  rollout: z
    .strictObject({
      canaryPercent: percent
        .optional()
        .describe("The share of the proxies that get a change first, and at least one. By default, 10"),
      bakeTime: period.optional().describe("How long they serve it before the others do. By default, `1m`"),
      abortQuery: z
        .string()
        .min(1)
        .max(4096)
        .optional()
        .describe(
          "PromQL for the builders' `--prometheus`. The change is rolled back if it gives any series. `$canaries` stands for a pattern of the canaries' node ids",
        ),
    })
    .optional()
    .describe("Stages every change but those of endpoints, certificates and grants"),
  maxRemovedHostsPercent: percent
    .optional()
    .describe(
      "Changes that remove more than this share of the hosts within ten minutes are held until they are released",
    ),
};

export const safeguards = z.object(safeguardFields);

export type Safeguards = z.infer<typeof safeguards>;

/** Undefined if it has none. */
export function safeguardsIn({ rollout, maxRemovedHostsPercent }: Safeguards): Safeguards | undefined {
  if (!rollout && !maxRemovedHostsPercent) return undefined;
  return { ...(rollout && { rollout }), ...(maxRemovedHostsPercent && { maxRemovedHostsPercent }) };
}

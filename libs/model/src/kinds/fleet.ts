import { z } from "zod";
import { dnsLabel } from "../names.ts";
import { identity } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";

const spec = z
  .strictObject({
    merge: z
      .enum(["None", "Cluster", "Global"])
      .default("None")
      .describe(
        "Which of the class's Gateways share proxies: none, those of this cluster, or those of every member in the hub file",
      ),
  })
  .prefault({});

/** A dot in its name could pass one fleet off as another. */
export const fleet = z.object({
  kind: z.literal("Fleet"),
  metadata: identity.extend({ name: dnsLabel }),
  spec,
});

export const fleetDefinition: OwnKind = {
  summary: "The proxies of a GatewayClass, which names it in `spec.parametersRef`",
  spec,
  columns: [{ name: "Merge", type: "string", jsonPath: ".spec.merge" }],
};

export type Fleet = z.output<typeof fleet>;

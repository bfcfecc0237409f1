import { z } from "zod";

/** How a fleet's hosts are laid out in Envoy. A Fleet has these fields, and so has a global fleet in the hub file. */
export const layoutFields = {
  routeTables: z
    .enum(["Whole", "Hashed"])
    .optional()
    .describe(
      "`Hashed` spreads a plain HTTP port's hosts over 64 route tables, so that an edit rebuilds only one. By default, `Whole`",
    ),
  onDemandCertificates: z
    .strictObject({ port: z.int().min(1).max(65_535).optional().describe("By default, 443") })
    .optional()
    .describe(
      "The HTTPS hosts of one port share filter chains and hashed tables, and a proxy fetches a certificate when a client first asks for it",
    ),
};

export type LayoutFields = z.infer<z.ZodObject<typeof layoutFields>>;

import { z } from "zod";

export const acmeIssuer = z
  .strictObject({ server: z.url().describe("The CA's directory") })
  .describe("Gets the certificate from an ACME CA");

export type AcmeIssuer = z.output<typeof acmeIssuer>;

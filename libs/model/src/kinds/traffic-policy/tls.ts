import { z } from "zod";
import { secretRef } from "./values.ts";

const version = z.enum(["1.0", "1.1", "1.2", "1.3"]);

export const tlsVersions = z
  .strictObject({
    min: version.default("1.2").describe("The oldest"),
    max: version.default("1.3").describe("The newest"),
  })
  .refine(({ min, max }) => min <= max, { path: ["min"], error: "is above max; lower it" })
  .describe("The versions of TLS that clients may use");

export const defaultCertificate = z
  .strictObject({ secretRef: secretRef.describe("A TLS Secret") })
  .describe(
    "Serves clients that name no host in their handshake, or an unknown one, and routes them by `Host`",
  );

import { z } from "zod";
import { cloudflare, rfc2136, secretRef, serverAddresses } from "./dns-access.ts";

export const dns01 = z
  .strictObject({
    rfc2136: rfc2136.optional(),
    cloudflare: cloudflare.optional(),
    nameServers: serverAddresses
      .optional()
      .describe("The only servers to ask. By default, the system's resolver and the zone's own name servers"),
  })
  .refine(
    (solver) => (solver.rfc2136 === undefined) !== (solver.cloudflare === undefined),
    "set exactly one of rfc2136 and cloudflare",
  )
  .describe("Proves each name with a TXT record. Without it, the proxies answer HTTP-01");

export const acmeIssuer = z
  .strictObject({
    server: z
      .string()
      .max(2048)
      .regex(/^https:\/\/[^\s/@]+(\/\S*)?$/, {
        error: "write the directory's https:// URL, with no user or password",
        abort: true,
      })
      .refine((url) => URL.canParse(url), "write a valid host and port")
      .describe("The URL of the CA's directory. Naming it agrees to the CA's terms of service"),
    email: z
      .string()
      .max(254)
      .regex(/^[^\s@,:?]+@[^\s@,:?]+$/, 'write one address, such as "ops@example.com"')
      .optional()
      .describe("The contact that is given when the account is made"),
    profile: z
      .string()
      .min(1)
      .max(64)
      .optional()
      .describe("One of the profiles that the directory lists. By default, the CA chooses"),
    caBundle: z
      .string()
      .max(65_536)
      .regex(/-----END CERTIFICATE-----/, "paste the root's whole PEM as it is, not in base64")
      .optional()
      .describe("The roots, in PEM, to trust for the directory's own HTTPS, in place of the public ones"),
    externalAccount: z
      .strictObject({
        keyId: z.string().min(1).max(256).describe("The key identifier that the CA gave"),
        secretRef: secretRef("the MAC key, in base64url as the CA gave it"),
      })
      .optional()
      .describe("External account binding, for a CA that requires it"),
    dns01: dns01.optional(),
  })
  .describe("Gets the certificate from an ACME CA");

export type AcmeIssuer = z.output<typeof acmeIssuer>;
export type Dns01 = z.output<typeof dns01>;
export type SecretKeyRef = z.output<ReturnType<typeof secretRef>>;

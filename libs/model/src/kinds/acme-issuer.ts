import { z } from "zod";
import { dnsName } from "../names.ts";

const PORT = "(:([1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5]))?";
const OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = `${OCTET}(\\.${OCTET}){3}`;
const IPV6 = "\\[[0-9a-fA-F:]+\\]";

const secretRef = (holding: string) =>
  z
    .strictObject({
      name: dnsName.describe("A Secret in this object's namespace"),
      key: z.string().min(1).max(253).describe("Its entry"),
    })
    .describe(`Where to find ${holding}`);

const rfc2136 = z
  .strictObject({
    server: z
      .string()
      .max(260)
      .regex(
        new RegExp(`^([a-zA-Z0-9.-]+|${IPV6})${PORT}$`),
        'write a host and an optional port, such as "ns1.example.com" or "[2001:db8::1]:53"',
      )
      .describe("The zone's primary server, as host or host:port. It is reached over TCP"),
    keyName: z
      .string()
      .max(253)
      .regex(/^[\w-]{1,63}(\.[\w-]{1,63})*\.?$/, "copy the key's name from the server's configuration")
      .describe("The name of the TSIG key"),
    algorithm: z
      .enum(["hmac-sha256", "hmac-sha384", "hmac-sha512"])
      .default("hmac-sha256")
      .describe("The algorithm of the TSIG key"),
    secretRef: secretRef("the TSIG key, in base64 as the server's configuration has it"),
  })
  .describe("Changes the zone by dynamic update");

const cloudflare = z
  .strictObject({ secretRef: secretRef("an API token with Zone Read and DNS Edit") })
  .describe("Changes the zone through Cloudflare's API");

export const dns01 = z
  .strictObject({
    rfc2136: rfc2136.optional(),
    cloudflare: cloudflare.optional(),
    nameServers: z
      .array(
        z
          .string()
          .regex(
            new RegExp(`^(${IPV4}|${IPV6})${PORT}$`),
            'write an IP address and an optional port, such as "192.0.2.1" or "[2001:db8::1]:53"',
          ),
      )
      .min(1)
      .max(8)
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

// The fields with which a spec says how to reach a zone.
import { z } from "zod";
import { dnsName } from "../names.ts";

const PORT = "(:([1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5]))?";
const OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = `${OCTET}(\\.${OCTET}){3}`;
const IPV6 = "\\[[0-9a-fA-F:]+\\]";

export const secretRef = (holding: string) =>
  z
    .strictObject({
      name: dnsName.describe("A Secret in this object's namespace"),
      key: z.string().min(1).max(253).describe("Its entry"),
    })
    .describe(`Where to find ${holding}`);

export const rfc2136 = z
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

export const cloudflare = z
  .strictObject({ secretRef: secretRef("an API token with Zone Read and DNS Edit") })
  .describe("Changes the zone through Cloudflare's API");

export const serverAddresses = z
  .array(
    z
      .string()
      .regex(
        new RegExp(`^(${IPV4}|${IPV6})${PORT}$`),
        'write an IP address and an optional port, such as "192.0.2.1" or "[2001:db8::1]:53"',
      ),
  )
  .min(1)
  .max(8);

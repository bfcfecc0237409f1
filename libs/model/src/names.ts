import { z } from "zod";

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const DOMAIN = `${LABEL}(\\.${LABEL})*`;

const matching = (pattern: string, maxLength: number, cure: string) =>
  z
    .string()
    .max(maxLength)
    .regex(new RegExp(`^${pattern}$`), cure);

export const dnsLabel = matching(LABEL, 63, "use lower-case letters, digits and inner hyphens");

export const dnsName = matching(DOMAIN, 253, "use lower-case letters, digits, inner hyphens and dots");

export const hostname = matching(
  `(\\*\\.)?${DOMAIN}`,
  253,
  'write a lower-case host name with no scheme or port, such as "example.com" or "*.example.com"',
);

export const port = z.int().min(1).max(65535);

export const isDnsLabel = (text: string): boolean => dnsLabel.safeParse(text).success;

export const isHostname = (text: string): boolean => hostname.safeParse(text).success;

/** Fleet names are one to three DNS names joined by dots: cluster, namespace and Gateway. */
export const isFleetName = (text: string): boolean =>
  text.length <= 63 + 63 + 253 + 2 && new RegExp(`^${DOMAIN}$`).test(text);

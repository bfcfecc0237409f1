// The kinds of value that several features share.
import { z } from "zod";
import { dnsName, port } from "../../names.ts";

const UNIT_MILLISECONDS: Record<string, number> = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const UNIT_BYTES: Record<string, number> = { Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30 };

export const duration = z
  .string()
  .regex(/^([0-9]{1,5}(d|h|m|s|ms)){1,4}$/, 'write a duration such as "500ms", "30s" or "1h30m"');

/** Of one of a policy's durations. */
export const millisecondsIn = (text: string): number =>
  [...text.matchAll(/(\d+)(\D+)/g)].reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MILLISECONDS[unit] ?? 0),
    0,
  );

export const positiveDuration = duration.refine((text) => millisecondsIn(text) > 0, "must be above zero");

export const size = z
  .string()
  .regex(/^([0-9]{1,15}|[0-9]{1,6}(Ki|Mi|Gi))$/, 'write a size in bytes, Ki, Mi or Gi, such as "8Mi"');

/** Of one of a policy's sizes. */
export const bytesIn = (text: string): number =>
  Number.parseInt(text, 10) * (UNIT_BYTES[text.slice(-2)] ?? 1);

export const count = z.int().min(1).max(1_000_000_000);

export const percent = z.int().min(0).max(100);

const RANGE = z.union([z.cidrv4(), z.cidrv6(), z.ipv4(), z.ipv6()]);

/** A proxy knows an IPv4 peer by its IPv4 address, so a list that spelt it as IPv6 would miss it. */
function isMapped(range: string): boolean {
  const url = `http://[${range.split("/")[0]}]`;
  return URL.canParse(url) && /^\[::ffff:\w+:\w+\]$/.test(new URL(url).hostname);
}

export const addressRanges = z
  .array(
    z
      .string()
      .max(49)
      .refine(
        (text) => RANGE.safeParse(text).success,
        'write an IP address or range, such as "192.0.2.1", "10.0.0.0/8" or "2001:db8::/32"',
      )
      .refine((text) => !isMapped(text), "is an IPv4 address spelt as IPv6; write it without ::ffff:"),
  )
  .min(1)
  .max(4096);

/** The name of a header or a cookie. */
export const token = z
  .string()
  .max(256)
  .regex(/^[A-Za-z0-9!#$%&'*+\-.^_`|~]+$/, "use letters, digits and hyphens, with no spaces or colons");

/** A header that tells a backend who the client is. */
export const identityHeader = token.refine(
  (name) => !/^(host|content-length|transfer-encoding|connection|upgrade|te|x-envoy-.*)$/i.test(name),
  "steers the request itself; choose another header",
);

export const line = z
  .string()
  .max(1024)
  .regex(/^[ -~]+$/, "write one line of printable ASCII");

export const urlPath = z
  .string()
  .max(1024)
  .regex(/^\/[!-~]*$/, 'write a URL-encoded path that starts with "/"');

export const url = z
  .string()
  .max(2048)
  .regex(/^https?:\/\/[!-~]+$/, 'write a URL such as "https://example.com/path"')
  .refine(URL.canParse, "is not a URL; check its host and port")
  .refine((text) => !/^\w+:\/\/[^/?#]*@/.test(text), "holds a credential, which a policy may not; remove it");

/**
 * Where no Service is named, only a host with a publicly trusted certificate is called. Otherwise any namespace could
 * aim the proxies at their own admin port, or at a Service that gave it no ReferenceGrant.
 */
export const serviceOrPublicHost = z.refine<{ url?: string | undefined; backendRef?: unknown }>(
  ({ url, backendRef }) => {
    if (backendRef || url === undefined || !URL.canParse(url)) return true;
    const { protocol, hostname, port } = new URL(url);
    return (
      protocol === "https:" &&
      port !== "0" &&
      z.hostname().safeParse(hostname).success &&
      /[a-z]$/.test(hostname)
    );
  },
  { path: ["url"], error: "must be https, with a host name, unless backendRef names its Service; add that" },
);

export const serviceRef = z.strictObject({
  name: dnsName.describe("The Service's name"),
  namespace: dnsName.optional().describe("By default, the policy's. Another must give a ReferenceGrant"),
  port: port.describe("The Service's port"),
});

export const secretRef = z.strictObject({
  name: dnsName.describe("The name of a Secret in the policy's namespace"),
});

/** A refinement, since a CRD cannot hold a union of mappings. */
export const exactlyOneOf = <Field extends string>(...fields: Field[]) =>
  z.refine<{ [Name in Field]?: unknown }>(
    (value) => fields.filter((field) => value[field] !== undefined).length === 1,
    `give exactly one of ${fields.join(", ")}`,
  );

export type PolicyServiceRef = z.output<typeof serviceRef>;

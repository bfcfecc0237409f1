import { z } from "zod";
import { dnsName, hostname } from "../names.ts";
import { acmeIssuer } from "./acme-issuer.ts";
import { period, secondsOfPeriod } from "./period.ts";

const ipAddress = z
  .string()
  .refine(
    (text) => z.ipv4().safeParse(text).success || z.ipv6().safeParse(text).success,
    'write an IP address, such as "192.0.2.1"',
  );

const uri = z
  .string()
  .max(2048)
  .regex(/^[a-z][-+.a-z0-9]*:\/\/[!-~]+$/, 'write a URI, such as "spiffe://example.com/shop"');

const labelKey = z.string().regex(/^[-./\w]{1,317}$/, "is not the name of a label");
const labelValue = z.string().regex(/^[-.\w]{0,63}$/, "is not the value of a label");

export const mode = z.enum(["Managed", "External", "ACME"]);

const managed = z.strictObject({
  authority: dnsName
    .optional()
    .describe(
      "Names the CA's Secret and the trust bundle's ConfigMap, which all that give this name share. " +
        "By default, this object's name and `-ca`",
    ),
  selfSigned: z.boolean().default(false).describe("Sign the certificate with its own key, and make no CA"),
  usages: z
    .array(z.enum(["Server", "Client"]))
    .min(1)
    .default(["Server"])
    .describe("Which ends of a connection may present it"),
  duration: period.default("90d").describe("How long each certificate lasts"),
  renewBefore: period
    .optional()
    .describe("How long before its expiry the rotation window opens. By default, a third of `duration`"),
  authorityDuration: period
    .default("3650d")
    .describe("How long each of the CA's roots lasts. A shared CA follows the longest"),
});

export const spec = z.strictObject({
  mode: mode.optional().describe("Who issues it. By default ACME if `acme` is given, and otherwise Managed"),
  secretName: dnsName.optional().describe("The Secret that holds it. By default, this object's name"),
  dnsNames: z.array(hostname).max(100).default([]).describe("The host names that it is for"),
  ipAddresses: z.array(ipAddress).max(100).default([]).describe("The IP addresses that it is for"),
  uris: z.array(uri).max(100).default([]).describe("The URIs that it is for, such as a SPIFFE ID"),
  keyType: z
    .enum(["ECDSA P-256", "ECDSA P-384", "RSA 2048", "RSA 3072", "RSA 4096"])
    .default("ECDSA P-256")
    .describe("The type of key to make. Each certificate gets a new key"),
  managed: managed.optional().describe("How the operator issues it, in mode Managed"),
  acme: acmeIssuer.optional(),
  podSelector: z
    .strictObject({ matchLabels: z.record(labelKey, labelValue).describe("Labels that a pod must all have") })
    .optional()
    .describe("The pods of this namespace that get the certificate's hash as an annotation, once ready"),
});

export type Declared = { readonly metadata: { readonly name: string }; readonly spec: z.output<typeof spec> };

export type CertificateMode = z.output<typeof mode>;

export const secretNameOf = ({ metadata, spec }: Declared): string => spec.secretName ?? metadata.name;

/** The Secret that holds an order under way. */
export const stateNameOf = (name: string): string => `${name}-issuance`;

export const namesOf = ({ spec }: Declared): string[] => [
  ...new Set([...spec.dnsNames, ...spec.ipAddresses, ...spec.uris]),
];

export const modeOf = ({ spec }: Declared): CertificateMode => spec.mode ?? (spec.acme ? "ACME" : "Managed");

/** `spec.managed`, with every default filled in and its durations in seconds. */
export function managedTermsOf({ metadata, spec }: Declared) {
  const { selfSigned, authority, usages, ...periods } = spec.managed ?? managed.parse({});
  const duration = secondsOfPeriod(periods.duration);
  return {
    /** Undefined for one that is self-signed. */
    authority: selfSigned ? undefined : (authority ?? `${metadata.name}-ca`),
    usages,
    duration,
    renewBefore: periods.renewBefore === undefined ? duration / 3 : secondsOfPeriod(periods.renewBefore),
    authorityDuration: secondsOfPeriod(periods.authorityDuration),
  };
}

export type ManagedTerms = ReturnType<typeof managedTermsOf>;

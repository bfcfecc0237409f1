import { z } from "zod";
import { conditions } from "./conditions.ts";
import { tracked } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";
import { contradictionIn } from "./tls-certificate-rules.ts";
import { mode, spec } from "./tls-certificate-spec.ts";

export {
  type CertificateMode,
  type ManagedTerms,
  managedTermsOf,
  modeOf,
  namesOf,
  secretNameOf,
  stateNameOf,
} from "./tls-certificate-spec.ts";

export const tlsCertificateStatus = z
  .object({
    mode: mode.describe("Who issues it"),
    serial: z.string().describe("Of the certificate in the Secret, in hex"),
    hash: z.string().describe("Changes when the chain or `ca.crt` does"),
    notAfter: z.iso.datetime().describe("When it expires"),
    renewalTime: z.iso.datetime().describe("When the operator will renew it"),
    trustBundle: z.string().describe("The ConfigMap whose `ca.crt` its peers should trust"),
    proxies: z
      .object({
        accepted: z.int().describe("How many have accepted this serial"),
        connected: z.int().describe("How many are connected"),
      })
      .describe("The proxies that serve the Secret. Absent if no listener refers to it"),
    conditions,
  })
  .partial();

export const tlsCertificate = z
  .object({ kind: z.literal("TLSCertificate"), metadata: tracked, spec })
  .superRefine((certificate, context) => {
    const contradiction = contradictionIn(certificate);
    if (contradiction) context.addIssue({ code: "custom", ...contradiction });
  });

export const tlsCertificateDefinition: OwnKind = {
  summary: "A certificate that the operator issues and renews, or watches over",
  shortNames: ["tlscert"],
  spec,
  status: tlsCertificateStatus,
  columns: [
    { name: "Mode", type: "string", jsonPath: ".status.mode" },
    { name: "Ready", type: "string", jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
    { name: "Issuing", type: "string", jsonPath: '.status.conditions[?(@.type=="Issuing")].reason' },
    { name: "Expires", type: "string", jsonPath: ".status.notAfter" },
    { name: "Renews", type: "string", jsonPath: ".status.renewalTime" },
    { name: "Proxies", type: "integer", jsonPath: ".status.proxies.accepted" },
    { name: "Serial", type: "string", jsonPath: ".status.serial", priority: 1 },
  ],
};

export type TLSCertificate = z.output<typeof tlsCertificate>;
export type TLSCertificateStatus = z.output<typeof tlsCertificateStatus>;

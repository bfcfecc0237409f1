import { z } from "zod";
import { dnsName, hostname } from "../names.ts";
import { acmeIssuer } from "./acme-issuer.ts";
import { conditions } from "./conditions.ts";
import { tracked } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";

const spec = z.strictObject({
  secretName: dnsName.optional().describe("The Secret that holds it. By default, this object's name"),
  dnsNames: z.array(hostname).max(100).default([]).describe("The host names that it is for"),
  acme: acmeIssuer.optional(),
});

export const tlsCertificate = z.object({ kind: z.literal("TLSCertificate"), metadata: tracked, spec });

export const tlsCertificateDefinition: OwnKind = {
  summary: "A certificate that the operator issues and renews, or watches over",
  shortNames: ["tlscert"],
  spec,
  status: z.object({ conditions: conditions.optional() }),
  columns: [{ name: "Ready", type: "string", jsonPath: '.status.conditions[?(@.type=="Ready")].status' }],
};

export type TLSCertificate = z.output<typeof tlsCertificate>;

export const secretNameOf = ({ metadata, spec }: TLSCertificate): string => spec.secretName ?? metadata.name;

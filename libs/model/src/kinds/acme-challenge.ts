import { z } from "zod";
import { dnsName } from "../names.ts";
import { tracked } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";

const spec = z.strictObject({
  hostname: dnsName.describe("The host name that the CA will ask"),
  token: z
    .string()
    .regex(/^[A-Za-z0-9_-]{1,255}$/, "copy the CA's token, which is base64url")
    .describe("The last part of the path that the CA will ask for"),
  keyAuthorization: z
    .string()
    .regex(/^[A-Za-z0-9_-]{1,255}\.[A-Za-z0-9_-]{1,255}$/, "write <token>.<account key thumbprint>")
    .describe("The answer"),
});

export const acmeChallenge = z.object({ kind: z.literal("AcmeChallenge"), metadata: tracked, spec });

export const acmeChallengeDefinition: OwnKind = {
  summary: "An HTTP-01 token that the proxies answer. The operator makes and removes these",
  spec,
  columns: [{ name: "Host", type: "string", jsonPath: ".spec.hostname" }],
};

export type AcmeChallenge = z.output<typeof acmeChallenge>;

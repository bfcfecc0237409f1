import { z } from "zod";
import { isMapping } from "../mapping.ts";
import { dnsName, hostname } from "../names.ts";
import { respell } from "./closed-route.ts";
import { labels, tracked } from "./metadata.ts";

const MAX_TARGETS = 16;

const localRef = z.strictObject({ group: z.string(), kind: z.string(), name: z.string().min(1).max(253) });

const subjectAltName = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("Hostname"), hostname }),
  z.strictObject({ type: z.literal("URI"), uri: z.string().min(1).max(253) }),
]);

export const backendTlsPolicy = z.object({
  kind: z.literal("BackendTLSPolicy"),
  metadata: tracked,
  spec: z.strictObject({
    targetRefs: z
      .array(localRef.extend({ sectionName: dnsName.optional() }))
      .min(1)
      .max(MAX_TARGETS),
    validation: z.strictObject({
      hostname: dnsName,
      caCertificateRefs: z.array(localRef).max(8).default([]),
      wellKnownCACertificates: z.string().optional(),
      subjectAltNames: z.array(subjectAltName).max(5).default([]),
    }),
    options: labels.optional(),
  }),
});

export type BackendTLSPolicy = z.output<typeof backendTlsPolicy>;

const aim = z.object({
  group: z.string().catch(""),
  kind: z.string().catch("Service"),
  name: localRef.shape.name,
  sectionName: dnsName.optional().catch(undefined),
});

/** Text in place of the mapping is the Service's name. */
const aimOf = (written: unknown) =>
  aim.safeParse(isMapping(written) ? respell(written, aim.shape).fields : { name: written }).data;

/** Wherever it was indented to, and however it was spelt: the first version of the kind had one `targetRef`. */
const targetsIn = (written: unknown): unknown[] =>
  Object.entries(isMapping(written) ? written : {}).flatMap(([field, value]) =>
    /^tar/i.test(field) ? value : field === "metadata" ? [] : targetsIn(value),
  );

/** Keeps the targets and trusts nobody, so that a mistake in a new policy sends nothing in plain text. */
export const closedBackendTlsPolicy = z
  .looseObject({
    kind: z.literal("BackendTLSPolicy"),
    metadata: tracked.extend({ creationTimestamp: tracked.shape.creationTimestamp.catch(undefined) }),
  })
  .transform((policy): unknown => {
    const targetRefs = targetsIn(policy)
      .flatMap((target) => aimOf(target) ?? [])
      .slice(0, MAX_TARGETS);
    return { ...policy, spec: { targetRefs, validation: { hostname: "invalid" } } };
  })
  .pipe(backendTlsPolicy);

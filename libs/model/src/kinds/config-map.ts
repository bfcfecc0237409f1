import { z } from "zod";
import { Confidential } from "../confidential.ts";
import { identity } from "./metadata.ts";

const entry = z.object({ "ca.crt": z.unknown() }).partial().catch({});

/** A ConfigMap as its source holds it, less all but `ca.crt`. Most are other programs', so no shape is a mistake. */
export const configMap = z
  .object({ kind: z.literal("ConfigMap"), metadata: identity, data: entry, binaryData: entry })
  .transform(({ kind, metadata, data: { "ca.crt": text }, binaryData: { "ca.crt": base64 } }) => {
    const bytes = Buffer.from(asText(text ?? base64), text === undefined ? "base64" : "utf8");
    // Confidential until it is parsed: people do paste the CA's key beside its certificate.
    return { kind, metadata, written: bytes.toString().trim() ? new Confidential(bytes) : undefined };
  });

const asText = (value: unknown = ""): string => (typeof value === "string" ? value : JSON.stringify(value));

/** A ConfigMap as it is published. */
export const caBundle = z.object({
  kind: z.literal("ConfigMap"),
  metadata: identity,
  /** PEM, checked and re-encoded. None if `ca.crt` is missing or blank. */
  certificates: z.array(z.string()),
  /** What is amiss although it is used, each with its cure. */
  warnings: z.array(z.string()),
});

export type ConfigMap = z.output<typeof configMap>;
export type CaBundle = z.output<typeof caBundle>;

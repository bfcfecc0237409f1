// The CA's Secret holds `<id>.crt`, `<id>.key` and `<id>.published` for each root. It has no `tls.key`, so no
// listener can be made to serve it, and the watcher never reads its keys.
import { createPrivateKey, type X509Certificate } from "node:crypto";
import { BACKDATE_MS, certificatesIn } from "@chancery/certs";
import { Confidential, hashOf } from "@chancery/model";
import type { Root } from "./rotation.ts";

type Entries = Readonly<Record<string, string>>;

const idOf = (certificate: string): string => hashOf(certificate);

/** The roots in these entries and in a bundle, oldest first. What is damaged is passed over. */
export function rootsIn(entries: Entries, bundle = ""): Root[] {
  const written = Object.entries(entries).flatMap(([name, text]) => (name.endsWith(".crt") ? text : []));
  const certificates = new Map(
    certificatesIn([...written, bundle].join("\n")).map((one) => [String(one), one]),
  );
  return [...certificates]
    .map(([certificate, parsed]) => ({
      certificate,
      key: keyFor(parsed, entries[`${idOf(certificate)}.key`]),
      createdAt: Date.parse(parsed.validFrom) + BACKDATE_MS,
      expiresAt: Date.parse(parsed.validTo),
      publishedAt: Date.parse(entries[`${idOf(certificate)}.published`] ?? "") || undefined,
    }))
    .sort((a, b) => a.expiresAt - b.expiresAt || (a.certificate < b.certificate ? -1 : 1));
}

export function entriesOf(roots: readonly Pick<Root, "certificate" | "key" | "publishedAt">[]): Entries {
  const entries: Record<string, string> = {};
  for (const { certificate, key, publishedAt } of roots) {
    const id = idOf(certificate);
    entries[`${id}.crt`] = certificate;
    if (key) entries[`${id}.key`] = Buffer.from(key.reveal()).toString();
    if (publishedAt) entries[`${id}.published`] = new Date(publishedAt).toISOString();
  }
  return entries;
}

function keyFor(certificate: X509Certificate, pem = ""): Confidential | undefined {
  try {
    return certificate.checkPrivateKey(createPrivateKey(pem))
      ? new Confidential(Buffer.from(pem))
      : undefined;
  } catch {
    return undefined;
  }
}

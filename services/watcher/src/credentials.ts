import { scrypt } from "node:crypto";
import { promisify } from "node:util";
import { checkCredential } from "@chancery/certs";
import { CREDENTIAL_BLOCK, CREDENTIAL_ENTRIES, type Credentials, type Secret } from "@chancery/model";
import type { Sealer } from "@chancery/seal";

const slowHash = promisify<Uint8Array, string, number, Buffer>(scrypt);

/** Checks and seals each entry that a policy can read. The Secret's other entries stay in the cluster. */
export async function sealCredentials(
  { metadata, data, salt }: Secret,
  cluster: string,
  sealer: Sealer,
): Promise<Credentials> {
  const entries: Credentials["entries"] = {};
  for (const entry of CREDENTIAL_ENTRIES) {
    const written = data[entry];
    if (!written) continue;
    const checked = checkCredential(entry, written);
    if (!checked.ok) {
      entries[entry] = { fault: checked.message };
      continue;
    }
    const content = checked.content.reveal();
    const fingerprint = await slowHash(content, [metadata.namespace, metadata.name, salt].join("/"), 8);
    entries[entry] = {
      fingerprint: fingerprint.toString("hex"),
      size: Math.max(1, Math.ceil(content.length / CREDENTIAL_BLOCK)) * CREDENTIAL_BLOCK,
      ...(await sealer.seal(checked.content, { cluster, ...metadata, entry })),
    };
  }
  return { kind: "Credentials", metadata, entries };
}

import { clusterKeyOf, isPatchKey } from "@chancery/model";
import { decode, encode } from "@chancery/proto";
import type { Unsealer } from "@chancery/seal";
import type { Entry, StoredResource } from "@chancery/store";
import {
  isNamedAfterHost,
  MESSAGE_OF,
  parseVersion,
  type ResourceRef,
  ServedResource,
  secretName,
  shownBodyOf,
  type Version,
} from "@chancery/xds";

async function withPrivateKey(
  name: string,
  { body, sealedKey, origins }: StoredResource,
  unsealer: Unsealer,
) {
  if (!sealedKey) return body;
  const { binding, plain } = await unsealer.open(sealedKey.jwe);
  // Otherwise whoever can publish one Secret could have another's ciphertext opened under its name.
  const isItsOwn = isNamedAfterHost(name)
    ? origins.includes(clusterKeyOf({ ...binding, kind: "Secret" }))
    : secretName(binding) === name;
  if (!isItsOwn) throw new Error(`its key was sealed for ${secretName(binding)}`);
  if (binding.entry) throw new Error(`its key was sealed as the credential ${binding.entry}`);
  const secret = decode(MESSAGE_OF.secret, body);
  const private_key = { inline_bytes: plain.reveal() };
  return encode(MESSAGE_OF.secret, {
    ...secret,
    tls_certificate: { ...secret.tls_certificate, private_key },
  });
}

export function versionOf(entry: Entry): Version {
  const version = parseVersion(entry.version);
  if (!version) throw new Error(`${JSON.stringify(entry.version)} is not a version`);
  return version;
}

/** Makes a stored resource ready to send. This is the only place where a private key is unsealed. */
export async function openResource(
  ref: ResourceRef,
  entry: Entry,
  unsealer: Unsealer,
): Promise<ServedResource> {
  const version = versionOf(entry);
  const { resource } = entry;
  const body = ref.type === "secret" ? await withPrivateKey(ref.name, resource, unsealer) : resource.body;
  const { dependsOn, origins, localities } = resource;
  const shown = origins.some(isPatchKey) ? () => shownBodyOf({ ...ref, body, origins }) : undefined;
  return new ServedResource(ref, version, body, dependsOn, localities, shown);
}

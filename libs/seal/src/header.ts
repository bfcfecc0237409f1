import type { JWEHeaderParameters } from "jose";

export const KEY_AGREEMENT = "ECDH-ES";
export const CIPHER = "A256GCM";
const FORMAT = 1;

/** The Secret that a key was sealed for. The cipher authenticates it, so no other Secret can claim the key. */
export interface Binding {
  readonly cluster: string;
  readonly namespace: string;
  readonly name: string;
  /** Which of its credentials it is. A private key has none, so neither can be opened as the other. */
  readonly entry?: string;
}

export const headerFor = (keyId: string, { cluster, namespace, name, entry }: Binding) => ({
  alg: KEY_AGREEMENT,
  enc: CIPHER,
  kid: keyId,
  format: FORMAT,
  cluster,
  namespace,
  name,
  ...(entry && { entry }),
});

export function bindingIn({ format, cluster, namespace, name, entry }: JWEHeaderParameters): Binding {
  if (format !== FORMAT) {
    throw new Error(`the key was not sealed in format ${FORMAT}; upgrade the edges before the watchers`);
  }
  if (typeof cluster !== "string" || typeof namespace !== "string" || typeof name !== "string") {
    throw new Error("the sealed key does not say which Secret it belongs to");
  }
  return { cluster, namespace, name, ...(typeof entry === "string" && { entry }) };
}

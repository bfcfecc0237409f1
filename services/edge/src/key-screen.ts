import { issueSelfSigned, keyFingerprintOf } from "@chancery/certs";
import { hashOf } from "@chancery/model";
import { decode, encode, type Message } from "@chancery/proto";
import { MESSAGE_OF, ServedResource, TRUST_PREFIX } from "@chancery/xds";

type Pair = NonNullable<Message<typeof MESSAGE_OF.secret>["tls_certificate"]>;

async function makeUselessPair(): Promise<Pair> {
  const { certificate, key } = await issueSelfSigned({
    names: ["blocked.invalid"],
    keyType: "ECDSA P-256",
    lifetimeDays: 3650,
  });
  return { certificate_chain: { inline_string: certificate }, private_key: { inline_bytes: key.reveal() } };
}

let uselessPair: Promise<Pair> | undefined;

export async function uselessInPlaceOf(secret: ServedResource): Promise<ServedResource> {
  uselessPair ??= makeUselessPair();
  const { name, version } = secret;
  const body = encode(MESSAGE_OF.secret, { name, tls_certificate: await uselessPair });
  return new ServedResource(secret, { ...version, hash: hashOf(`blocked ${version.hash}`) }, body);
}

function fingerprintOf(secret: ServedResource): string {
  const { tls_certificate } = decode(MESSAGE_OF.secret, secret.redacted().value ?? new Uint8Array());
  return keyFingerprintOf(tls_certificate?.certificate_chain?.inline_string ?? "") ?? "";
}

/**
 * Keeps blocked keys from one fleet's proxies, without waiting for a builder. Envoy ignores a secret's removal, so
 * a blocked one is overwritten with a certificate that no client accepts.
 */
export class KeyScreen {
  readonly #blockedKeys: () => ReadonlySet<string>;
  /** By key in the store, each certificate as it was opened. */
  readonly #secrets = new Map<string, ServedResource>();
  readonly #fingerprints = new WeakMap<ServedResource, string>();
  readonly #overwritten = new Set<string>();
  #reviewed: ReadonlySet<string> | undefined;

  /** `blockedKeys` gives another set whenever it may have changed. */
  constructor(blockedKeys: () => ReadonlySet<string>) {
    this.#blockedKeys = blockedKeys;
  }

  isBlocked(secret: ServedResource): boolean {
    const blocked = this.#blockedKeys();
    if (blocked.size === 0) return false;
    const fingerprint = this.#fingerprints.get(secret) ?? fingerprintOf(secret);
    this.#fingerprints.set(secret, fingerprint);
    return blocked.has(fingerprint);
  }

  /** Gives what to serve for a resource that has just been opened. */
  async pass(key: string, resource: ServedResource): Promise<ServedResource> {
    if (resource.type !== "secret" || resource.name.startsWith(TRUST_PREFIX)) return resource;
    this.#secrets.set(key, resource);
    this.#overwritten.delete(key);
    return this.isBlocked(resource) ? this.overwrite(key, resource) : resource;
  }

  /** Until it changes, or the blocks do. */
  overwrite(key: string, secret: ServedResource): Promise<ServedResource> {
    this.#overwritten.add(key);
    return uselessInPlaceOf(secret);
  }

  forget(key: string): void {
    this.#secrets.delete(key);
    this.#overwritten.delete(key);
  }

  /** The secrets that must pass again, since their keys have been blocked or are so no longer. */
  takeAffected(): [key: string, secret: ServedResource][] {
    if (this.#reviewed === this.#blockedKeys()) return [];
    this.#reviewed = this.#blockedKeys();
    return [...this.#secrets].filter(
      ([key, secret]) => this.isBlocked(secret) !== this.#overwritten.has(key),
    );
  }
}

import type { Issued } from "@chancery/certs";
import { hashOfValue, secretNameOf, type TLSCertificate } from "@chancery/model";
import type { Draft, Manifest, ObjectName, Objects } from "@chancery/source";
import { SECRET, TLS_CERTIFICATE } from "../object-types.ts";
import { type Held, heldIn } from "./held.ts";
import { Blocked, type Turn } from "./mode.ts";
import { dataOf, encoded, putOwn } from "./own-objects.ts";
import { readCertificate } from "./spec.ts";

/** The TLSCertificate that writes a Secret. */
export const OWNER = "chancery.dev/certificate";
/** Set by `chancery certs renew`, and gone with the key that it was set on. */
export const RENEWAL_REQUESTED = "chancery.dev/renewal-requested";
/** Ties the terms to the serial, so that a change to the spec and one to the Secret both show. */
const ISSUED_FOR = "chancery.dev/issued-for";

export const secretOf = (certificate: TLSCertificate): ObjectName => ({
  namespace: certificate.metadata.namespace,
  name: secretNameOf(certificate),
});

const stampOf = (terms: string, { serial }: Held): string => hashOfValue({ terms, serial });

/** The Secret of a TLSCertificate that issues, for the length of one turn. */
export class CertificateSecret {
  readonly #objects: Objects;
  readonly #certificate: TLSCertificate;
  readonly #terms: string;
  #stored: Manifest | undefined;
  held: Held | undefined;

  constructor(objects: Objects, certificate: TLSCertificate, terms: string) {
    this.#objects = objects;
    this.#certificate = certificate;
    this.#terms = terms;
  }

  /** Reads it, and takes it over from a TLSCertificate that has let it go. Throws if it is another's. */
  async claim(): Promise<void> {
    const stored = await this.#objects.get(SECRET, secretOf(this.#certificate));
    if (!stored) return;
    this.#stored = stored;
    const owner = stored.metadata.annotations?.[OWNER];
    if (owner !== this.#certificate.metadata.name) {
      await this.#checkAbandoned(owner);
      await this.#put({ metadata: stored.metadata });
    }
    this.held = heldIn(stored).held;
  }

  get reissueBecause(): Turn["reissueBecause"] {
    if (!this.held) return "Missing";
    if (this.#stored?.metadata.annotations?.[ISSUED_FOR] !== stampOf(this.#terms, this.held))
      return "Changed";
    return this.request === undefined ? undefined : "Requested";
  }

  get request(): string | undefined {
    return this.#stored?.metadata.annotations?.[RENEWAL_REQUESTED];
  }

  async install({ certificate, key }: Issued, ca?: string): Promise<Held> {
    const name = secretOf(this.#certificate);
    const pair = { "tls.crt": certificate, "tls.key": Buffer.from(key.reveal()).toString() };
    const data = encoded({ ...pair, ...(ca && { "ca.crt": ca }) });
    const { held, fault } = heldIn({ metadata: name, data });
    if (!held) throw new Error(`the new certificate is unusable, and was not stored: ${fault}`);

    const stored = this.#stored && withoutRequest(this.#stored);
    const metadata = { ...name, annotations: { [ISSUED_FOR]: stampOf(this.#terms, held) } };
    // The type of a Secret cannot change.
    await this.#put({ metadata, type: stored?.type ?? "kubernetes.io/tls", data }, stored);
    this.held = held;
    return held;
  }

  async trust(ca: string): Promise<void> {
    if (!this.#stored || this.held?.ca === ca) return;
    const data = { ...dataOf(this.#stored), ...encoded({ "ca.crt": ca }) };
    this.held = heldIn(await this.#put({ metadata: this.#stored.metadata, data })).held;
  }

  async #put(draft: Draft, over = this.#stored): Promise<Manifest> {
    const mark = { annotation: OWNER, value: this.#certificate.metadata.name };
    this.#stored = await putOwn(this.#objects, SECRET, over, mark, draft);
    return this.#stored;
  }

  async #checkAbandoned(owner: string | undefined): Promise<void> {
    const { namespace, name } = secretOf(this.#certificate);
    if (!owner) {
      throw new Blocked(
        "SecretNotOurs",
        `Secret ${namespace}/${name} is someone else's, and is left alone; change spec.secretName, set spec.mode ` +
          `to External, or hand it over with the annotation ${OWNER}=${this.#certificate.metadata.name}`,
      );
    }
    const manifest = await this.#objects.get(TLS_CERTIFICATE, { namespace, name: owner });
    if (!manifest) return;
    // A mistake in its spec does not cost a TLSCertificate its Secret.
    const { certificate } = readCertificate(manifest);
    if (certificate && secretNameOf(certificate) !== name) return;
    throw new Blocked(
      "SecretInUse",
      `Secret ${namespace}/${name} belongs to TLSCertificate ${owner}; change spec.secretName, or delete that one`,
    );
  }
}

function withoutRequest(secret: Manifest): Manifest {
  const { [RENEWAL_REQUESTED]: _, ...annotations } = secret.metadata.annotations ?? {};
  return { ...secret, metadata: { ...secret.metadata, annotations } };
}

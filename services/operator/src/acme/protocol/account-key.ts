import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import type { Confidential } from "@chancery/model";
import { calculateJwkThumbprint, FlattenedSign, type JWK, type JWSHeaderParameters } from "jose";

export interface ExternalAccount {
  readonly keyId: string;
  readonly macKey: Confidential;
}

/** The P-256 key that signs an account's requests. */
export class AccountKey {
  readonly #key: KeyObject;
  readonly #jwk: JWK;

  /** Throws unless it is a P-256 private key in PEM. */
  constructor(pem: Confidential) {
    this.#key = createPrivateKey(Buffer.from(pem.reveal()));
    this.#jwk = createPublicKey(this.#key).export({ format: "jwk" });
    if (this.#jwk.crv !== "P-256") throw new Error("an account's key must be ECDSA P-256");
  }

  /** With no payload, it is a POST-as-GET. With no account, it carries the public key. */
  sign(request: { url: string; nonce: string; account: string | undefined }, payload: object | undefined) {
    const { account, ...header } = request;
    const signer = account ? { kid: account } : { jwk: this.#jwk };
    return sign({ alg: "ES256", ...header, ...signer }, payload, this.#key);
  }

  bindTo({ keyId, macKey }: ExternalAccount, url: string) {
    return sign({ alg: "HS256", kid: keyId, url }, this.#jwk, macKey.reveal());
  }

  async authorize(token: string): Promise<string> {
    return `${token}.${await calculateJwkThumbprint(this.#jwk)}`;
  }
}

function sign(header: JWSHeaderParameters, payload: object | undefined, key: KeyObject | Uint8Array) {
  const bytes = new TextEncoder().encode(payload ? JSON.stringify(payload) : "");
  return new FlattenedSign(bytes).setProtectedHeader(header).sign(key);
}

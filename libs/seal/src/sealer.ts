import type { Confidential, SealedSecret } from "@chancery/model";
import { CompactEncrypt, type CryptoKey } from "jose";
import { type Binding, headerFor } from "./header.ts";
import { readKeys, type SealKey } from "./keys.ts";

/** Seals to the hub's public key. It cannot open what it sealed. */
export class Sealer {
  readonly keyId: string;
  readonly #key: CryptoKey;

  private constructor({ id, key }: SealKey) {
    this.keyId = id;
    this.#key = key;
  }

  static async fromPem(text: string): Promise<Sealer> {
    const [key, ...others] = await readKeys(text, "public");
    if (!key || others.length > 0) throw new Error("found several public keys; keep only the one to seal to");
    return new Sealer(key);
  }

  async seal(plain: Confidential, binding: Binding): Promise<SealedSecret["sealedKey"]> {
    const jwe = await new CompactEncrypt(plain.reveal())
      .setProtectedHeader(headerFor(this.keyId, binding))
      .encrypt(this.#key);
    return { keyId: this.keyId, jwe };
  }
}

import { Confidential } from "@chancery/model";
import { type CryptoKey, compactDecrypt, errors, type JWEHeaderParameters } from "jose";
import { type Binding, bindingIn, CIPHER, KEY_AGREEMENT } from "./header.ts";
import { readKeys, type SealKey } from "./keys.ts";

const ALGORITHMS = { keyManagementAlgorithms: [KEY_AGREEMENT], contentEncryptionAlgorithms: [CIPHER] };

/** Opens sealed keys. It may hold several private keys, so that the hub's pair can be replaced without a gap. */
export class Unsealer {
  readonly #keys: ReadonlyMap<string, CryptoKey>;

  private constructor(keys: readonly SealKey[]) {
    this.#keys = new Map(keys.map(({ id, key }) => [id, key]));
  }

  static async fromPem(text: string): Promise<Unsealer> {
    return new Unsealer(await readKeys(text, "private"));
  }

  get keyIds(): string[] {
    return [...this.#keys.keys()].sort();
  }

  /** The caller must compare the binding with the Secret that it expected. */
  async open(jwe: string): Promise<{ binding: Binding; plain: Confidential }> {
    try {
      const opened = await compactDecrypt(jwe, this.#keyFor.bind(this), ALGORITHMS);
      return { binding: bindingIn(opened.protectedHeader), plain: new Confidential(opened.plaintext) };
    } catch (cause) {
      if (!(cause instanceof errors.JOSEError)) throw cause;
      throw new Error("the sealed key is damaged or was altered", { cause });
    }
  }

  #keyFor({ kid: id = "" }: JWEHeaderParameters): CryptoKey {
    const key = this.#keys.get(id);
    if (key) return key;
    const held = this.keyIds.join(", ");
    throw new Error(
      `sealed to the key ${JSON.stringify(id)}, but seal.key holds only ${held}; ` +
        "give the watcher the seal.pub that belongs to this seal.key",
    );
  }
}

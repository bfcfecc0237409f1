import { inspect } from "node:util";
import { hashOf } from "./hash.ts";

const REDACTED = "[redacted]";

/** Bytes that may hold a private key. They show in no log, error or JSON unless revealed by name. */
export class Confidential {
  readonly #bytes: Uint8Array;
  /** Lets a structural comparison tell two values apart. */
  readonly fingerprint: string;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.fingerprint = hashOf(bytes);
  }

  reveal(): Uint8Array {
    return this.#bytes;
  }

  toJSON(): string {
    return REDACTED;
  }

  toString(): string {
    return REDACTED;
  }

  [inspect.custom](): string {
    return REDACTED;
  }
}

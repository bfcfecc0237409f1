import { hash } from "node:crypto";
import stringify from "safe-stable-stringify";

const HASH_LENGTH = 16;

/** 64 bits of SHA-256, in hex. Short, since a reconnecting proxy lists one for every resource it holds. */
export const hashOf = (content: string | Uint8Array): string => hash("sha256", content).slice(0, HASH_LENGTH);

/** The same for equal values, whatever the order of their keys. */
export const hashOfValue = (value: object): string => hashOf(stringify(value) ?? "");

/** A hash of a set of (key, hash) pairs that ignores their order and costs one step per change. */
export class Digest {
  #sum = 0n;

  /** Records that a key's hash changed. Undefined stands for absent. */
  replace(key: string, before: string | undefined, after: string | undefined): void {
    for (const one of [before, after]) {
      if (one !== undefined) this.#sum ^= BigInt(`0x${hashOf(`${key} ${one}`)}`);
    }
  }

  toString(): string {
    return this.#sum.toString(16).padStart(HASH_LENGTH, "0");
  }
}

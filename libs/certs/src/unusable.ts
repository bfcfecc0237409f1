export type Entry = "tls.crt" | "tls.key" | "tls.ocsp-staple" | "ca.crt";

/** Why a pair cannot be served. The message never quotes the input, which may hold a key. */
export class Unusable extends Error {
  readonly entry: Entry;

  constructor(entry: Entry, message: string) {
    super(message);
    this.entry = entry;
  }
}

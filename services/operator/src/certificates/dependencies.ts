/** Which keys read which others, so that a change wakes only its readers. */
export class Dependencies {
  readonly #readers = new Map<string, Set<string>>();
  readonly #reads = new Map<string, Set<string>>();

  add(reader: string, read: string): void {
    this.#readers.set(read, (this.#readers.get(read) ?? new Set<string>()).add(reader));
    this.#reads.set(reader, (this.#reads.get(reader) ?? new Set<string>()).add(read));
  }

  forget(reader: string): void {
    for (const read of this.#reads.get(reader) ?? []) {
      const readers = this.#readers.get(read);
      readers?.delete(reader);
      if (readers?.size === 0) this.#readers.delete(read);
    }
    this.#reads.delete(reader);
  }

  readersOf(read: string): string[] {
    return [...(this.#readers.get(read) ?? [])];
  }
}

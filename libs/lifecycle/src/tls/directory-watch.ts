import { type FSWatcher, watch } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";

/** Watches the directories of some files, since a watch on a file ends when the file is replaced. */
export class DirectoryWatch {
  readonly #onEvent: () => void;
  readonly #watchers = new Map<string, FSWatcher>();

  constructor(onEvent: () => void) {
    this.#onEvent = onEvent;
  }

  /** Covers where the files are named and where their links lead now. What cannot be watched is left to polling. */
  async aimAt(files: readonly string[]): Promise<void> {
    const targets = await Promise.all(files.map((file) => realpath(file).catch(() => file)));
    const wanted = new Map<string, string>();
    for (const directory of new Set([...files, ...targets].map((file) => dirname(file)))) {
      const found = await stat(directory).catch(() => undefined);
      if (found) wanted.set(`${found.dev}:${found.ino}:${found.birthtimeMs}`, directory);
    }
    for (const identity of this.#watchers.keys()) if (!wanted.has(identity)) this.#drop(identity);
    for (const [identity, directory] of wanted)
      if (!this.#watchers.has(identity)) this.#add(identity, directory);
  }

  close(): void {
    for (const identity of this.#watchers.keys()) this.#drop(identity);
  }

  #add(identity: string, directory: string): void {
    try {
      const watcher = watch(directory, this.#onEvent).on("error", () => this.#drop(identity));
      this.#watchers.set(identity, watcher);
    } catch {
      // Out of inotify watches, or gone again. The next poll tries once more.
    }
  }

  #drop(identity: string): void {
    this.#watchers.get(identity)?.close();
    this.#watchers.delete(identity);
  }
}

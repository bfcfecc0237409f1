import { type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname } from "node:path";

/** Says promptly that something may have changed. It is allowed to miss things, since polling finds them. */
export class ChangeHints {
  readonly #root: string;
  readonly #onHint: () => void;
  #watchers = new Map<string, FSWatcher>();

  constructor(root: string, onHint: () => void) {
    this.#root = root;
    this.#onHint = onHint;
  }

  /** Watches these directories and no others, and the root's own name, which may be a symlink that is swapped. */
  watch(directories: Iterable<string>): void {
    const previous = this.#watchers;
    this.#watchers = new Map();
    for (const directory of directories) this.#keep(previous, directory);
    this.#keep(previous, dirname(this.#root), basename(this.#root));
    for (const [key, watcher] of previous) if (!this.#watchers.has(key)) watcher.close();
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher.close();
    this.#watchers.clear();
  }

  #keep(previous: ReadonlyMap<string, FSWatcher>, directory: string, onlyName?: string): void {
    try {
      // A watch follows the inode, so a directory that was replaced needs a new one.
      const { ino, birthtimeMs } = statSync(directory);
      const key = JSON.stringify([directory, ino, birthtimeMs, onlyName]);
      this.#watchers.set(key, previous.get(key) ?? this.#open(directory, onlyName));
    } catch {
      // It has just gone, or the system has no more watches to give.
    }
  }

  #open(directory: string, onlyName: string | undefined): FSWatcher {
    const watcher = watch(directory, (_, name) => {
      if (!onlyName || name === onlyName) this.#onHint();
    });
    // Something may have changed between the scan and the start of this watch.
    this.#onHint();
    return watcher.on("error", this.#onHint);
  }
}

import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../paths.ts";
import type { Mount } from "./jail.ts";

/** Stands in for a DNS server, in the containers that mount it. */
export class HostsFile {
  readonly mounts: Mount[];
  readonly #path: string;
  readonly #known = new Set<string>();

  constructor() {
    const dir = tempDir("hosts");
    this.#path = join(dir, "hosts");
    writeFileSync(this.#path, "127.0.0.1 localhost\n");
    writeFileSync(join(dir, "nsswitch.conf"), "hosts: files\n");
    this.mounts = ["hosts", "nsswitch.conf"].map((name) => ({ from: join(dir, name), to: `/etc/${name}` }));
    for (const { from } of this.mounts) chmodSync(from, 0o644);
  }

  /** Appends, so that no reader finds the file empty. */
  add(name: string, address: string): void {
    const line = `${address} ${name}\n`;
    if (!this.#known.has(line)) writeFileSync(this.#path, line, { flag: "a" });
    this.#known.add(line);
  }
}

import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../paths.ts";
import type { Mount } from "./jail.ts";

/** Stands in for a DNS server, in the containers that mount it. */
export class HostsFile {
  readonly mounts: Mount[];
  readonly #path: string;
  readonly #addresses = new Map([["localhost", "127.0.0.1"]]);

  constructor() {
    const dir = tempDir("hosts");
    this.#path = join(dir, "hosts");
    writeFileSync(this.#path, "127.0.0.1 localhost\n");
    writeFileSync(join(dir, "nsswitch.conf"), "hosts: files\n");
    this.mounts = ["hosts", "nsswitch.conf"].map((name) => ({ from: join(dir, name), to: `/etc/${name}` }));
    for (const { from } of this.mounts) chmodSync(from, 0o644);
  }

  /** Writes over the file, which never shrinks, so that no reader finds it empty. */
  set(name: string, address: string): void {
    if (this.#addresses.get(name) === address) return;
    this.#addresses.set(name, address);
    const lines = Array.from(this.#addresses, ([host, at]) => `${at.padEnd(15)} ${host}\n`);
    writeFileSync(this.#path, lines.join(""), { flag: "r+" });
  }
}

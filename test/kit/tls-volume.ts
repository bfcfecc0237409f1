import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removeDir, tempDir } from "./paths.ts";
import { type CertificateAuthority, type Leaf, pki } from "./pki.ts";

export interface TlsVolume {
  dir: string;
  /** What it holds now. */
  leaf: Leaf;
  /** Swaps in a new certificate, for the loopback address, and the CA that issued it. */
  rotate(options?: { authority?: CertificateAuthority; notAfter?: Date }): Promise<Leaf>;
}

const FILES = ["tls.crt", "tls.key", "ca.crt"] as const;

/** A TLS Secret as kubelet mounts it: each file is a link through `..data`, which is swapped in one step. */
export async function mountTls(first: CertificateAuthority = pki): Promise<TlsVolume> {
  const dir = tempDir("tls");
  let generation = 0;

  async function swapIn({ authority = first, notAfter }: Parameters<TlsVolume["rotate"]>[0] = {}) {
    const leaf = await authority.issue({ names: ["127.0.0.1"], notAfter });
    const contents = { "tls.crt": leaf.cert, "tls.key": leaf.key, "ca.crt": await authority.ca() };
    const next = `..${++generation}`;
    mkdirSync(join(dir, next));
    for (const file of FILES) writeFileSync(join(dir, next, file), contents[file]);
    symlinkSync(next, join(dir, "..data_tmp"));
    renameSync(join(dir, "..data_tmp"), join(dir, "..data"));
    removeDir(join(dir, `..${generation - 1}`));
    return leaf;
  }

  const volume: TlsVolume = {
    dir,
    leaf: await swapIn(),
    async rotate(options) {
      volume.leaf = await swapIn(options);
      return volume.leaf;
    },
  };
  for (const file of FILES) symlinkSync(join("..data", file), join(dir, file));
  return volume;
}

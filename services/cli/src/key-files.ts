import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createHubAuthority } from "@chancery/certs";
import { generateSealKeys } from "@chancery/seal";

export interface KeyPairFiles {
  readonly publicFile: string;
  readonly privateFile: string;
  generate(): Promise<{ publicKey: string; privateKey: string | Uint8Array }>;
}

export const SEAL_KEYS: KeyPairFiles = {
  publicFile: "seal.pub",
  privateFile: "seal.key",
  generate: generateSealKeys,
};

export const AUTHORITY_KEYS: KeyPairFiles = {
  publicFile: "ca.crt",
  privateFile: "ca.key",
  async generate() {
    const { certificate, key } = await createHubAuthority();
    return { publicKey: certificate, privateKey: key.reveal() };
  },
};

/** Writes a pair unless it is there, and says whether it did. A key is never replaced: what it sealed would be lost. */
export async function ensureKeyPair(directory: string, pair: KeyPairFiles): Promise<boolean> {
  const [publicPath, privatePath] = [join(directory, pair.publicFile), join(directory, pair.privateFile)];
  const [missing, ...alsoMissing] = [publicPath, privatePath].filter((path) => !existsSync(path));
  if (!missing) return false;
  if (alsoMissing.length === 0) {
    throw new Error(
      `${missing} is missing but its other half is there; restore it, or move the other half away`,
    );
  }
  const { publicKey, privateKey } = await pair.generate();
  await mkdir(directory, { recursive: true }).catch((cause) => {
    throw new Error(`cannot make the directory ${directory}; name another`, { cause });
  });
  await writeFile(privatePath, privateKey, { mode: 0o600, flag: "wx" });
  await writeFile(publicPath, publicKey, { flag: "wx" });
  return true;
}

import { createPublicKey } from "node:crypto";
import {
  type CryptoKey,
  calculateJwkThumbprint,
  exportPKCS8,
  exportSPKI,
  generateKeyPair,
  importPKCS8,
  importSPKI,
} from "jose";
import { KEY_AGREEMENT } from "./header.ts";

const HALVES = {
  public: { file: "seal.pub", other: "private", importPem: importSPKI },
  private: { file: "seal.key", other: "public", importPem: importPKCS8 },
} as const;

type Half = keyof typeof HALVES;

export interface SealKey {
  /** The RFC 7638 thumbprint, which both halves of a pair share. */
  readonly id: string;
  readonly key: CryptoKey;
}

/** The contents of seal.pub and seal.key. */
export async function generateSealKeys(): Promise<{ publicKey: string; privateKey: string }> {
  const pair = await generateKeyPair(KEY_AGREEMENT, { crv: "X25519", extractable: true });
  return {
    publicKey: `${await exportSPKI(pair.publicKey)}\n`,
    privateKey: `${await exportPKCS8(pair.privateKey)}\n`,
  };
}

export async function readKeys(text: string, half: Half): Promise<SealKey[]> {
  const { file, other, importPem } = HALVES[half];
  const cure = `use the ${file} that "chancery init" wrote`;
  const blocks = blocksIn(text, half);
  // A watcher must not hold the private half, even beside the public one.
  if ((half === "public" || blocks.length === 0) && blocksIn(text, other).length > 0) {
    throw new Error(`found a ${other} key where the ${half} one belongs; ${cure}`);
  }
  if (blocks.length === 0) throw new Error(`found no ${half} key in PEM form; ${cure}`);

  return Promise.all(
    blocks.map(async (pem) => {
      try {
        const key = await importPem(pem, KEY_AGREEMENT);
        return { id: await calculateJwkThumbprint(createPublicKey(pem)), key };
      } catch {
        throw new Error(`the ${half} key is damaged, or is not a sealing key; ${cure}`);
      }
    }),
  );
}

/** A block that was cut short is returned too, so that it is reported and not skipped. */
function blocksIn(text: string, half: Half): string[] {
  const label = `[A-Z ]*${half.toUpperCase()} KEY-----`;
  const blocks = text.match(new RegExp(`-----BEGIN ${label}[^-]*(-----END ${label})?`, "g")) ?? [];
  return blocks.map((block) => block.replace(/\s*\n\s*/g, "\n"));
}

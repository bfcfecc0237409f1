import { hash } from "node:crypto";
import { fieldsOf } from "./der.ts";

/** The SHA-256, in hex, of the SubjectPublicKeyInfo of a chain's first certificate. Every certificate of one key has the same. */
export function keyFingerprintOf(chain: string): string | undefined {
  const [, base64] = /-----BEGIN CERTIFICATE-----([^-]+)-/.exec(chain) ?? [];
  try {
    const info = base64 && fieldsOf(Buffer.from(base64, "base64")).keyInfo;
    return info ? hash("sha256", info.raw) : undefined;
  } catch {
    return undefined;
  }
}

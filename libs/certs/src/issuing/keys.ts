import { createPrivateKey, createPublicKey, generateKeyPair, type KeyObject, webcrypto } from "node:crypto";
import { promisify } from "node:util";
import { Confidential } from "@chancery/model";

const generate = promisify(generateKeyPair);
const ecdsa = (namedCurve: string) => () => generate("ec", { namedCurve });
const rsa = (modulusLength: number) => () => generate("rsa", { modulusLength });

/** Named as `checkKeyPair` reports them. */
const GENERATORS = {
  "ECDSA P-256": ecdsa("P-256"),
  "ECDSA P-384": ecdsa("P-384"),
  "RSA 2048": rsa(2048),
  "RSA 3072": rsa(3072),
  "RSA 4096": rsa(4096),
};

export type KeyType = keyof typeof GENERATORS;

const ECDSA_BY_CURVE: Record<string, { namedCurve: string; hash: string }> = {
  prime256v1: { namedCurve: "P-256", hash: "SHA-256" },
  secp384r1: { namedCurve: "P-384", hash: "SHA-384" },
};

/** PKCS#8 PEM. */
export async function generateKey(type: KeyType = "ECDSA P-256"): Promise<Confidential> {
  const { privateKey } = await GENERATORS[type]();
  return new Confidential(Buffer.from(privateKey.export({ type: "pkcs8", format: "pem" })));
}

export const publicKeyOf = (key: Confidential): KeyObject => createPublicKey(Buffer.from(key.reveal()));

export const spkiOf = (publicKey: KeyObject) =>
  new Uint8Array(publicKey.export({ type: "spki", format: "der" }));

/** A key as the X.509 library takes it. */
export async function signerOf(key: Confidential) {
  const parsed = createPrivateKey(Buffer.from(key.reveal()));
  const ecdsaParameters = ECDSA_BY_CURVE[parsed.asymmetricKeyDetails?.namedCurve ?? ""];
  const algorithm = ecdsaParameters
    ? { name: "ECDSA", ...ecdsaParameters }
    : { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
  const pkcs8 = parsed.export({ type: "pkcs8", format: "der" });
  const [privateKey, publicKey] = await Promise.all([
    webcrypto.subtle.importKey("pkcs8", pkcs8, algorithm, false, ["sign"]),
    webcrypto.subtle.importKey("spki", spkiOf(createPublicKey(parsed)), algorithm, true, ["verify"]),
  ]);
  return { keys: { privateKey, publicKey }, signingAlgorithm: algorithm };
}

/** Whether we would have made such a key ourselves. */
export function isStrongEnough({ asymmetricKeyType, asymmetricKeyDetails = {} }: KeyObject): boolean {
  const { namedCurve = "", modulusLength = 0 } = asymmetricKeyDetails;
  return asymmetricKeyType === "rsa"
    ? modulusLength >= 2048 && modulusLength <= 4096
    : namedCurve in ECDSA_BY_CURVE;
}

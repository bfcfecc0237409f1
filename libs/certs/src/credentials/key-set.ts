import { createPublicKey, type JsonWebKey } from "node:crypto";
import { UnusableCredential } from "./unusable.ts";

/** What Envoy can verify, by a key's curve or else its type. */
const ALGORITHMS = new Map([
  ["RSA", ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"]],
  ["P-256", ["ES256"]],
  ["P-384", ["ES384"]],
  ["P-521", ["ES512"]],
  ["Ed25519", ["EdDSA"]],
  ["oct", ["HS256", "HS384", "HS512"]],
]);

/** RFC 7518's minimums. */
const SHORTEST = { sharedBytes: 32, rsaBits: 2048 };

/** A key set as Envoy takes it: only the keys that sign, and none of their private halves. */
export function normalKeySet(text: string): string {
  const keys = keysIn(text).flatMap((key, index) => {
    if (key?.use === "enc") return [];
    const normal = normalKey(key ?? {});
    if (typeof normal === "string") throw new UnusableCredential(`keys[${index}] ${normal}`);
    return normal;
  });
  if (keys.length === 0) throw new UnusableCredential("has no key for signatures; add one");
  return JSON.stringify({ keys });
}

function keysIn(text: string): (JsonWebKey | null)[] {
  try {
    const { keys } = JSON.parse(text);
    if (Array.isArray(keys)) return keys;
  } catch {
    // The parser's own words would quote the text.
  }
  throw new UnusableCredential('is not a JSON Web Key Set; write it as {"keys": [...]}');
}

/** The key, or what is wrong with it. */
function normalKey(written: JsonWebKey): JsonWebKey | string {
  const key = written.kty === "oct" ? sharedKey(written) : publicKey(written);
  if (typeof key === "string") return key;
  const algorithms = ALGORITHMS.get(key.crv ?? key.kty ?? "");
  if (!algorithms) return "is on a curve that Envoy lacks; use P-256, P-384, P-521 or Ed25519";
  const { alg, kid } = written;
  const isAlgFit = alg === undefined ? key.kty !== "oct" : algorithms.some((one) => one === alg);
  if (!isAlgFit) return `needs an alg that fits it; write one of ${algorithms.join(", ")}`;
  if (kid !== undefined && !(typeof kid === "string" && /^[ -~]*$/.test(kid)))
    return "has a kid that is not text; write it in printable ASCII";
  return { ...key, alg, kid };
}

function sharedKey({ k }: JsonWebKey): JsonWebKey | string {
  const bytes = Buffer.from(typeof k === "string" ? k : "", "base64url");
  return bytes.length < SHORTEST.sharedBytes
    ? `is short enough to be guessed; give k at least ${SHORTEST.sharedBytes} random bytes, in base64url`
    : { kty: "oct", k: bytes.toString("base64url") };
}

function publicKey(written: JsonWebKey): JsonWebKey | string {
  try {
    const key = createPublicKey({ key: written, format: "jwk" });
    const { modulusLength = SHORTEST.rsaBits, publicExponent = 65537n } = key.asymmetricKeyDetails ?? {};
    return modulusLength < SHORTEST.rsaBits || modulusLength > 8192 || publicExponent !== 65537n
      ? `is a weak or unusual RSA key; use ${SHORTEST.rsaBits} to 8192 bits, and the exponent 65537`
      : key.export({ format: "jwk" });
  } catch {
    return "is not an RSA, EC, OKP or oct key; export it again as a JWK";
  }
}

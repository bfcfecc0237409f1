import {
  createECDH,
  createPrivateKey,
  type JsonWebKey,
  type KeyObject,
  type X509Certificate,
} from "node:crypto";
import { bestKey } from "./chain.ts";
import { childrenOf, elementsOf } from "./der.ts";
import { type PemBlock, readPem } from "./pem.ts";
import { Unusable } from "./unusable.ts";
import { usualP256In } from "./usual-p256.ts";

const ENCODINGS = new Map<string, "pkcs8" | "pkcs1" | "sec1">([
  ["PRIVATE KEY", "pkcs8"],
  ["RSA PRIVATE KEY", "pkcs1"],
  ["EC PRIVATE KEY", "sec1"],
]);

const CURVES = new Map([
  ["prime256v1", "P-256"],
  ["secp384r1", "P-384"],
  ["secp521r1", "P-521"],
]);

const MIN_RSA_BITS = 2048;
const MAX_RSA_BITS = 8192;
/** BoringSSL's limit. */
const MAX_RSA_EXPONENT = 2n ** 33n - 1n;
const MAX_KEYS = 8;
const CURE = `use RSA of ${MIN_RSA_BITS} to ${MAX_RSA_BITS} bits, or ECDSA on P-256, P-384 or P-521`;

const refuse = (message: string) => new Unusable("tls.key", message);
const damaged = () => refuse("the key is damaged or cut short; copy it again");

/** Of several keys, gives the one that belongs to the best of the certificates. */
export function readAnyKey(bytes: Uint8Array | undefined, certificates: readonly X509Certificate[]) {
  const blocks = readPem("tls.key", bytes).filter(({ label }) => label.endsWith("PRIVATE KEY"));
  if (blocks.length > MAX_KEYS) throw refuse(`holds ${blocks.length} keys; keep only the certificate's`);
  const keys = blocks.map(parse);
  const key = bestKey(keys, certificates) ?? keys[0];
  if (!key) throw refuse('holds no "PRIVATE KEY" block; add the key of the certificate');
  return key;
}

/** Gives a supported key, which exports to the same bytes however it was written, and its type, such as "RSA 2048". */
export function readPrivateKey(
  bytes: Uint8Array | undefined,
  certificates: readonly X509Certificate[],
): { key: KeyObject; keyType: string } {
  const written = readAnyKey(bytes, certificates);
  const keyType = typeOf(written);
  const key = rebuild(written);
  if (key) return { key, keyType };
  throw hasExtraPrimes(written)
    ? refuse("the RSA key has more than two primes; make one with two")
    : damaged();
}

/** PKCS#1 marks such a key by its version. */
function hasExtraPrimes(key: KeyObject): boolean {
  if (key.asymmetricKeyType !== "rsa") return false;
  const [version] = childrenOf(elementsOf(key.export({ type: "pkcs1", format: "der" }))[0]);
  return version?.content[0] === 1;
}

/** OpenSSL loads a key whose numbers contradict one another, as after a mistyped character. Envoy does not. */
function rebuild(written: KeyObject): KeyObject | undefined {
  try {
    const numbers = written.export({ format: "jwk" });
    const curve = written.asymmetricKeyDetails?.namedCurve;
    const sound = curve ? isSoundEc(numbers, curve) : isSoundRsa(numbers);
    return sound ? createPrivateKey({ key: numbers, format: "jwk" }) : undefined;
  } catch {
    return undefined;
  }
}

function parse(block: PemBlock): KeyObject {
  if (block.encrypted) throw refuse('the key is encrypted; remove its passphrase with "openssl pkey"');
  const type = ENCODINGS.get(block.label);
  if (!type) throw refuse(`the key is not in PKCS#8, PKCS#1 or SEC1 form; ${CURE}`);
  try {
    const numbers = usualP256In(block.der, type);
    return createPrivateKey(
      numbers ? { key: numbers, format: "jwk" } : { key: block.der ?? "", format: "der", type },
    );
  } catch {
    throw damaged();
  }
}

/** Ed25519 is left out: Envoy loads it, but browsers cannot shake hands with it. */
function typeOf({ asymmetricKeyType: algorithm, asymmetricKeyDetails: details }: KeyObject): string {
  const { modulusLength: bits = 0, publicExponent = 0n, namedCurve = "" } = details ?? {};
  if (algorithm === "rsa") {
    if (bits < MIN_RSA_BITS) throw refuse(`an RSA key of ${bits} bits is too weak; ${CURE}`);
    if (bits > MAX_RSA_BITS) throw refuse(`an RSA key of ${bits} bits is too large; ${CURE}`);
    if (publicExponent > MAX_RSA_EXPONENT)
      throw refuse("the RSA key's public exponent is too large; use 65537");
    return `RSA ${bits}`;
  }
  const curve = CURVES.get(namedCurve);
  if (!curve) throw refuse(`${namedCurve || algorithm} keys are not supported; ${CURE}`);
  return `ECDSA ${curve}`;
}

const bytesOf = (number = "") => Buffer.from(number, "base64url");
const integerOf = (number?: string) => BigInt(`0x0${bytesOf(number).toString("hex")}`);

function isSoundRsa({ n, e, d, p, q, dp, dq, qi }: JsonWebKey): boolean {
  const fits = (prime: bigint, exponent: bigint) =>
    prime > 1n && integerOf(d) % (prime - 1n) === exponent && (exponent * integerOf(e)) % (prime - 1n) === 1n;
  return (
    integerOf(p) * integerOf(q) === integerOf(n) &&
    fits(integerOf(p), integerOf(dp)) &&
    fits(integerOf(q), integerOf(dq)) &&
    (integerOf(qi) * integerOf(q)) % integerOf(p) === 1n
  );
}

function isSoundEc({ d, x, y }: JsonWebKey, curve: string): boolean {
  const derived = createECDH(curve);
  derived.setPrivateKey(bytesOf(d));
  const coordinates = derived.getPublicKey().subarray(1);
  return coordinates.equals(Buffer.concat([bytesOf(x), bytesOf(y)]));
}

// Finding primes of these sizes takes up to minutes, so the keys are made from known ones. They protect nothing.
import { createPrivateKey, createPublicKey, type KeyPairKeyObjectResult } from "node:crypto";

/** How far below a power of two each prime is. */
const OFFSETS = { 4096: [1557n, 2543n], 8192: [2549n, 8067n] } as const;
const E = 65537n;

function inverse(value: bigint, modulus: bigint): bigint {
  let [rest, nextRest, factor, nextFactor] = [modulus, value, 0n, 1n];
  while (nextRest > 0n) {
    const times = rest / nextRest;
    [rest, nextRest] = [nextRest, rest - times * nextRest];
    [factor, nextFactor] = [nextFactor, factor - times * nextFactor];
  }
  return (factor + modulus) % modulus;
}

const encoded = (number: bigint) =>
  Buffer.from(number.toString(16).replace(/^(?=.(..)*$)/, "0"), "hex").toString("base64url");

export function largeRsa(bits: keyof typeof OFFSETS): KeyPairKeyObjectResult {
  const [top, [first, second]] = [1n << BigInt(bits / 2), OFFSETS[bits]];
  const [p, q] = [top - first, top - second];
  const d = inverse(E, (p - 1n) * (q - 1n));
  const numbers = { n: p * q, e: E, d, p, q, dp: d % (p - 1n), dq: d % (q - 1n), qi: inverse(q, p) };
  const fields = Object.entries(numbers).map(([name, number]) => [name, encoded(number)]);
  const privateKey = createPrivateKey({ key: { kty: "RSA", ...Object.fromEntries(fields) }, format: "jwk" });
  return { privateKey, publicKey: createPublicKey(privateKey) };
}

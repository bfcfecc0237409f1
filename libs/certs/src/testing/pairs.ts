import "reflect-metadata";
import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyPairKeyObjectResult,
  webcrypto,
} from "node:crypto";
import * as x509 from "@peculiar/x509";
import { checkKeyPair } from "../index.ts";
import { largeRsa } from "./large-rsa.ts";

export interface Pair {
  cert: string;
  key: string;
}

const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const signer = await webcrypto.subtle.generateKey(SIGNING, false, ["sign", "verify"]);

export const ec = (namedCurve = "P-256") => generateKeyPairSync("ec", { namedCurve });
export const rsa = (modulusLength = 2048) => generateKeyPairSync("rsa", { modulusLength });

type Options = Partial<Pick<x509.X509CertificateCreateWithKeyParams, "subject" | "issuer" | "extensions">> & {
  serialNumber?: string;
};

/** A certificate of any shape. Its signature proves nothing, and neither the check nor Envoy looks at it. */
export async function pairOf(keys: KeyPairKeyObjectResult = ec(), options: Options = {}): Promise<Pair> {
  const certificate = await x509.X509CertificateGenerator.create({
    subject: "CN=shop.test",
    issuer: "CN=intermediate",
    notBefore: new Date("2020-01-02T03:04:05Z"),
    notAfter: new Date("2021-01-02T03:04:05Z"),
    publicKey: new x509.PublicKey(keys.publicKey.export({ type: "spki", format: "der" })),
    signingKey: signer.privateKey,
    signingAlgorithm: SIGNING,
    ...options,
  });
  const key = keys.privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  return { cert: `${certificate.toString("pem")}\n`, key };
}

export const check = ({ cert, key }: { cert?: string | Buffer; key?: string | Buffer }) =>
  checkKeyPair({
    certificate: cert === undefined ? undefined : Buffer.from(cert),
    key: key === undefined ? undefined : Buffer.from(key),
  });

export function accepted(pair: Pair) {
  const result = check(pair);
  if (!result.ok) throw new Error(`${result.entry}: ${result.message}`);
  const { warnings: _, reachesRoot: __, ...served } = result.certificate;
  return { ...served, key: Buffer.from(result.key.reveal()).toString() };
}

export const named = (...names: string[]) =>
  new x509.SubjectAlternativeNameExtension(names.map((value) => ({ type: "dns", value })));

const usage = (flags: x509.KeyUsageFlags) => ({ extensions: [new x509.KeyUsagesExtension(flags, true)] });
const mustStaple = new x509.Extension("1.3.6.1.5.5.7.1.24", false, Buffer.from("3003020105", "hex"));

/** Changes one character on a line of the key's base64. */
function mistyped({ cert, key }: Pair, line: number): Pair {
  const lines = key.split("\n");
  const retyped = lines[line]?.replace(/(?<=^.{56})./, (character) => (character === "A" ? "B" : "A")) ?? "";
  return { cert, key: lines.with(line, retyped).join("\n") };
}

function explicitCurve() {
  return generateKeyPairSync("ec", { namedCurve: "P-256", paramEncoding: "explicit" });
}

/** Swapping the two exponents gives a sound key, whose public exponent is as long as its modulus. */
function hugeExponent({ privateKey }: KeyPairKeyObjectResult): KeyPairKeyObjectResult {
  const { e, d, ...numbers } = privateKey.export({ format: "jwk" });
  const swapped = createPrivateKey({ key: { ...numbers, e: d, d: e, dp: e, dq: e }, format: "jwk" });
  return { privateKey: swapped, publicKey: createPublicKey(swapped) };
}

/** Replaces the first occurrence of some bytes, given as hex, within the certificate. */
export function altered({ cert, key }: Pair, from: string, to: string): Pair {
  const der = Buffer.from(new x509.X509Certificate(cert).rawData);
  der.write(to, der.indexOf(from, 0, "hex"), "hex");
  return { cert: `${x509.PemConverter.encode(der, "CERTIFICATE")}\n`, key };
}

const DAMAGED = "tls.crt: certificate 1 of 1 is damaged";
const good = await pairOf();
const rsaKeys = rsa();

export const SERVABLE: [name: string, pair: Pair, keyType: string][] = [
  ["RSA 2048", await pairOf(rsaKeys), "RSA 2048"],
  ["RSA 3072", await pairOf(rsa(3072)), "RSA 3072"],
  ["RSA 4096", await pairOf(largeRsa(4096)), "RSA 4096"],
  ["RSA 8192", await pairOf(largeRsa(8192)), "RSA 8192"],
  ["P-256", good, "ECDSA P-256"],
  ["P-384", await pairOf(ec("P-384")), "ECDSA P-384"],
  ["P-521", await pairOf(ec("P-521")), "ECDSA P-521"],
  ["an empty subject", await pairOf(ec(), { subject: [], extensions: [named("shop.test")] }), "ECDSA P-256"],
  ["RSA for encipherment only", await pairOf(rsaKeys, usage(x509.KeyUsageFlags.keyEncipherment)), "RSA 2048"],
];

export const REJECTED_BY_ENVOY: [name: string, pair: Pair, refusal: string][] = [
  ["another certificate's key", { ...good, key: (await pairOf()).key }, "tls.key: does not match"],
  ["RSA 1024", await pairOf(rsa(1024)), "tls.key: an RSA key of 1024 bits is too weak"],
  [
    "a huge RSA exponent",
    await pairOf(hugeExponent(rsaKeys)),
    "tls.key: the RSA key's public exponent is too large",
  ],
  ["a version that does not exist", altered(good, "a003020102", "a003020103"), DAMAGED],
  ["a name that is BER", altered(good, "30173115", "30171115"), DAMAGED],
  [
    "a key usage of the wrong type",
    altered(await pairOf(ec(), usage(x509.KeyUsageFlags.digitalSignature)), "03020780", "02020780"),
    DAMAGED,
  ],
  [
    "a key usage with stray bits",
    altered(await pairOf(ec(), usage(x509.KeyUsageFlags.digitalSignature)), "03020780", "03020781"),
    "tls.crt: the certificate's key usage is malformed",
  ],
  ["Ed448", await pairOf(generateKeyPairSync("ed448")), "tls.key: ed448 keys are not supported"],
  ["P-224", await pairOf(ec("P-224")), "tls.key: secp224r1 keys are not supported"],
  ["secp256k1", await pairOf(ec("secp256k1")), "tls.key: secp256k1 keys are not supported"],
  ["RSA-PSS", await pairOf(generateKeyPairSync("rsa-pss", { modulusLength: 2048 })), "tls.key: rsa-pss keys"],
  ["a mistyped ECDSA key", mistyped(good, 1), "tls.key: the key is damaged"],
  ["a mistyped RSA key", mistyped(await pairOf(rsaKeys), 9), "tls.key: the key is damaged"],
  [
    "explicit curve parameters",
    await pairOf(explicitCurve()),
    "tls.crt: the certificate spells out its curve",
  ],
  ["no name", await pairOf(ec(), { subject: "DC=test" }), "tls.crt: the certificate names no host"],
  [
    "an empty common name",
    await pairOf(ec(), { subject: [{ CN: [""] }], extensions: [named("shop.test")] }),
    "tls.crt: the certificate's common name is empty",
  ],
  [
    "must-staple",
    await pairOf(ec(), { extensions: [mustStaple] }),
    "tls.ocsp-staple: is missing, and the certificate is marked must-staple",
  ],
  [
    "ECDSA for key agreement only",
    await pairOf(ec(), usage(x509.KeyUsageFlags.keyAgreement)),
    "tls.crt: the certificate's key usage lacks digitalSignature",
  ],
  [
    "an intermediate that lost a line",
    { ...good, cert: good.cert + good.cert.split("\n").toSpliced(2, 1).join("\n") },
    "tls.crt: certificate 2 of 2 is damaged",
  ],
];

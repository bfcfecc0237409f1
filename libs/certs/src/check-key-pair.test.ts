import "reflect-metadata";
import { createPrivateKey, generateKeyPairSync } from "node:crypto";
import { BasicConstraintsExtension, ExtendedKeyUsage, ExtendedKeyUsageExtension } from "@peculiar/x509";
import { describe, expect, test } from "vitest";
import { pki } from "../../../test/kit/pki.ts";
import { createAuthority, issueLeaf, issueSelfSigned } from "./index.ts";
import {
  accepted,
  altered,
  check,
  ec,
  named,
  type Pair,
  pairOf,
  REJECTED_BY_ENVOY,
  rsa,
  SERVABLE,
} from "./testing/pairs.ts";

const keys = ec();
const leaf = await pairOf(keys, { serialNumber: "0A1B", extensions: [named("shop.test", "*.shop.test")] });
const intermediate = await pairOf(ec(), { subject: "CN=intermediate", issuer: "CN=root" });
const root = await pairOf(ec(), { subject: "CN=root", issuer: "CN=root" });
const cert = leaf.cert + intermediate.cert + root.cert;
const { key } = leaf;
const strangers = await Promise.all(Array.from({ length: 16 }, () => pairOf()));
const predecessor = await pairOf(keys, { notAfter: new Date("2020-06-01") });
const rekeyed = await pairOf(ec(), { notAfter: new Date("2020-06-01") });

const rewrite = (pem: string, type: "sec1" | "pkcs1" | "pkcs8", passphrase?: string) =>
  createPrivateKey(pem)
    .export({ type, format: "pem", ...(passphrase && { passphrase, cipher: "aes-256-cbc" }) })
    .toString();

function refusalOf(pair: Parameters<typeof check>[0]): string {
  const result = check(pair);
  return result.ok ? "accepted" : `${result.entry}: ${result.message}`;
}

test("describes the leaf, and accepts it although it has expired", () => {
  expect(accepted({ cert, key })).toEqual({
    chain: cert,
    key,
    serial: "0a1b",
    names: ["shop.test", "*.shop.test"],
    keyType: "ECDSA P-256",
    notBefore: "2020-01-02T03:04:05.000Z",
    notAfter: "2021-01-02T03:04:05.000Z",
  });
});

test("gives the common name when there is no other", async () => {
  expect(accepted(await pairOf(ec(), { subject: "O=Shop, CN=old.test, C=NL" })).names).toEqual(["old.test"]);
});

test.each(SERVABLE)("accepts %s", (_, pair, keyType) => {
  expect(accepted(pair).keyType).toBe(keyType);
});

describe("gives the same bytes for", () => {
  const both = (edit: (pem: string) => string): Pair => ({ cert: edit(cert), key: edit(key) });
  const parameters = "-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n";

  test.each<[string, Partial<Pair>]>([
    ["a SEC1 key after EC PARAMETERS", { cert, key: parameters + rewrite(key, "sec1") }],
    ["trailing blank lines", both((pem) => `${pem}\n\n `)],
    ["no final newline", both((pem) => pem.trimEnd())],
    ["files joined with no newline", both((pem) => pem.replaceAll("-\n-", "--"))],
    [
      "bag attributes",
      both((pem) => pem.replaceAll("-----BEGIN", "Bag Attributes\n  id: 01\n# é\n-----BEGIN")),
    ],
    ["a byte order mark", both((pem) => `\uFEFF${pem}`)],
    ["CRLF", both((pem) => pem.replaceAll("\n", "\r\n"))],
    ["mixed line endings", both((pem) => pem.replaceAll("-\n", "-\r\n"))],
    ["indentation", both((pem) => pem.replace(/^/gm, "    "))],
    ["lines folded into one", both((pem) => pem.replaceAll("\n", " "))],
    ["newlines spelt out", both((pem) => pem.replaceAll("\n", "\\n"))],
    ["the root first", { cert: root.cert + intermediate.cert + leaf.cert, key }],
    ["repeated certificates", { cert: leaf.cert + cert + intermediate.cert, key }],
    ["CR alone", both((pem) => pem.replaceAll("\n", "\r"))],
    ["everything in tls.crt, and no tls.key", { cert: key + cert }],
    ["everything in tls.crt, and a blank tls.key", { cert: cert + key, key: "\uFEFF\r\n" }],
    ["everything in tls.key, and no tls.crt", { key: cert + key }],
    ["everything in tls.key, and an empty tls.crt", { cert: "", key: key + cert }],
    ["an old key before the right one", { cert, key: strangers[0].key + key }],
    ["the key's previous certificate first", { cert: predecessor.cert + cert, key }],
    ["the key's previous certificate last", { cert: cert + predecessor.cert, key }],
    ["the previous pair first", { cert: rekeyed.cert + cert, key: rekeyed.key + key }],
    ["the previous pair last", { cert: cert + rekeyed.cert, key: key + rekeyed.key }],
    ["one file with everything, given twice", { cert: key + cert, key: cert + key }],
  ])("%s", (_, pair) => {
    expect(accepted(pair)).toEqual(accepted({ cert, key }));
  });

  test("a PKCS#1 key", async () => {
    const pair = await pairOf(rsa());
    expect(accepted({ ...pair, key: rewrite(pair.key, "pkcs1") })).toEqual(accepted(pair));
  });
});

describe("refuses", () => {
  const ed25519 = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });

  test.each<[string, Parameters<typeof check>[0], string]>([
    ...REJECTED_BY_ENVOY,
    ["no certificate", { key }, "tls.crt: is missing"],
    ["an empty certificate", { cert: "\n", key }, "tls.crt: is empty"],
    [
      "a trust bundle",
      { cert: cert + strangers.map((pair) => pair.cert).join(""), key },
      "19 certificates, over the limit of 16",
    ],
    ["a heap of keys", { cert, key: strangers.map((pair) => pair.key).join("") }, "tls.key: holds 16 keys"],
    ["no key", { cert }, "tls.key: is missing"],
    ["swapped entries", { cert: key, key: cert }, "swapped"],
    ["a certificate as the key", { cert, key: cert }, 'tls.key: holds no "PRIVATE KEY" block'],
    ["a signing request", { cert: leaf.cert.replaceAll("ATE-", "ATE REQUEST-"), key }, "signing request"],
    ["UTF-16", { cert: Buffer.from(`\uFEFF${cert}`, "utf16le"), key }, "tls.crt: is UTF-16"],
    ["base64 of PEM", { cert, key: btoa(key) }, "tls.key: is base64-encoded once too often"],
    [
      "DER",
      { cert, key: createPrivateKey(key).export({ type: "pkcs8", format: "der" }) },
      "tls.key: is binary",
    ],
    ["other text", { cert: '{"auths":{}}', key }, "tls.crt: is not PEM"],
    ["an encrypted PKCS#8 key", { cert, key: rewrite(key, "pkcs8", "secret") }, "key is encrypted"],
    ["an encrypted legacy key", { cert, key: rewrite(key, "sec1", "secret") }, "key is encrypted"],
    ["Ed25519", { cert, key: ed25519 }, "tls.key: ed25519 keys are not supported"],
    ["a chain that is cut short", { cert: cert.slice(0, -100), key }, "certificate 3 of 3 is damaged"],
    ["a chain cut within a marker", { cert: `${leaf.cert}-----BEGIN CERT`, key }, "damaged"],
    [
      "a block with no start",
      { cert: leaf.cert + root.cert.slice(50), key },
      "certificate 2 of 2 is damaged",
    ],
    ["a key that is cut short", { cert, key: key.slice(0, 100) }, "tls.key: the key is damaged"],
  ])("%s", (_, pair, refusal) => {
    expect(refusalOf(pair)).toContain(refusal);
  });
});

test("refuses a leaf that was changed after it was signed, if its issuer is there to tell", async () => {
  const authority = await createAuthority({ name: "CA", lifetimeDays: 1 });
  const issued = await issueLeaf(authority, { names: ["shop.test"], lifetimeDays: 1 });
  const sound = { cert: issued.certificate, key: Buffer.from(issued.key.reveal()).toString() };
  const changed = altered(sound, Buffer.from("shop").toString("hex"), Buffer.from("ship").toString("hex"));
  const withIssuer = (pair: Pair) => refusalOf({ ...pair, cert: pair.cert + authority.certificate });
  expect([withIssuer(sound), refusalOf(changed)]).toEqual(["accepted", "accepted"]);
  expect(withIssuer(changed)).toContain('tls.crt: the signature on "ship.test" does not hold');
});

test("never takes a CA's key for that of the certificate which it issued", async () => {
  const issuer = pki.intermediate("Issuing");
  const issued = await issuer.issue({ names: ["shop.test"] });
  const chain = issued.cert + (await issuer.ca());
  const caKey = (await issuer.key()).export({ type: "pkcs8", format: "pem" });
  expect(refusalOf({ cert: chain, key: caKey })).toContain('tls.key: is the key of the CA "Issuing"');
  expect(accepted({ cert: chain, key: caKey + issued.key }).key).toBe(issued.key);
});

test("of two copies of an intermediate, the one that lasts longer follows the leaf, and counts", async () => {
  const extensions = [new BasicConstraintsExtension(true)];
  const copy = (end: string) =>
    pairOf(ec(), { subject: "CN=intermediate", issuer: "CN=root", notAfter: new Date(end), extensions });
  const ends = ["2020-03-01", "2020-04-01", "2020-05-01", "2020-06-01", "2020-07-01"];
  const copies = (await Promise.all(ends.map(copy))).map((pair) => pair.cert);
  expect(accepted({ cert: leaf.cert + copies.join(""), key })).toMatchObject({
    chain: leaf.cert + copies.toReversed().join(""),
    issuerNotAfter: "2020-07-01T00:00:00.000Z",
  });
});

test("a self-signed certificate is served alone", async () => {
  const own = await issueSelfSigned({ names: ["shop.test"], lifetimeDays: 1 });
  const pair = { cert: own.certificate, key: Buffer.from(own.key.reveal()).toString() };
  expect(accepted({ ...pair, cert: pair.cert + (await pki.ca()) })).toEqual(accepted(pair));
});

test("warns of what Envoy serves and clients refuse", async () => {
  const usedFor = (...usages) =>
    pairOf(ec(), { extensions: [named("shop.test"), new ExtendedKeyUsageExtension(usages)] });
  const { clientAuth, serverAuth } = ExtendedKeyUsage;
  const pairs = [await usedFor(clientAuth, serverAuth), await usedFor(clientAuth), await pairOf()];
  const certificates = pairs.map((pair) => check(pair).certificate);
  expect(certificates.map(({ notForServers, warnings }) => [notForServers, warnings.slice(1)])).toEqual([
    [undefined, []],
    [true, [expect.stringContaining("lacks serverAuth")]],
    [undefined, [expect.stringContaining("only a common name")]],
  ]);
});

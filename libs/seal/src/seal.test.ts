import { generateKeyPairSync } from "node:crypto";
import { Confidential } from "@chancery/model";
import { CompactEncrypt, decodeProtectedHeader, importSPKI } from "jose";
import { expect, test } from "vitest";
import { generateSealKeys, Sealer, Unsealer } from "./index.ts";

const binding = { cluster: "east", namespace: "shop", name: "tls" };
const plain = new Confidential(Buffer.from("the private key"));
const keys = await generateSealKeys();
const otherKeys = await generateSealKeys();

const seal = async (publicKey: string) => (await Sealer.fromPem(publicKey)).seal(plain, binding);
const open = async (privateKey: string, jwe: string) => (await Unsealer.fromPem(privateKey)).open(jwe);

test("opens what was sealed, and says for which Secret", async () => {
  const { jwe, keyId } = await seal(keys.publicKey);
  const opened = await open(keys.privateKey, jwe);
  expect(opened.binding).toEqual(binding);
  expect(Buffer.from(opened.plain.reveal()).toString()).toBe("the private key");
  expect(decodeProtectedHeader(jwe)).toMatchObject({ alg: "ECDH-ES", enc: "A256GCM", kid: keyId, format: 1 });
});

test("picks among several private keys", async () => {
  for (const { publicKey } of [keys, otherKeys]) {
    const { jwe } = await seal(publicKey);
    expect((await open(keys.privateKey + otherKeys.privateKey, jwe)).binding).toEqual(binding);
  }
});

test("names the key that it lacks", async () => {
  const { jwe, keyId } = await seal(otherKeys.publicKey);
  await expect(open(keys.privateKey, jwe)).rejects.toThrow(`sealed to the key "${keyId}"`);
});

test("refuses a key that was relabelled for another Secret, and junk", async () => {
  const { jwe } = await seal(keys.publicKey);
  const header = Buffer.from(JSON.stringify({ ...decodeProtectedHeader(jwe), cluster: "west" }));
  for (const altered of [jwe.replace(/^[^.]*/, header.toString("base64url")), jwe.slice(0, -4), "junk"]) {
    await expect(open(keys.privateKey, altered)).rejects.toThrow("damaged or was altered");
  }
});

test("refuses a later format", async () => {
  const { keyId } = await Sealer.fromPem(keys.publicKey);
  const jwe = await new CompactEncrypt(plain.reveal())
    .setProtectedHeader({ alg: "ECDH-ES", enc: "A256GCM", kid: keyId, format: 2, ...binding })
    .encrypt(await importSPKI(keys.publicKey, "ECDH-ES"));
  await expect(open(keys.privateKey, jwe)).rejects.toThrow("upgrade the edges");
});

test("reads key files as Windows saves them", async () => {
  const resaved = (pem: string) => `\uFEFF${pem.replaceAll("\n", "\r\n")}\r\n`;
  const { jwe } = await seal(resaved(keys.publicKey));
  expect((await open(resaved(keys.privateKey), jwe)).binding).toEqual(binding);
});

const signingKey = generateKeyPairSync("ed25519").publicKey.export({ type: "spki", format: "pem" });

test.each([
  ["a private key", keys.privateKey, "found a private key where the public one belongs; use the seal.pub"],
  ["both halves", keys.publicKey + keys.privateKey, "found a private key"],
  ["two keys", keys.publicKey + otherKeys.publicKey, "several public keys"],
  ["a signing key", signingKey.toString(), "not a sealing key"],
  ["junk", "hello", "found no public key"],
])("a sealer refuses %s", async (_, text, message) => {
  await expect(Sealer.fromPem(text)).rejects.toThrow(message);
});

test.each([
  ["a public key", keys.publicKey, "found a public key where the private one belongs; use the seal.key"],
  ["a second key that is cut short", keys.privateKey + otherKeys.privateKey.slice(0, 60), "damaged"],
  ["an empty file", "", "found no private key"],
])("an unsealer refuses %s", async (_, text, message) => {
  await expect(Unsealer.fromPem(text)).rejects.toThrow(message);
});

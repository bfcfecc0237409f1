import { generateKeyPairSync } from "node:crypto";
import { Confidential, type CredentialEntry } from "@chancery/model";
import { expect, test } from "vitest";
import { checkCredential } from "./check-credential.ts";

const SHA = `{SHA}${"a".repeat(27)}=`;
const jwk = { format: "jwk" } as const;
const onCurve = (namedCurve: string) => generateKeyPairSync("ec", { namedCurve }).privateKey.export(jwk);
const set = (...keys: unknown[]) => JSON.stringify({ keys });

function check(entry: CredentialEntry, text: string): string {
  const checked = checkCredential(entry, new Confidential(Buffer.from(text)));
  return checked.ok ? Buffer.from(checked.content.reveal()).toString() : checked.message;
}

test("an htpasswd file loses its BOM, comments, carriage returns and repeated users", () => {
  const text = `\uFEFF# staff\r\n\r\nzoë:${SHA}:a note\r\nzoë:${SHA.replace("a", "b")}\r\nada:${SHA}`;
  expect(check("auth", text)).toBe(`zoë:${SHA}\nada:${SHA}\n`);
});

test("a key set loses its private halves and its keys for encryption", () => {
  const { d, ...half } = onCurve("P-256");
  const normal = check("jwks", set({ ...half, d, kid: "one" }, { kty: "RSA", use: "enc" }));
  expect(JSON.parse(normal)).toEqual({ keys: [{ ...half, kid: "one" }] });
  expect(check("jwks", normal)).toBe(normal);
});

test.for<[CredentialEntry, RegExp, string]>([
  ["auth", /line 2 has no \{SHA\} hash.*htpasswd -s/, `ada:${SHA}\nhush:$apr1$hush$hush`],
  ["auth", /line 1 has no \{SHA\} hash/, "hush:$2y$05$hush"],
  ["auth", /line 1 has no \{SHA\} hash/, "hush:{SHA}hush"],
  ["auth", /line 1 is not user:hash/, "hush"],
  ["auth", /line 1 is not user:hash/, `:${SHA}`],
  ["auth", /is over 64 KiB/, Array.from({ length: 2000 }, (_, index) => `hush${index}:${SHA}`).join("\n")],
  ["jwks", /is not a JSON Web Key Set/, "hush"],
  ["jwks", /is not a JSON Web Key Set/, "null"],
  ["jwks", /has no key for signatures/, set()],
  ["jwks", /keys\[0\] is not an RSA/, set(null)],
  ["jwks", /keys\[0\] is short enough/, set({ kty: "oct", alg: "HS256", k: "hush" })],
  ["jwks", /needs an alg.*HS256/, set({ kty: "oct", k: "hush".repeat(20) })],
  ["jwks", /needs an alg.*ES384/, set({ ...onCurve("P-384"), alg: "ES256" })],
  ["jwks", /keys\[1\] is on a curve/, set(onCurve("P-256"), onCurve("secp256k1"))],
  ["jwks", /has a kid/, set({ ...onCurve("P-256"), kid: 1 })],
  ["jwks", /weak/, set(generateKeyPairSync("rsa", { modulusLength: 1024 }).publicKey.export(jwk))],
])("%s is refused with %s, and not quoted", ([entry, message, text]) => {
  expect(check(entry, text)).toMatch(message);
  expect(check(entry, text)).not.toContain("hush");
});

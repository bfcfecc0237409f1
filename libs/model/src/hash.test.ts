import fc from "fast-check";
import { expect, test } from "vitest";
import { Digest, hashOf, hashOfRecord, hashOfValue, type PublishedRecord } from "./index.ts";

test("hashes are the same in every release, whatever the order of keys", () => {
  expect(hashOf("abc")).toBe("ba7816bf8f01cfea");
  expect(hashOfValue({ b: [2, 1], a: 1, c: undefined })).toBe(hashOf('{"a":1,"b":[2,1]}'));
});

function digestOf(entries: Iterable<[string, string]>): string {
  const digest = new Digest();
  for (const [key, hash] of entries) digest.replace(key, undefined, hash);
  return digest.toString();
}

test("a digest depends on what is held, not on how it came about", () => {
  const write = fc.tuple(fc.constantFrom("a", "b", "c"), fc.constantFrom("1", "2", undefined));
  fc.assert(
    fc.property(fc.array(write), (writes) => {
      const [digest, held] = [new Digest(), new Map<string, string>()];
      for (const [key, hash] of writes) {
        digest.replace(key, held.get(key), hash);
        if (hash) held.set(key, hash);
        else held.delete(key);
      }
      expect(digest.toString()).toBe(digestOf([...held].sort()));
    }),
    { seed: 1 },
  );
});

test("a digest notices two keys that swapped their hashes", () => {
  expect(digestOf(Object.entries({ a: "1", b: "2" }))).not.toBe(digestOf(Object.entries({ a: "2", b: "1" })));
});

test("a Secret's hash covers its chain and the sealing key, and not the ciphertext", () => {
  const metadata = { namespace: "default", name: "tls" };
  const sealed = (chain: string, keyId: string, jwe: string): PublishedRecord => ({
    ref: { kind: "Secret", ...metadata },
    object: {
      kind: "Secret",
      metadata,
      certificate: { chain, serial: "01", names: [], keyType: "", notBefore: "", notAfter: "" },
      sealedKey: { keyId, jwe },
    },
  });
  const hash = hashOfRecord(sealed("chain", "id", "jwe"));
  expect(hashOfRecord(sealed("chain", "id", "other"))).toBe(hash);
  expect(hashOfRecord(sealed("other", "id", "jwe"))).not.toBe(hash);
  expect(hashOfRecord(sealed("chain", "other", "jwe"))).not.toBe(hash);
});

import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { usualP256In } from "./usual-p256.ts";

const keyOn = (namedCurve) => generateKeyPairSync("ec", { namedCurve }).privateKey;

test.each(["pkcs8", "sec1"])("reads from %s the numbers that OpenSSL does, and nothing else", (type) => {
  const key = keyOn("P-256");
  const der = key.export({ type, format: "der" });
  expect(usualP256In(der, type)).toEqual(key.export({ format: "jwk" }));

  const others = ["P-384", "secp256k1"].map((curve) => keyOn(curve).export({ type, format: "der" }));
  for (const bytes of [...others, der.subarray(0, -1), Buffer.concat([der, Buffer.of(0)])])
    expect(usualP256In(bytes, type)).toBeUndefined();
});

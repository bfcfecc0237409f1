import { createPrivateKey, sign, verify, X509Certificate } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { accepted, check, ec, named, type Pair, pairOf, rsa } from "./testing/pairs.ts";

const RUNS = { seed: 1, numRuns: 400 };
const extensions = [named("shop.test")];
const pairs = [
  await pairOf(ec(), { extensions }),
  await pairOf(ec("P-384")),
  await pairOf(rsa(), { extensions }),
];
const issuer = await pairOf(ec(), { subject: "CN=intermediate", issuer: "CN=root" });

/** A refusal quotes nothing, and what is accepted is one of the keys, with a certificate that it can sign for. */
function expectSound(pair: Pair): void {
  const result = check(pair);
  if (!result.ok) {
    expect(result.message).not.toMatch(/[A-Za-z0-9+/]{20}/);
    return;
  }
  const { chain, key } = accepted(pair);
  const signature = sign("sha256", Buffer.of(1), createPrivateKey(key));
  expect(verify("sha256", Buffer.of(1), new X509Certificate(chain).publicKey, signature)).toBe(true);
  expect([...pairs, issuer].map((known) => known.key)).toContain(key);
  expect(accepted({ cert: chain, key })).toEqual(accepted(pair));
}

const edits = fc.array(fc.tuple(fc.nat(5_000), fc.nat(70), fc.string({ maxLength: 3 })), { maxLength: 2 });

const retyped = (text: string, made): string =>
  made.reduce((edited, [at, removed, inserted]) => {
    const start = at % (edited.length + 1);
    return edited.slice(0, start) + inserted + edited.slice(start + removed);
  }, text);

function withByte(pem: string, at: number, byte: number): string {
  const [begin, body = "", end] = pem.trim().split(/(?<=-)\n|\n(?=-)/);
  const der = Buffer.from(body, "base64");
  der[at % der.length] = byte;
  return `${begin}\n${der.toString("base64")}\n${end}\n`;
}

test("edits to the text", () => {
  fc.assert(
    fc.property(fc.constantFrom(...pairs), edits, edits, ({ cert, key }, ofCert, ofKey) =>
      expectSound({ cert: retyped(cert + issuer.cert, ofCert), key: retyped(key, ofKey) }),
    ),
    RUNS,
  );
});

test.each(["cert", "key"])("a changed byte within the %s", (entry) => {
  fc.assert(
    fc.property(fc.constantFrom(...pairs), fc.noBias(fc.nat(5_000)), fc.nat(255), (pair, at, byte) =>
      expectSound({ ...pair, [entry]: withByte(pair[entry], at, byte) }),
    ),
    RUNS,
  );
});

test("any heap of blocks and markers", () => {
  const pieces = [...pairs, issuer].flatMap(({ cert, key }) => [cert, key]);
  const scraps = ["-----BEGIN CERTIFICATE-----", "-----END PRIVATE KEY-----", "# comment\n", "\0"];
  const heap = fc
    .array(fc.constantFrom(...pieces, ...pieces, ...scraps), { maxLength: 4 })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(heap, heap, (cert, key) => expectSound({ cert, key })),
    RUNS,
  );
});

test.each(["-", "-----BEGIN", "-----BEGIN CERTIFICATE-----", "A", " ", "\\", "="])(
  "a mebibyte of %j ends, refused",
  (piece) => {
    const flood = piece.repeat(2 ** 20 / piece.length);
    for (const cert of [flood, `-----BEGIN CERTIFICATE-----${flood}!-----END CERTIFICATE-----${flood}`]) {
      expect(check({ cert, key: issuer.key }).ok).toBe(false);
    }
  },
);

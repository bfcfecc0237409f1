import fc from "fast-check";
import { expect, test } from "vitest";
import { stapleFor } from "../../../../test/kit/ocsp.ts";
import { createAuthority, pki } from "../../../../test/kit/pki.ts";
import { checkKeyPair } from "../index.ts";

const names = ["shop.test"];
const [leaf, other] = [await pki.issue({ names }), await pki.issue({ names })];
const good = await stapleFor(leaf);
const inMinutes = (minutes: number) => new Date(Math.floor(Date.now() / 1000) * 1000 + minutes * 60_000);

const check = (staple, { cert, key, ca } = leaf) =>
  checkKeyPair({ certificate: Buffer.from(cert), key: Buffer.from(key), ca: Buffer.from(ca), staple });

test("keeps a sound staple as it is, with its dates, although they have passed", async () => {
  const [thisUpdate, nextUpdate] = [inMinutes(-20), inMinutes(-10)];
  const staple = await stapleFor(leaf, { thisUpdate, nextUpdate });
  expect(check(staple).certificate).toMatchObject({
    staple: {
      der: staple.toString("base64"),
      thisUpdate: thisUpdate.toISOString(),
      nextUpdate: nextUpdate.toISOString(),
    },
    warnings: [],
  });
});

test("finds the issuer in the chain", async () => {
  const issuer = pki.intermediate("Issuing CA");
  const below = await issuer.issue({ names });
  const chained = { ...below, cert: below.cert + (await issuer.ca()) };
  expect(check(await stapleFor(below, { issuer }), chained).certificate.staple).toBeDefined();
});

test("a delegate's staple lasts no longer than the delegate", async () => {
  const notAfter = inMinutes(5);
  const delegate = await pki.issue({ names: ["responder"], signsOcsp: true, notAfter });
  expect(check(await stapleFor(leaf, { delegate })).certificate.staple.nextUpdate).toBe(
    notAfter.toISOString(),
  );
});

test("an empty entry is no staple", () => {
  expect(check(Buffer.of())).toEqual(check(undefined));
});

const namesake = createAuthority("Chancery test CA");

test.each([
  ["base64 text", Buffer.from(good.toString("base64")), "is not a DER OCSP response"],
  ["a response that is cut short", good.subarray(0, -1), "is not a DER OCSP response"],
  ["two responses", Buffer.concat([good, good]), "is not a DER OCSP response"],
  [
    "a padded length",
    Buffer.concat([Buffer.of(0x30, good[1] + 1, 0), good.subarray(2)]),
    "is not a DER OCSP response",
  ],
  ["try later", Buffer.from("30030a0103", "hex"), "is the responder's error"],
  ["a huge entry", Buffer.alloc(40_000), "is over 32 KiB"],
  ["another leaf's", await stapleFor(other), "is for another certificate"],
  [
    "another CA's for the same serial",
    await stapleFor(leaf, { issuer: namesake }),
    "is for another certificate",
  ],
  ["one for two leaves", await stapleFor([leaf, other]), "answers for 2 certificates"],
  ["one that an ordinary leaf signed", await stapleFor(leaf, { delegate: other }), "is signed by neither"],
  [
    "one that another CA's delegate signed",
    await stapleFor(leaf, { delegate: await namesake.issue({ names, signsOcsp: true }) }),
    "is signed by neither",
  ],
  ["revoked", await stapleFor(leaf, { status: "revoked" }), "says that the certificate is revoked"],
  ["unknown", await stapleFor(leaf, { status: "unknown" }), "says that the CA does not know"],
  ["one with no end", await stapleFor(leaf, { nextUpdate: null }), "has no nextUpdate"],
])("leaves out %s, and says why", (_, staple, reason) => {
  const { certificate } = check(staple);
  expect(certificate.staple).toBeUndefined();
  expect(certificate.warnings).toEqual([
    expect.stringContaining(`tls.ocsp-staple is left out, as it ${reason}`),
  ]);
});

test("leaves out a staple that it has no issuer to check with", () => {
  expect(check(good, { ...leaf, ca: "" }).certificate.warnings.join()).toContain(
    "without the certificate's issuer",
  );
});

test("a must-staple certificate passes only with a sound staple", async () => {
  const marked = await pki.issue({ names, mustStaple: true });
  expect(check(await stapleFor(marked), marked).certificate.mustStaple).toBe(true);
  expect(check(good, marked)).toEqual({
    ok: false,
    entry: "tls.ocsp-staple",
    message: expect.stringContaining("must-staple, and its staple is for another certificate"),
  });
});

test("a staple with any byte changed is left out, and never costs the certificate", () => {
  fc.assert(
    fc.property(fc.nat(good.length - 1), fc.integer({ min: 1, max: 255 }), (at, flipped) => {
      const damaged = Buffer.from(good);
      damaged[at] ^= flipped;
      const { ok, certificate } = check(damaged);
      expect([ok, certificate.staple]).toEqual([true, undefined]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

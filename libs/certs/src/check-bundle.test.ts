import { expect, test } from "vitest";
import { createAuthority, pki } from "../../../test/kit/pki.ts";
import { checkBundle, publicRoots } from "./check-bundle.ts";

const [one, two] = [await pki.ca(), await createAuthority("Second").ca()];
const { key } = await pki.issue({ names: ["a.test"] });
const check = (text: string) => checkBundle(Buffer.from(text));

test("every way of saving the same CAs gives the same bundle", () => {
  const tidy = check(`${one}\n${two}`);
  expect(tidy).toMatchObject({ ok: true, certificates: { length: 2 }, warnings: [] });
  expect(check(`\uFEFF# ours\n${two}${one}\n${two}`.replaceAll("\n", "\r\n  "))).toEqual(tidy);
});

test("a key beside the CA is left behind, with a warning", () => {
  const warnings = [expect.stringContaining("private key")];
  expect(check(`${key}\n${one}`)).toEqual({ ...check(one), warnings });
});

test.each([
  ["a key alone", key, 'no "CERTIFICATE" block'],
  ["a key under a certificate's label", key.replaceAll("PRIVATE KEY", "CERTIFICATE"), "damaged"],
  ["a certificate that is cut short", `${one}\n${two.slice(0, 200)}`, "certificate 2 of 2 is damaged"],
  ["base64", Buffer.from(one).toString("base64"), "base64"],
  ["other text", "see the wiki", "is not PEM"],
])("%s is refused", (_, text, message) => {
  expect(check(text)).toEqual({ ok: false, message: expect.stringContaining(message) });
});

test("the public roots pass", () => {
  expect(check(publicRoots().join(""))).toMatchObject({ ok: true, warnings: [] });
});

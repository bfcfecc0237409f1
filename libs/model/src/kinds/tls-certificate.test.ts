import { expect, test } from "vitest";
import { manifests } from "../../../../test/kit/index.ts";
import { admit } from "../admit.ts";

const dnsNames = ["shop.test"];
const acme = { server: "https://ca.test/directory" };
const managed = (fields) => ({ dnsNames, managed: fields });
const faultIn = (name, spec) => admit(manifests.tlsCertificate(name, spec), "refuse").record.refusal?.field;

test.each([
  ["spec.dnsNames", {}],
  ["spec.dnsName", { dnsName: dnsNames }],
  ["spec.ipAddresses[0]", { ipAddresses: ["shop.test"] }],
  ["spec.uris[0]", { uris: ["shop.test"] }],
  ["spec.keyType", { dnsNames, keyType: "RSA 1024" }],
  ["spec.acme", { dnsNames, mode: "ACME" }],
  ["spec.dnsNames[1]", { dnsNames: ["shop.test", "192.0.2.1"] }],
  ["spec.dnsNames[1]", { dnsNames: ["shop.test", "*.shop.test"], acme }],
  ["spec.uris", { dnsNames, uris: ["spiffe://a/b"], acme }],
  ["spec.secretName", { dnsNames, secretName: "shop-issuance", acme }],
  ["spec.acme.caBundle", { dnsNames, acme: { ...acme, caBundle: "-----BEGIN CERTIFICATE-----\nMII" } }],
  ["spec.managed", { mode: "External", managed: {} }],
  ["spec.podSelector.matchLabels", { dnsNames, podSelector: { matchLabels: {} } }],
  ["spec.podSelector.matchLabels.app", { dnsNames, podSelector: { matchLabels: { app: "a,b=c" } } }],
  ["spec.managed.duration", managed({ duration: "3 months" })],
  ["spec.managed.duration", managed({ duration: "2s" })],
  ["spec.managed.renewBefore", managed({ renewBefore: "90d" })],
  ["spec.managed.renewBefore", managed({ renewBefore: "0s" })],
  ["spec.managed.authority", managed({ authority: "shop" })],
  ["spec.managed.authority", managed({ authority: "mesh", selfSigned: true })],
  ["spec.managed.authorityDuration", managed({ authorityDuration: "365d" })],
  ["spec.managed.authorityDuration", managed({ authorityDuration: "999999d" })],
])("%s is named as the fault in %j", (field, spec) => {
  expect(faultIn("shop", spec)).toBe(field);
});

test("a name must leave room for the Secrets that are named after it", () => {
  const specs = [{ dnsNames }, { dnsNames, acme }, managed({ authority: "mesh" })];
  expect(specs.map((spec) => faultIn("a".repeat(253), spec))).toEqual([
    "metadata.name",
    "metadata.name",
    undefined,
  ]);
});

import { expect, test } from "vitest";
import { manifests } from "../../../../test/kit/index.ts";
import { readCertificate } from "./spec.ts";

const dnsNames = ["shop.test"];
const managed = (fields) => ({ dnsNames, managed: fields });

test.each([
  ["spec.dnsNames", {}],
  ["spec.dnsName", { dnsName: dnsNames }],
  ["spec.ipAddresses[0]", { ipAddresses: ["shop.test"] }],
  ["spec.uris[0]", { uris: ["shop.test"] }],
  ["spec.keyType", { dnsNames, keyType: "RSA 1024" }],
  ["spec.acme", { dnsNames, mode: "ACME" }],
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
  expect(readCertificate(manifests.tlsCertificate("shop", spec)).fault?.split(": ")[0]).toBe(field);
});

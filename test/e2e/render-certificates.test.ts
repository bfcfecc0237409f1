import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manifests, repositoryRoot, runChancery, tempDir } from "../kit/index.ts";

const EXAMPLE = readFileSync(join(repositoryRoot, "examples/certificates/lets-encrypt.yaml"), "utf8");
const naming = (host) => EXAMPLE.replace(/dnsNames: .*/, `dnsNames: ["${host}"]`);

function render(text) {
  const file = join(tempDir("manifests"), "all.yaml");
  writeFileSync(file, text);
  return runChancery(["render", file]);
}

test("a Secret that a TLSCertificate will bring is not missing, and is not made up in the output", async () => {
  const { status, stdout, stderr } = await render(EXAMPLE);
  expect(stderr).toMatch(/^note: Secret default\/shop-tls is yet to be issued.*\n$/);
  expect(stdout).not.toContain("BEGIN CERTIFICATE");
  expect(status).toBe(0);
});

test("both of the wildcard's examples are valid", async () => {
  const file = join(repositoryRoot, "examples/certificates/lets-encrypt-wildcard.yaml");
  const { status, stderr } = await runChancery(["render", file]);
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/error|warning/)]);
});

test("a spec that can never be issued is an error, with its line", async () => {
  const { status, stderr } = await render(naming("*.example.com"));
  expect(stderr).toMatch(/all.yaml:\d+: error: .*spec.dnsNames\[0\]: HTTP-01 cannot prove a wildcard/);
  expect(status).toBe(1);
});

test("names that miss the listener's host, and a Secret with two issuers, are warned of", async () => {
  const twin = manifests.tlsCertificate("twin", { dnsNames: ["twin.test"], secretName: "shop-tls" });
  const { stderr } = await render(`${naming("shpo.example.com")}---\n${manifests.toYaml(twin)}`);
  expect(stderr).toMatch(/warning: Gateway .*which is for shpo.example.com/);
  expect(stderr).toMatch(/warning: TLSCertificate default\/twin: .*shop-tls also names Secret/);
});

import "reflect-metadata";
import { webcrypto } from "node:crypto";
import { AuthorityKeyIdentifierExtension, X509CertificateGenerator } from "@peculiar/x509";
import { expect, test } from "vitest";
import { renewalIdOf } from "./renewal-id.ts";

const issuerKey = [new AuthorityKeyIdentifierExtension("69885B6B87464041E1B37B847BA0AE2CDE01C8D4")];

test.each([
  ["0087654321", issuerKey, "aYhba4dGQEHhs3uEe6CuLN4ByNQ.AIdlQyE"],
  ["07654321", issuerKey, "aYhba4dGQEHhs3uEe6CuLN4ByNQ.B2VDIQ"],
  ["07654321", [], undefined],
])("names serial %s as RFC 9773 does", async (serialNumber, extensions, id) => {
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const certificate = await X509CertificateGenerator.createSelfSigned({
    serialNumber,
    extensions,
    name: "CN=example.test",
    keys: await webcrypto.subtle.generateKey(algorithm, false, ["sign", "verify"]),
    signingAlgorithm: algorithm,
  });
  expect(renewalIdOf(certificate.toString("pem"))).toBe(id);
});

import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { connect, createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import {
  checkKeyPair,
  createAuthority,
  createRequest,
  generateKey,
  type Issued,
  issueLeaf,
  issueSelfSigned,
  signRequest,
} from "../index.ts";

const authority = await createAuthority({ name: "Hub, Inc. CA", lifetimeDays: 30 });
const issue = (...names: string[]) => issueLeaf(authority, { names, lifetimeDays: 2 });

test("a leaf passes the check, with its names and lifetime", async () => {
  const names = [`${"a".repeat(60)}.shop.test`, "127.0.0.1", "spiffe://hub/fleet/web"];
  const { certificate, key } = await issue(...names);
  const checked = checkKeyPair({ certificate: Buffer.from(certificate), key: key.reveal() });
  expect(checked).toMatchObject({ certificate: { names, keyType: "ECDSA P-256", chain: certificate } });

  const { validFrom, validTo } = new X509Certificate(certificate);
  expect((Date.parse(validTo) - Date.parse(validFrom)) / 60_000).toBe(2 * 24 * 60 + 5);
});

test("a server and a client of one authority trust each other", async () => {
  const tls = ({ certificate, key }: Issued) => ({
    ca: authority.certificate,
    cert: certificate,
    key: Buffer.from(key.reveal()),
  });
  const server = createServer({ ...tls(await issue("127.0.0.1")), requestCert: true }, (socket) =>
    socket.end(socket.getPeerCertificate().subjectaltname ?? ""),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const client = connect({ host: "127.0.0.1", port, ...tls(await issue("proxy.test")) });
  expect((await client.toArray()).join("")).toBe("DNS:proxy.test");
});

test("a leaf needs a name", async () => {
  await expect(issue()).rejects.toThrow("at least one name");
});

test.each(["ECDSA P-384", "RSA 2048"] as const)("a self-signed %s leaf passes the check", async (keyType) => {
  const { certificate, key } = await issueSelfSigned({ names: ["origin.test"], lifetimeDays: 1, keyType });
  const checked = checkKeyPair({ certificate: Buffer.from(certificate), key: key.reveal() });
  expect(checked).toMatchObject({ certificate: { keyType } });
  const parsed = new X509Certificate(certificate);
  expect([parsed.verify(parsed.publicKey), parsed.ca]).toEqual([true, false]);
});

test("a leaf has only the usages asked for, and never outlives its authority", async () => {
  const { certificate } = await issueLeaf(authority, {
    names: ["a.test"],
    lifetimeDays: 90,
    usages: ["client"],
  });
  expect(new X509Certificate(certificate)).toMatchObject({
    keyUsage: ["1.3.6.1.5.5.7.3.2"],
    validTo: new X509Certificate(authority.certificate).validTo,
  });
});

test("a request gets the signer's names for its own key, unless it was altered", async () => {
  const key = await generateKey();
  const request = await createRequest(key, ["asked.test"]);
  const terms = { names: ["given.test"], lifetimeSeconds: 60 };
  const certificate = Buffer.from(await signRequest(authority, request, terms));
  expect(checkKeyPair({ certificate, key: key.reveal() })).toMatchObject({
    certificate: { names: terms.names },
  });

  const altered = Buffer.from(request);
  altered.write("other", altered.indexOf("asked"));
  await expect(signRequest(authority, altered, terms)).rejects.toThrow("not signed by its own key");
});

test.each(["::", "::1", "2001:DB8::", "::ffff:192.0.2.1", "64:ff9b::192.0.2.1", "192.0.2.1"])(
  "a certificate for %s is for that address",
  async (address) => {
    const { certificate } = await issueSelfSigned({ names: [address], lifetimeDays: 1 });
    expect(new X509Certificate(certificate).checkIP(address)).toBe(address);
  },
);

import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { connect, createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { checkKeyPair, createAuthority, type Issued, issueLeaf } from "../index.ts";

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

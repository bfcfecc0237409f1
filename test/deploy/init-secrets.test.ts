import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { issueLeaf, readHubAuthority } from "@chancery/certs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { manifests, runChancery, startKubernetes, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";

suite("chancery init-secrets", ["kubernetes"], () => {
  let kubernetes;

  const keep = () => runChancery(["init-secrets", "--cluster", "eu", "--kubeconfig", kubernetes.kubeconfig]);
  const stored = (part) => kubernetes.get(manifests.secret(`chancery-${part}`, {}));
  const entriesOf = async (part) =>
    Object.fromEntries(Object.entries((await stored(part)).data).map(([key, value]) => [key, atob(value)]));
  const change = async (part, stringData) => kubernetes.replace({ ...(await stored(part)), stringData });
  async function expectWritten(...parts) {
    const lines = parts.map((part) => `wrote Secret default/chancery-${part}\n`);
    expect(await keep()).toEqual({
      status: 0,
      stderr: "",
      stdout: lines.join("") || "every Secret is as it should be\n",
    });
  }

  beforeAll(async () => {
    kubernetes = await startKubernetes({ crds: false });
  });
  afterAll(() => kubernetes?.stop());

  test("makes what is missing, keeps what was given, and then writes nothing", async () => {
    await kubernetes.apply(manifests.secret("chancery-logins", { nats: "mine", other: "too" }));
    await expectWritten("ca", "seal", "logins", "edge-tls", "cluster-eu");
    expect(await entriesOf("logins")).toMatchObject({
      nats: "mine",
      other: "too",
      "redis-edge": expect.stringMatching(/^\w{49}$/),
    });
    await expectWritten();
  });

  test("renews a certificate that is past half its life", async () => {
    const ca = await entriesOf("ca");
    const { signer } = readHubAuthority(
      ...["ca.crt", "ca.key"].map((path) => ({ path, bytes: Buffer.from(ca[path]) })),
    );
    // It is backdated by five minutes.
    const { certificate } = await issueLeaf(signer, {
      names: ["spiffe://chancery/edge"],
      lifetimeSeconds: 120,
    });
    await change("edge-tls", { "tls.crt": certificate });
    await expectWritten("edge-tls");
    const { validTo } = new X509Certificate((await entriesOf("edge-tls"))["tls.crt"]);
    expect(Date.parse(validTo) - Date.now()).toBeGreaterThan(360 * 86_400_000);
  });

  test("passes on a new CA and seal key, and leaves the old CA's certificates until that is dropped", async () => {
    const folder = tempDir("keys");
    await runChancery(["init", "--out", folder]);
    const next = (file) => readFileSync(join(folder, file), "utf8");
    const [old, before] = [await entriesOf("ca"), await entriesOf("cluster-eu")];
    await change("ca", { "ca.crt": old["ca.crt"] + next("ca.crt"), "ca.key": next("ca.key") });
    await change("seal", { "seal.pub": next("seal.pub"), "next.key": next("seal.key") });
    await expectWritten("edge-tls", "cluster-eu");
    expect(await entriesOf("cluster-eu")).toEqual({
      ...before,
      "seal.pub": next("seal.pub"),
      "ca.crt": old["ca.crt"] + next("ca.crt"),
    });

    await change("ca", { "ca.crt": next("ca.crt") });
    await expectWritten("edge-tls", "cluster-eu");
    const leaf = new X509Certificate((await entriesOf("edge-tls"))["tls.crt"]);
    expect(leaf.verify(new X509Certificate(next("ca.crt")).publicKey)).toBe(true);
  });

  test("does not replace half a pair", async () => {
    await change("seal", { "seal.pub": "" });
    const before = await entriesOf("seal");
    expect(await keep()).toMatchObject({
      status: 2,
      stderr: "error: Secret default/chancery-seal lacks seal.pub, and has its other half; restore it\n",
    });
    expect(await entriesOf("seal")).toEqual(before);
  });

  test("does not replace a pair that a hub has lost, until it is told to", async () => {
    await kubernetes.delete(await stored("seal"));
    expect(await keep()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/chancery-seal is missing from a hub that has been in use; restore it/),
    });
    await kubernetes.delete(await stored("edge-tls"));
    await expectWritten("seal", "edge-tls", "cluster-eu");
  });

  test("join prints no .creds file as a password, and says what else NATS wants", async () => {
    const invitation = {
      natsUrl: "tls://a",
      natsCreds: true,
      natsTlsSecret: "tls",
      edgeAddress: "a:1",
      hubFile: {},
    };
    const creds = "-----BEGIN NATS USER JWT-----\nseed\n";
    await kubernetes.apply(manifests.secret("tls", { "ca.crt": "ca", "tls.crt": "leaf" }), {
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: "chancery-join", namespace: "default" },
      data: { "invitation.json": JSON.stringify(invitation) },
    });
    const invite = () => runChancery(["join", "--cluster", "eu", "--kubeconfig", kubernetes.kubeconfig]);
    expect((await invite()).stderr).toMatch(/client certificate for NATS.*\n.*in place of joinFiles.nats/);
    await change("cluster-eu", { nats: creds });
    const { stdout, stderr } = await invite();
    expect(parse(stdout)).toMatchObject({ nats: { creds: true }, joinFiles: { nats: creds } });
    expect(stderr).not.toMatch(/seed|joinFiles/);
  });
});

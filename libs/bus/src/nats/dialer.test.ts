import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TlsFollower } from "@chancery/lifecycle";
import { nkeys } from "nats";
import { expect, onTestFinished, test } from "vitest";
import { capturedLog } from "../../../../test/kit/captured-log.ts";
import { createAuthority, eventually, startNats, tempDir } from "../../../../test/kit/index.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { mountTls } from "../../../../test/kit/tls-volume.ts";
import { connectNatsBus } from "./nats-bus.ts";

function owned(part) {
  onTestFinished(() => part.stop());
  return part;
}

function fileOf(text) {
  const file = join(tempDir("credential"), "file");
  writeFileSync(file, text);
  return file;
}

const serverWith = async (config) => owned(await startNats({ args: ["--config", fileOf(config)] }));

const tlsIn = ({ dir }) =>
  `tls { cert_file: "${dir}/tls.crt", key_file: "${dir}/tls.key", ca_file: "${dir}/ca.crt", verify: true }`;

async function client(url, access = {}) {
  const said = capturedLog();
  return { ...said, bus: owned(await connectNatsBus(url, said.log, access)) };
}

const follow = async (location) =>
  owned(await TlsFollower.open(location, { needs: "either", log: capturedLog().log }));

const expectWorking = ({ bus }) => eventually(() => bus.cluster("eu").ensure());

const seedOf = (pair) => Buffer.from(pair.getSeed()).toString();

function jwtOf(subject, issuer, nats) {
  const encoded = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const claims = { iss: issuer.getPublicKey(), sub: subject.getPublicKey(), nats: { ...nats, version: 2 } };
  const signed = `${encoded({ typ: "JWT", alg: "ed25519-nkey" })}.${encoded(claims)}`;
  return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString("base64url")}`;
}

suite("logging in to NATS", ["nats"], () => {
  test("a wrong password is one line without it, and a corrected file is taken up", async () => {
    const nats = await serverWith('authorization { user: eu, password: "right-one" }');
    const passwordFile = fileOf("wrong-one\n");
    const eu = await client(`nats://eu@127.0.0.1:${nats.port}`, { passwordFile });
    await eventually(() => expect(nats.output().match(/authentication error/g)?.length).toBeGreaterThan(2));
    expect(eu.warnings()).toEqual([expect.stringContaining("the server refuses these credentials")]);
    writeFileSync(passwordFile, "\uFEFFright-one\r\n");
    await expectWorking(eu);
    expect(eu.text()).not.toMatch(/wrong-one|right-one/);
  });

  test("a token works from the URL and from a file", async () => {
    const nats = await serverWith('authorization { token: "t/ken" }');
    await expectWorking(await client(`nats://t%2Fken@127.0.0.1:${nats.port}`));
    const passwordFile = fileOf(Buffer.from("\uFEFFt/ken\r\n", "utf16le"));
    await expectWorking(await client(nats.url, { passwordFile }));
  });

  test("an NKey seed works, and a damaged one is named but not shown", async () => {
    const user = nkeys.createUser();
    const nats = await serverWith(`authorization { users: [{ nkey: ${user.getPublicKey()} }] }`);
    const credsFile = fileOf(seedOf(user).slice(0, -4));
    const eu = await client(nats.url, { credsFile });
    expect(eu.bus.unreachableBecause()).toContain(`${credsFile}: is neither`);
    writeFileSync(credsFile, `${seedOf(user)}\n`);
    await expectWorking(eu);
    expect(eu.text()).not.toContain(seedOf(user).slice(0, 20));
  });

  test("a .creds file works", async () => {
    const [operator, user] = [nkeys.createOperator(), nkeys.createUser()];
    const [system, account] = [nkeys.createAccount(), nkeys.createAccount()];
    const unlimited = { subs: -1, data: -1, payload: -1 };
    const entry = (pair, limits) =>
      `${pair.getPublicKey()}: "${jwtOf(pair, operator, { type: "account", limits: { ...unlimited, ...limits } })}"`;
    const nats = await serverWith(`
      operator: "${jwtOf(operator, operator, { type: "operator" })}"
      system_account: ${system.getPublicKey()}
      resolver: MEMORY
      resolver_preload { ${entry(system, {})}, ${entry(account, { conn: -1, disk_storage: -1 })} }`);
    const block = (name, body) => `-----BEGIN ${name}-----\r\n${body}\r\n------END ${name}------\r\n`;
    const jwt = block("NATS USER JWT", jwtOf(user, account, { type: "user", ...unlimited }));
    const credsFile = fileOf(`${jwt}\r\n${block("USER NKEY SEED", seedOf(user))}`);
    await expectWorking(await client(nats.url, { credsFile }));
  });

  test("when both sides move to a new CA, the next connection uses the new files", async () => {
    const [server, ours] = [await mountTls(), await mountTls()];
    const nats = await serverWith(tlsIn(server));
    const eu = await client(nats.url, { tls: await follow({ dir: ours.dir }) });
    await expectWorking(eu);

    const authority = createAuthority("next");
    await nats.stop();
    await server.rotate({ authority });
    await nats.start();
    await eventually(() => expect(eu.bus.unreachableBecause()).toMatch(/certificate/));
    await ours.rotate({ authority });
    await expectWorking(eu);
  });

  test("it refuses a server under another name, or with no TLS", async () => {
    const volume = await mountTls();
    const tls = await follow({ dir: volume.dir });
    const [secure, plain] = [await serverWith(tlsIn(volume)), owned(await startNats())];
    const misnamed = await client(`tls://localhost:${secure.port}`, { tls });
    expect(misnamed.bus.unreachableBecause()).toMatch(/does not match certificate/);
    expect((await client(plain.url, { tls })).bus.unreachableBecause()).toContain("offers no TLS");
  });
});

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readAuthorityFolder } from "@chancery/lifecycle";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { tempDir } from "../../../../test/kit/paths.ts";
import { run as add } from "../commands/ca-add.ts";
import { run as drop } from "../commands/ca-drop.ts";
import { run as switchKeys } from "../commands/ca-switch.ts";
import { run as init } from "../commands/init.ts";
import { run as issueProxy } from "../commands/issue-proxy.ts";
import { readinessOf } from "./readiness.ts";
import { rotationIn } from "./rotation.ts";

let caDir;
const read = (file) => readFileSync(join(caDir, file), "utf8");
const keyFiles = () => readdirSync(caDir).filter((file) => file.startsWith("ca.key"));

beforeEach(async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  caDir = tempDir("ca");
  await init({ out: caDir });
});

describe("replacing the CA", () => {
  test("goes in order, twice over, and loses no key", async () => {
    const [first, forced] = [read("ca.key"), { caDir, force: true }];
    for (let round = 0; round < 2; round++) {
      await expect(switchKeys(forced)).rejects.toThrow("no next CA");
      await add({ caDir });
      await expect(add({ caDir })).rejects.toThrow("in the middle of a rotation");
      await expect(drop(forced)).rejects.toThrow("no old CA");
      await expect(switchKeys({ caDir })).rejects.toThrow("give --redis");
      await switchKeys(forced);
      await drop(forced);
    }
    expect((await readAuthorityFolder(caDir)).trusted).toHaveLength(1);
    expect(new Set(keyFiles().map(read)).size).toBe(3);
    expect(keyFiles().map(read)).toContain(first);
    expect(keyFiles().map((file) => statSync(join(caDir, file)).mode & 0o777)).toEqual(Array(3).fill(0o600));
  });

  test("can begin again if it was cut short before the bundle was written", async () => {
    const bundle = read("ca.crt");
    await add({ caDir });
    writeFileSync(join(caDir, "ca.crt"), bundle);
    await add({ caDir });
    expect([(await rotationIn(caDir)).phase, keyFiles().length]).toEqual(["added", 3]);
  });

  test("is not safe while anyone is unheard of, or a builder is behind", async () => {
    await add({ caDir });
    const rotation = await rotationIn(caDir);
    const { subject: signer } = rotation.authority;
    const posted = (trusted, ageMs = 0) => [
      { ageMs, notice: { id: "x", issuers: [], authority: { signer, trusted } } },
    ];
    const both = [signer, rotation.other];
    const waitingFor = (builders, edges) => readinessOf(rotation, { builders, edges }).waitingFor;
    expect(waitingFor(posted(both), posted([...both, "CN=someone else's"]))).toEqual([]);
    expect(waitingFor(posted(both), [])).toEqual(["no edge reports to Redis"]);
    expect(waitingFor(posted(both), posted(both, 60_000))).toEqual(["edge x is silent"]);
    expect(waitingFor(posted([signer]), posted(both))).toEqual(["builder x has other files"]);
  });
});

describe("the CA's folder", () => {
  test("reads the same with a BOM and CRLF", async () => {
    const { trust, signer } = await readAuthorityFolder(caDir);
    for (const file of ["ca.crt", "ca.key"])
      writeFileSync(join(caDir, file), `\uFEFF${read(file).replaceAll("\n", "\r\n")}`);
    expect(await readAuthorityFolder(caDir)).toMatchObject({
      trust,
      signer: { certificate: signer.certificate },
    });
  });

  test("is refused if its bundle is cut short, or its key is another's", async () => {
    await add({ caDir });
    const [bundle, other] = [read("ca.crt"), tempDir("other")];
    writeFileSync(join(caDir, "ca.crt"), bundle.slice(0, -100));
    await expect(readAuthorityFolder(caDir)).rejects.toThrow(/ca\.crt: .*cut short/);
    await init({ out: other });
    writeFileSync(join(other, "ca.crt"), bundle);
    await expect(readAuthorityFolder(other)).rejects.toThrow(/ca\.key: is not the key of any CA/);
  });
});

describe("a VM's folder", () => {
  const issue = (flags) =>
    issueProxy({ caDir, fleet: "eu.default.web", name: "vm-1", lifetime: "30d", ...flags });

  test("replaces plain files, leaves others alone, and keeps no old key", async () => {
    const out = tempDir("vm");
    for (const file of ["tls.key", "xds-trust.json"]) writeFileSync(join(out, file), "earlier");
    await issue({ out });
    await issue({ out });
    expect(readdirSync(out).filter((file) => !file.startsWith(".."))).toEqual([
      "ca.crt",
      "tls.crt",
      "tls.key",
      "xds-trust.json",
    ]);
    expect(readdirSync(out)).toHaveLength(6);
    expect(statSync(join(out, "tls.key")).mode & 0o777).toBe(0o600);
  });

  test.each([
    [{ fleet: "world" }, "say with --cluster"],
    [{ name: "a..b" }, "write a host name"],
    [{ name: "secret-1.eu" }, "given to operators"],
    [{ lifetime: "9s" }, "from 10s to 3650d"],
  ])("is not written for %j", async (flags, cure) => {
    const out = tempDir("vm");
    await expect(issue({ out, ...flags })).rejects.toThrow(cure);
    expect(readdirSync(out)).toEqual([]);
  });

  test("is never the CA's own", async () => {
    await expect(issue({ out: caDir })).rejects.toMatchObject({
      cause: { message: expect.stringContaining("holds a CA's key") },
    });
  });
});

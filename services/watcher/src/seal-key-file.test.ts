import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateSealKeys, Sealer } from "@chancery/seal";
import { createLogger } from "@chancery/telemetry";
import { expect, onTestFinished, test, vi } from "vitest";
import { eventually, tempDir } from "../../../test/kit/index.ts";
import { followSealKey } from "./seal-key-file.ts";

test("the key is followed through kubelet's symlink swaps, past a file that is cut short", async () => {
  const directory = tempDir("seal-key");
  function mount(version, pem) {
    mkdirSync(join(directory, version));
    writeFileSync(join(directory, version, "seal.pub"), pem);
    symlinkSync(version, join(directory, "..next"));
    renameSync(join(directory, "..next"), join(directory, "..data"));
  }
  const pems = [await generateSealKeys(), await generateSealKeys()].map(({ publicKey }) => publicKey);
  const keyIds = await Promise.all(pems.map(async (pem) => (await Sealer.fromPem(pem)).keyId));
  mount("..1", pems[0]);
  symlinkSync("..data/seal.pub", join(directory, "seal.pub"));

  const [seen, log] = [new Set(), createLogger("silent")];
  const warn = vi.spyOn(log, "warn");
  const following = followSealKey(join(directory, "seal.pub"), log, ({ keyId }) => seen.add(keyId));
  onTestFinished(() => following.stop());
  await eventually(() => expect(seen.size).toBe(1));
  mount("..2", pems[1].slice(0, 40));
  await eventually(() => expect(warn.mock.lastCall[0].err.message).toMatch("the public key is damaged"));
  mount("..3", `\uFEFF${pems[1].replaceAll("\n", "\r\n")}`);
  await eventually(() => expect([...seen]).toEqual(keyIds));
});

import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { capturedLog } from "../../../../test/kit/captured-log.ts";
import { createAuthority, eventually, pki, tempDir } from "../../../../test/kit/index.ts";
import { mountTls } from "../../../../test/kit/tls-volume.ts";
import { TlsFollower } from "./follower.ts";

const NEVER = 3_600_000;
const issue = (options = {}) => pki.issue({ names: ["127.0.0.1"], ...options });

let dir, first, said;
const write = (file, text, into = dir) => writeFileSync(join(into, file), text);
function writePair({ cert, key }, into = dir) {
  write("tls.crt", cert, into);
  write("tls.key", key, into);
}

beforeEach(async () => {
  [dir, first, said] = [tempDir("tls"), await issue(), capturedLog()];
  writePair(first);
  write("ca.crt", await pki.ca());
});

/** It does not poll unless asked to, so what it finds, it was told of. */
async function follow(location: object = { dir }, options = {}) {
  const follower = await TlsFollower.open(location, {
    needs: "pair",
    log: said.log,
    pollMs: NEVER,
    ...options,
  });
  onTestFinished(() => follower.stop());
  return follower;
}

const serialIn = (follower) => follower.current.pair.certificate.serial.toUpperCase();
const expectHeld = (follower, { serial }) => eventually(() => expect(serialIn(follower)).toBe(serial));
const expectWarned = (words) => eventually(() => expect(said.warnings().join()).toContain(words));

test("it follows one symlink swap after another, and tells of each once", async () => {
  const volume = await mountTls();
  const follower = await follow({ dir: volume.dir });
  const told = [];
  follower.onChange(() => told.push(serialIn(follower)));
  const serials = [];
  for (let swap = 0; swap < 3; swap++) {
    serials.push((await volume.rotate()).serial);
    await expectHeld(follower, volume.leaf);
  }
  expect(told).toEqual(serials);
});

test("it follows named files in different directories, replaced by renaming", async () => {
  const keys = tempDir("keys");
  write("server.key", first.key, keys);
  const follower = await follow({ cert: join(dir, "tls.crt"), key: join(keys, "server.key") });
  const next = await issue();
  write("tls.crt", next.cert);
  write("draft", next.key, keys);
  renameSync(join(keys, "draft"), join(keys, "server.key"));
  await expectHeld(follower, next);
  expect(follower.current.ca).toBeUndefined();
});

test("polling finds a swap further up the path, of which no watch tells", async () => {
  const [above, other, next] = [tempDir("above"), tempDir("other"), await issue()];
  writePair(next, other);
  write("ca.crt", await pki.ca(), other);
  symlinkSync(dir, join(above, "current"));
  const follower = await follow({ dir: join(above, "current") }, { pollMs: 20 });
  symlinkSync(other, join(above, "draft"));
  renameSync(join(above, "draft"), join(above, "current"));
  await expectHeld(follower, next);
});

test("a half-written pair is ignored until it is whole, and no key is logged", async () => {
  const [follower, next] = [await follow(), await issue()];
  write("tls.crt", next.cert);
  await expectWarned("ignoring a change");
  write("tls.key", next.key.slice(0, 100));
  await eventually(() => expect(said.warnings()).toHaveLength(2));
  expect(serialIn(follower)).toBe(first.serial);
  write("tls.key", next.key);
  await expectHeld(follower, next);
  for (const { key } of [first, next]) expect(said.text()).not.toContain(key.split("\n")[1]);
});

test("an expired certificate never replaces a valid one, and an early one waits for its time", async () => {
  let now = Date.now();
  const follower = await follow({ dir }, { now: () => now, pollMs: 20 });
  writePair(await issue({ notAfter: new Date(now - 1_000) }));
  await expectWarned("expired");
  const early = await issue({ notBefore: new Date(now + 60_000) });
  writePair(early);
  await expectWarned("not valid before");
  expect(serialIn(follower)).toBe(first.serial);
  now += 120_000;
  await expectHeld(follower, early);
});

test("a CA bundle that vanishes or is cut short leaves the last good one", async () => {
  const follower = await follow({ dir }, { needs: "either" });
  const { ca } = follower.current;
  rmSync(join(dir, "ca.crt"));
  await expectWarned("ca.crt: is missing or empty");
  const other = await createAuthority("other").ca();
  write("ca.crt", other + ca.slice(0, 200));
  await expectWarned("cut short");
  expect(follower.current.ca).toBe(ca);
});

test.each(["pair", "workload"])(
  "where a %s is needed, a renewal that empties ca.crt is taken",
  async (needs) => {
    const [follower, next] = [await follow({ dir }, { needs }), await issue()];
    write("ca.crt", "");
    writePair(next);
    await expectHeld(follower, next);
  },
);

test.each([{ keyType: "ed25519" }, { mustStaple: true }])(
  "a workload may have a pair that Envoy may not: %o",
  async (options) => {
    const [follower, next] = [await follow({ dir }, { needs: "workload" }), await issue(options)];
    write("tls.crt", next.cert);
    await expectWarned("ignoring a change");
    write("tls.key", next.key);
    await expectHeld(follower, next);
    await expect(follow()).rejects.toThrow(/not supported|must-staple/);
  },
);

test("a chain that is put in order is a change for a workload alone", async () => {
  const hashes = async () => [
    (await follow()).current.hash,
    (await follow({ dir }, { needs: "workload" })).current.hash,
  ];
  write("tls.crt", first.ca + first.cert);
  const before = await hashes();
  write("tls.crt", first.cert + first.ca);
  expect((await hashes()).map((hash, index) => hash === before[index])).toEqual([true, false]);
});

test("files saved with a byte order mark and CRLF mean the same", async () => {
  const { hash } = (await follow()).current;
  const resaved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  writePair({ cert: resaved(first.cert), key: resaved(first.key) });
  write("ca.crt", resaved(await pki.ca()));
  expect((await follow()).current.hash).toBe(hash);
});

test("bad files at the start are an error that names the file", async () => {
  await expect(follow({ dir: tempDir("empty") })).rejects.toThrow(/tls.crt: is missing or empty/);
  await expect(follow({ dir, ca: join(dir, "absent") })).rejects.toThrow(/absent: cannot read it \(ENOENT\)/);
  write("tls.key", (await issue()).key);
  await expect(follow()).rejects.toThrow(dir);
});

test("one that waits is unready until its directory appears", async () => {
  const later = join(dir, "later");
  const follower = TlsFollower.waitFor({ dir: later }, { needs: "pair", log: said.log, pollMs: 20 });
  onTestFinished(() => follower.stop());
  await eventually(() => expect(follower.unreadyBecause()).toContain("tls.crt: is missing"));
  mkdirSync(later);
  writePair(first, later);
  await expectHeld(follower, first);
  expect(follower.unreadyBecause()).toBeUndefined();
});

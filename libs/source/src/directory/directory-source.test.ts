import { linkSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { eventually, tempDir } from "../../../../test/kit/index.ts";
import { DirectorySource, type DirectorySourceOptions } from "../index.ts";
import { documents, service, writeFiles } from "../testing/files.ts";
import { Recorder } from "../testing/recorder.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});

const NEVER = 3_600_000;
const withPort = (port: number) => ({ object: { spec: { ports: [{ port }] } } });

/** Polling is off unless asked for, so that each test also shows that the file system's events suffice. */
async function follow(directory: string, options: Partial<DirectorySourceOptions> = {}) {
  const seen = new Recorder();
  const source = new DirectorySource({ directory, log: seen.log, pollMs: NEVER, ...options });
  seen.follow(source);
  await seen.listed();
  let marks = 0;
  /** Resolves once the source has looked at the directory as it is now. */
  async function scanned() {
    writeFiles({ "mark.yaml": service("mark", ++marks) }, directory);
    await seen.holds("Service/default/mark", withPort(marks));
    seen.history.splice(seen.history.indexOf("+Service/default/mark"), 1);
  }
  return { seen, source, scanned, at: (file: string) => join(directory, file), directory };
}

function relink(link: string, target: string): void {
  symlinkSync(target, `${link}_tmp`);
  renameSync(`${link}_tmp`, link);
}

test("refuses a directory that is missing, or is a file", () => {
  const directory = writeFiles({ file: "" });
  const open = (name: string) => () =>
    new DirectorySource({ directory: join(directory, name), log: new Recorder().log });
  expect(open("nope")).toThrow(`cannot read the directory ${directory}/nope: no such file or directory`);
  expect(open("file")).toThrow("not a directory");
});

test("an empty directory is a complete listing", async () => {
  const { seen, source } = await follow(tempDir());
  expect(seen.calls).toEqual([{ upserts: [], deletions: [], unreadableFiles: [] }]);
  expect(source.lastContact()).toBeGreaterThan(0);
});

test("follows edits, atomic renames and subdirectories, and reports only what changed", async () => {
  const { seen, directory, at } = await follow(
    writeFiles({ "f.yaml": documents(service("a"), service("b")) }),
  );
  writeFiles({ "f.yaml": `# comment\n${documents(service("a"), service("b", 81))}` }, directory);
  await seen.holds("Service/default/b", withPort(81));
  writeFiles({ "f.tmp": documents(service("a"), service("b", 82)) }, directory);
  renameSync(at("f.tmp"), at("f.yaml"));
  await seen.holds("Service/default/b", withPort(82));
  expect(seen.history).toEqual(["+Service/default/b", "+Service/default/b"]);

  for (const port of [1, 3]) {
    rmSync(at("sub"), { recursive: true, force: true });
    writeFiles({ "sub/deep/c.yaml": service("c", port) }, directory);
    await seen.holds("Service/default/c", { ...withPort(port), file: "sub/deep/c.yaml" });
    writeFiles({ "sub/deep/c.yaml": service("c", port + 1) }, directory);
    await seen.holds("Service/default/c", withPort(port + 1));
  }
  rmSync(at("sub"), { recursive: true });
  await seen.sees("-Service/default/c");
});

test("publishes no step of a save in progress", async () => {
  const text = documents(service("a"), service("b", 8080));
  const { seen, scanned, at } = await follow(writeFiles({ "f.yaml": text }), { settleMs: NEVER });
  for (let length = 0; length < text.length; length++) {
    // Cut after a whole line of the last object, the file cannot be told from an edit.
    if (text[length - 1] === "\n" && length > text.lastIndexOf("name: b")) continue;
    writeFileSync(at("f.yaml"), text.slice(0, length));
    await scanned();
  }
  renameSync(at("f.yaml"), at("f.yaml~"));
  await scanned();
  writeFileSync(at("f.yaml"), text);
  await scanned();
  expect(seen.history).toEqual([]);
  expect(seen.logged).toBe("");
});

test("holds the first listing back while a file is in mid-save", async () => {
  const directory = writeFiles({ "f.yaml": "" });
  const following = follow(directory, { settleMs: NEVER });
  await eventually(() =>
    expect(readFileSync).toHaveBeenCalledWith(expect.stringContaining(`${directory}/f.yaml`)),
  );
  writeFiles({ "f.yaml": service("a") }, directory);
  expect((await following).seen.calls[0]?.upserts).toHaveLength(1);
});

test("moving an object to another file deletes nothing", async () => {
  const directory = writeFiles({ "f.yaml": documents(service("a"), service("b")) });
  const { seen, scanned, at } = await follow(directory, { settleMs: 2000 });
  writeFileSync(at("f.yaml"), service("a"));
  await scanned();
  writeFileSync(at("g.yaml"), service("b"));
  await seen.holds("Service/default/b", { file: "g.yaml" });
  expect([seen.deletions, seen.logged]).toEqual([[], ""]);
});

test.each([
  ["does not parse", `${service("a", 81)}key: "hunter2\n`, "f.yaml:9: is not valid YAML"],
  ["holds an object with no name", service(""), "f.yaml:4: cannot tell which object"],
  ["misspells a kind", service("a").replace("Service", "Servce"), 'has no kind \\"Servce'],
  ["is emptied", "", "to delete its objects, remove the file"],
  ["is overwritten with other text", "hunter2\n", "f.yaml: is skipped"],
])("keeps the last good objects of a file that %s", async (_, text, message) => {
  const { seen, scanned, at } = await follow(writeFiles({ "f.yaml": service("a") }));
  writeFileSync(at("f.yaml"), text);
  await seen.logs(message);
  await scanned();
  expect(seen.calls.at(-1)?.unreadableFiles).toEqual(["f.yaml"]);
  expect(seen.history).toEqual([]);
  expect(seen.logged.trim().split("\n")).toHaveLength(1);
  expect(seen.logged).not.toContain("hunter2");

  writeFileSync(at("f.yaml"), service("a"));
  await eventually(() =>
    expect(seen.calls.at(-1)).toEqual({ upserts: [], deletions: [], unreadableFiles: [] }),
  );
});

test("follows kubelet's swap of ..data", async () => {
  const directory = writeFiles({ "..1/f.yaml": service("a", 1) });
  symlinkSync("..1", join(directory, "..data"));
  symlinkSync("..data/f.yaml", join(directory, "f.yaml"));
  const { seen, at } = await follow(directory);
  for (const version of [2, 3]) {
    writeFiles({ [`..${version}/f.yaml`]: service("a", version) }, directory);
    relink(at("..data"), `..${version}`);
    rmSync(at(`..${version - 1}`), { recursive: true });
    await seen.holds("Service/default/a", withPort(version));
  }
  expect([seen.deletions, seen.logged]).toEqual([[], ""]);
});

test("follows a swap of the directory's own symlink, and then edits in the new target", async () => {
  const parent = writeFiles({ "1/f.yaml": service("a", 1), "2/f.yaml": service("a", 2) });
  symlinkSync("1", join(parent, "current"));
  const { seen, scanned } = await follow(join(parent, "current"));
  await scanned();
  relink(join(parent, "current"), "2");
  await seen.holds("Service/default/a", withPort(2));
  writeFiles({ "2/f.yaml": service("a", 3) }, parent);
  await seen.holds("Service/default/a", withPort(3));
});

test("follows a link out of the directory, and keeps its objects when the target goes", async () => {
  const [directory, outside] = [tempDir(), writeFiles({ "sub/f.yaml": service("a") })];
  symlinkSync(join(outside, "sub"), join(directory, "linked"));
  const { seen } = await follow(directory);
  writeFiles({ "sub/f.yaml": service("a", 81) }, outside);
  await seen.holds("Service/default/a", withPort(81));
  renameSync(join(outside, "sub"), join(outside, "moved"));
  await eventually(() => expect(seen.calls.at(-1)?.unreadableFiles).toEqual(["linked", "linked/f.yaml"]));
  expect(seen.deletions).toEqual([]);
});

test("a file that is empty at the start is unknown, until it is removed", async () => {
  const { seen, at } = await follow(writeFiles({ "f.yaml": "" }));
  expect(seen.calls).toEqual([{ upserts: [], deletions: [], unreadableFiles: ["f.yaml"] }]);
  rmSync(at("f.yaml"));
  await eventually(() => expect(seen.calls.at(-1)?.unreadableFiles).toEqual([]));
});

test("a directory that vanishes is an error, not an empty listing", async () => {
  const { seen, source, directory } = await follow(writeFiles({ "f.yaml": service("a") }), {
    pollMs: 10,
    settleMs: 10,
  });
  rmSync(directory, { recursive: true });
  const vanishedAt = Date.now();
  await seen.logs("cannot follow the directory");
  expect(source.lastContact()).toBeLessThanOrEqual(vanishedAt);
  writeFiles({ "f.yaml": service("a", 81) }, directory);
  await seen.holds("Service/default/a", withPort(81));
  expect(seen.deletions).toEqual([]);
});

test("polling finds a change that no event announced", async () => {
  const [directory, outside] = [tempDir(), writeFiles({ "f.yaml": service("a") })];
  linkSync(join(outside, "f.yaml"), join(directory, "f.yaml"));
  const { seen, scanned } = await follow(directory, { pollMs: 20 });
  await scanned();
  writeFiles({ "f.yaml": service("a", 81) }, outside);
  await seen.holds("Service/default/a", withPort(81));
});

test("stops reading a file that does not change", async () => {
  const { scanned } = await follow(writeFiles({ "still.yaml": service("a") }));
  await eventually(
    async () => {
      vi.mocked(readFileSync).mockClear();
      await scanned();
      const read = vi.mocked(readFileSync).mock.calls.map(([path]) => String(path).split("/").at(-1));
      expect(new Set(read)).toEqual(new Set(["mark.yaml"]));
    },
    { interval: 200 },
  );
});

test("tells a listener that threw the same changes again", async () => {
  const { log } = new Recorder();
  const source = new DirectorySource({ directory: writeFiles({ "f.yaml": service("a") }), log, pollMs: 10 });
  const listener = vi.fn().mockImplementationOnce(() => {
    throw new Error("not now");
  });
  source.start(listener);
  await eventually(() => expect(listener).toHaveBeenCalledTimes(2));
  await source.stop();
  expect(listener.mock.calls[1]).toEqual(listener.mock.calls[0]);
});

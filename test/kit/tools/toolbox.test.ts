import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tempDir } from "../paths.ts";
import { checkSha256 } from "./installers.ts";
import { Toolbox } from "./toolbox.ts";

function machine() {
  const bin = tempDir();
  const cache = tempDir();
  const env: NodeJS.ProcessEnv = { PATH: bin };
  const install = vi.fn((dir: string) => writeFileSync(join(dir, "my-server"), ""));
  const tool = {
    version: "2.15.0",
    file: "my-server",
    installer: { clients: ["go"], origin: "a test", install },
    onPath: { versionArgs: ["--version"], atLeast: "2.11" },
  };
  const addProgram = (name: string, prints = "") => {
    writeFileSync(join(bin, name), `#!/bin/sh\necho '${prints}'\n`, { mode: 0o755 });
    return join(bin, name);
  };
  const toolbox = new Toolbox({ "my-server": tool }, { cache, env, report() {} });
  return { toolbox, env, install, addProgram, cache, pinned: join(cache, "my-server-2.15.0/my-server") };
}

test("the variable wins over PATH, and PATH over the cache", () => {
  const { toolbox, env, addProgram, pinned } = machine();
  addProgram("go");
  expect(toolbox.fetch("my-server")).toBe(pinned);

  const onPath = addProgram("my-server", "my-server: v2.11.0");
  expect(toolbox.fetch("my-server")).toBe(onPath);

  env.CHANCERY_TEST_MY_SERVER = addProgram("my-build");
  expect(toolbox.fetch("my-server")).toBe(env.CHANCERY_TEST_MY_SERVER);
});

test.each(["v2.9.25", "v1.99.0", "no version here"])(
  "a program on PATH that prints %j is passed over",
  (prints) => {
    const { toolbox, addProgram } = machine();
    addProgram("my-server", prints);
    expect(toolbox.find("my-server")).toBeUndefined();
  },
);

test("a variable that names nothing is an error, with no fallback", () => {
  const { toolbox, env, addProgram } = machine();
  addProgram("go");
  addProgram("my-server", "v3.0.0");
  env.CHANCERY_TEST_MY_SERVER = "/no/such/file";
  expect(() => toolbox.fetch("my-server")).toThrow("CHANCERY_TEST_MY_SERVER names /no/such/file");
});

test("a missing client is named", () => {
  expect(() => machine().toolbox.fetch("my-server")).toThrow(/install go.*CHANCERY_TEST_MY_SERVER/);
});

test("an unfinished install is never found, and a finished one is not repeated", () => {
  const { toolbox, install, addProgram, cache, pinned } = machine();
  addProgram("go");
  install.mockImplementationOnce((dir) => {
    writeFileSync(join(dir, "my-server"), "half");
    throw new Error(`interrupted while the tool was ${toolbox.find("my-server") ? "visible" : "hidden"}`);
  });
  expect(() => toolbox.fetch("my-server")).toThrow("interrupted while the tool was hidden");
  expect(readdirSync(cache)).toEqual([]);

  toolbox.fetch("my-server");
  toolbox.fetch("my-server");
  expect(existsSync(pinned)).toBe(true);
  expect(install).toHaveBeenCalledTimes(2);
});

test("a download with another hash is refused", () => {
  const file = join(tempDir(), "wheel");
  const hashOfAbc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  writeFileSync(file, "abc");
  checkSha256(file, hashOfAbc);
  writeFileSync(file, "abd");
  expect(() => checkSha256(file, hashOfAbc)).toThrow("not the pinned");
});

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { stringify } from "yaml";
import { repositoryRoot, tempDir, tools } from "../kit/index.ts";

export function expectPromtoolAccepts(args, input = "") {
  const options = { cwd: repositoryRoot, input, encoding: "utf8", timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(tools.path("promtool"), args, options);
  expect(status, stdout + stderr).toBe(0);
}

export function yamlFile(content) {
  const file = join(tempDir("promtool"), "input.yaml");
  writeFileSync(file, stringify(content));
  return file;
}

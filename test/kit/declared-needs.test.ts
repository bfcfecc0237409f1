import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { declaredNeeds } from "./declared-needs.ts";
import { tempDir } from "./paths.ts";

const importSuite = 'import { suite } from "../kit/suite.ts";';

function needsOf(files: Record<string, string>) {
  const dir = tempDir();
  for (const [name, source] of Object.entries(files)) writeFileSync(join(dir, name), source);
  return declaredNeeds([join(dir, "a.test.ts")]).sort();
}

test("needs are read from a test and from the helpers that it imports", () => {
  const needs = needsOf({
    "a.test.ts": `${importSuite} import { x } from "./helper.ts"; suite("a", [\n  "envoy",\n  "network",\n], x);`,
    "helper.ts": `${importSuite} import { y } from "./a.test.ts"; suite("b", ["nats"], y);`,
    "other.test.ts": `${importSuite} suite("c", ["redis"], () => {});`,
  });
  expect(needs).toEqual(["envoy", "nats", "network"]);
});

test("other lists of words are not needs", () => {
  expect(needsOf({ "a.test.ts": `${importSuite} run(["envoy", "--version"]);` })).toEqual([]);
  expect(needsOf({ "a.test.ts": 'expect(imports).toEqual(["nats"]);' })).toEqual([]);
});

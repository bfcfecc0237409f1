import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generatedFiles } from "../../scripts/docs/generated-files.ts";
import { repositoryRoot } from "../kit/index.ts";

test.each([...generatedFiles()])("%s is as `npm run docs` writes it", (path, text) => {
  expect(readFileSync(join(repositoryRoot, path), "utf8")).toBe(text);
});

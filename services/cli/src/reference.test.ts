import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { groups } from "./definitions/index.ts";
import { referenceOf } from "./reference.ts";

test("docs/cli.md is as `npm run docs` writes it", () => {
  const page = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");
  expect(page).toBe(referenceOf(groups()));
});

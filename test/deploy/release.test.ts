import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { repositoryRoot } from "../kit/paths.ts";

const read = (path) => readFileSync(join(repositoryRoot, path), "utf8");
const root = JSON.parse(read("package.json"));
const workspaces = ["libs", "services"]
  .flatMap((group) => readdirSync(join(repositoryRoot, group)).map((name) => `${group}/${name}`))
  .concat("proto")
  .map((folder) => JSON.parse(read(`${folder}/package.json`)));

test("the package depends on just what its workspaces do", () => {
  const needed = workspaces
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith("@chancery/"));
  expect(new Set(needed.map(String))).toEqual(new Set(Object.entries(root.dependencies).map(String)));
});

test("the package, the command and the chart have one version", () => {
  const { version, appVersion } = parse(read("deploy/Chart.yaml"));
  const ofCommand = JSON.parse(read("services/cli/package.json")).version;
  expect([ofCommand, version, appVersion]).toEqual(Array(3).fill(root.version));
});

test("--help loads no package but commander", () => {
  const importsOf = (file) =>
    Array.from(read(`dist/${file}`).matchAll(/^(?:import|\}) (?:.*from )?"(.*)";$/gm), ([, path]) =>
      path.startsWith("./") ? importsOf(path) : path,
    ).flat();
  expect(new Set(importsOf("chancery.js").filter((path) => !path.startsWith("node:")))).toEqual(
    new Set(["commander"]),
  );
});

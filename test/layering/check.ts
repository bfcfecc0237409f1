import { join } from "node:path";
import { packageOf } from "./source-file.ts";
import type { Package } from "./workspace.ts";

/**
 * A place is a folder or a file. A thing is a package, or `PACKAGE#NAME`; a `*` at its end
 * stands for any text.
 */
export type Rule = { says: string } & (
  | { things: string[]; onlyIn: string[] }
  | { things: string[]; neverIn: string[] }
  | { places: string[]; useOnly: string[] }
);

export function brokenRules(packages: Package[], rules: Rule[]): string[] {
  const broken = packages
    .flatMap(({ files }) => files)
    .flatMap(({ path, uses }) =>
      uses.flatMap((use) =>
        rules.filter((rule) => breaks(rule, path, use)).map(({ says }) => `${path} uses ${use}, but ${says}`),
      ),
    );
  return [...new Set(broken)];
}

function breaks(rule: Rule, path: string, use: string): boolean {
  const isIn = (places: string[]) => places.some((place) => path === place || path.startsWith(`${place}/`));
  if ("useOnly" in rule) {
    return isIn(rule.places) && !use.startsWith(".#") && !rule.useOnly.some((thing) => covers(thing, use));
  }
  // Importing a whole module gives every name in it.
  const mayBe = (thing: string) => covers(thing, use) || (use.endsWith("#*") && covers(use, thing));
  return rule.things.some(mayBe) && ("onlyIn" in rule ? !isIn(rule.onlyIn) : isIn(rule.neverIn));
}

function covers(thing: string, use: string): boolean {
  return thing.endsWith("*")
    ? use.startsWith(thing.slice(0, -1))
    : use === thing || use.startsWith(`${thing}#`);
}

/** Where a package's imports, its package.json and its tsconfig.json disagree. */
export function manifestErrors(packages: Package[]): string[] {
  return packages.flatMap(({ folder, dependencies, references, files }) => {
    const imported = [...new Set(files.flatMap(({ imports }) => imports.map(packageOf)))].filter(
      (name) => name !== "." && !name.startsWith("node:"),
    );
    const siblings = packages.filter(({ name }) => imported.includes(name)).map((other) => other.folder);
    const escapes = files.flatMap(({ path, imports }) =>
      imports
        .filter(
          (specifier) => specifier.startsWith(".") && !join(path, "..", specifier).startsWith(`${folder}/`),
        )
        .map((specifier) => `${path} leaves its package for ${specifier}; import a package by its name`),
    );
    return [
      ...differences(`${folder}/package.json`, dependencies, imported),
      ...differences(`${folder}/tsconfig.json`, references, siblings),
      ...escapes,
    ];
  });
}

function differences(manifest: string, declared: string[], imported: string[]): string[] {
  return [
    ...imported.filter((name) => !declared.includes(name)).map((name) => `${manifest} lacks ${name}`),
    ...declared.filter((name) => !imported.includes(name)).map((name) => `${manifest} does not need ${name}`),
  ];
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "../kit/index.ts";

const PAGE = readFileSync(join(repositoryRoot, "docs/formats.md"), "utf8");

/** The names that no table under this heading of docs/formats.md has in its first column. */
export function undocumented(heading: string, names: Iterable<string>, { prefix = "", word = ".+" } = {}) {
  const [section = ""] = PAGE.split(`# ${heading}\n`)[1]?.split("\n#") ?? [];
  const patterns = [...section.matchAll(/^\| (.+?) \|/gm)]
    .flatMap(([, cell]) => [...cell.matchAll(/`(.+?)`/g)])
    .map(([, name]) => `${prefix}${name}`.replace(/[.{}]/g, "\\$&").replace(/<\w+>/g, word))
    .map((pattern) => new RegExp(`^${pattern}$`));
  return [...new Set(names)].filter((name) => !patterns.some((pattern) => pattern.test(name)));
}

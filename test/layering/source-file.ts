import { isBuiltin } from "node:module";
import { parseAst } from "vitest/node";
import type { Json } from "../kit/json.ts";

export interface SourceFile {
  path: string;
  /** Each module that it imports in any way, types included. */
  imports: string[];
  /**
   * What the rules can speak of: `PACKAGE#NAME` for each imported name (`#*` for a whole module), and
   * `global#NAME` for each use of a global that reaches outside the program.
   */
  uses: string[];
}

const OUTSIDE = ["process", "console"];

export function parseSource(path: string, text: string): SourceFile {
  const imports: string[] = [];
  const uses: string[] = [];
  for (const node of nodesOf(parseAst(text, { lang: "ts" }, path))) {
    if (/^(Import|Export|TSImportType)/.test(node.type) && node.source) {
      const specifier = node.source.value;
      if (typeof specifier !== "string") throw new Error(`${path} imports a computed name, which hides it`);
      imports.push(specifier);
      uses.push(...namesIn(node).map((name) => `${packageOf(specifier)}#${name}`));
    } else if (node.type === "MemberExpression" && OUTSIDE.includes(node.object.name)) {
      uses.push(`global#${node.object.name}.${node.property.name}`);
    } else if (node.type === "CallExpression" && node.callee.name === "fetch") {
      uses.push("global#fetch");
    }
  }
  return { path, imports, uses };
}

/** `fs/promises` is in `node:fs`, and `@scope/name/file.js` in `@scope/name`. */
export function packageOf(specifier: string): string {
  if (specifier.startsWith(".")) return ".";
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  return isBuiltin(name) && !name.startsWith("node:") ? `node:${name}` : name;
}

function namesIn({ specifiers }: Json): string[] {
  if (!specifiers?.length) return ["*"];
  return specifiers.map(
    ({ type, imported, local }: Json) => (type === "ExportSpecifier" ? local.name : imported?.name) ?? "*",
  );
}

function* nodesOf(value: Json): Generator<Json> {
  if (typeof value !== "object" || value === null) return;
  if (typeof value.type === "string") yield value;
  for (const child of Object.values(value)) yield* nodesOf(child);
}

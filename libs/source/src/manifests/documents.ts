import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from "yaml";
import { Malformed } from "./problem.ts";

export type Path = readonly (string | number)[];

export interface Located {
  readonly value: unknown;
  /** The line of the field at this path, or else of the nearest field around it. */
  lineOf(path: Path): number;
}

const OPTIONS = { merge: true, prettyErrors: false, resolveKnownTags: false, logLevel: "error" } as const;
const MAX_ALIAS_EXPANSIONS = 10_000;

/** The parser's own messages quote the text, so they are never shown. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "a backslash in double quotes starts an escape; use single quotes",
  BAD_INDENT: "check the indentation, and that every bracket is closed",
  BAD_SCALAR_START: "put this value in quotes",
  BLOCK_AS_IMPLICIT_KEY:
    'check the indentation here and on the next line, and quote any value that holds ": "',
  DUPLICATE_KEY: 'this key is repeated; remove one, or put "---" between objects',
  MISSING_CHAR: "a quote, comma, colon or dash is missing, or the indentation is off",
  MULTILINE_IMPLICIT_KEY: 'check the indentation, and that each key is followed by ": "',
  TAB_AS_INDENT: "indent with spaces, not tabs",
};

/** The documents of a YAML or JSON text that are not empty. */
export function parseDocuments(text: string): Located[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line || 1;
  const documents = parseAllDocuments(text, { ...OPTIONS, lineCounter });

  const [error] = "empty" in documents ? documents.errors : documents.flatMap(({ errors }) => errors);
  if (error) {
    const fence = text.search(/^```/m);
    if (fence >= 0)
      throw new Malformed(lineAt(fence), "holds a Markdown code fence; remove the lines of backticks");
    const advice = ADVICE[error.code] ?? "check the indentation, quotes and brackets";
    throw new Malformed(lineAt(error.pos[0]), `is not valid YAML or JSON: ${advice}`);
  }
  return [...documents]
    .map((document) => ({
      value: expand(document, lineAt),
      lineOf: (path: Path) => lineAt(offsetOf(document.contents, path)),
    }))
    .filter(({ value }) => value !== null);
}

function expand(document: Document, lineAt: (offset: number) => number): unknown {
  visit(document, {
    Alias(_, alias, ancestors) {
      const anchor = alias.resolve(document);
      if (anchor && !ancestors.includes(anchor)) return;
      const cure = 'an alias needs an earlier anchor outside itself; quote a value that starts with "*"';
      throw new Malformed(lineAt(startOf(alias)), `is not valid YAML: ${cure}`);
    },
  });
  try {
    return document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS });
  } catch {
    const rule = `"<<" merges only mappings, and aliases expand at most ${MAX_ALIAS_EXPANSIONS} times`;
    throw new Malformed(lineAt(startOf(document.contents)), `cannot be expanded: ${rule}`);
  }
}

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function offsetOf(node: unknown, [step, ...rest]: Path, nearest = startOf(node)): number {
  if (isSeq(node) && typeof step === "number" && step < node.items.length) {
    return offsetOf(node.items[step], rest);
  }
  const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
  return pair ? offsetOf(pair.value, rest, startOf(pair.key)) : nearest;
}

import { isDeepStrictEqual } from "node:util";
import { describeRef, keyOf } from "@chancery/model";
import type { SourcedRecord } from "../source.ts";
import type { Entry, ParsedFile } from "./parse-file.ts";
import type { Problem } from "./problem.ts";

export interface Manifests {
  readonly records: SourcedRecord[];
  /** By object key, the line of its file at which each record begins. */
  readonly lines: ReadonlyMap<string, number>;
  readonly problems: Problem[];
}

/** Of two definitions of one object, the first by file name and line is used, whichever was written first. */
export function combine(files: ReadonlyMap<string, ParsedFile>): Manifests {
  const inOrder = [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, parsed]) => parsed);
  const problems = inOrder.flatMap((parsed) => parsed.problems);
  const chosen = new Map<string, Entry>();
  for (const entry of inOrder.flatMap(({ entries }) => entries)) {
    const key = keyOf(entry.record.ref);
    const first = chosen.get(key);
    if (!first) chosen.set(key, entry);
    else if (![first, entry].every(isUnrelated)) problems.push(duplicate(first, entry));
  }
  const lines = new Map([...chosen].map(([key, { line }]) => [key, line]));
  return { records: [...chosen.values()].map(({ record }) => record), lines, problems };
}

const isUnrelated = ({ record: { object } }: Entry) => object?.kind === "ConfigMap" && !object.written;

function duplicate(used: Entry, { record, line }: Entry): Problem {
  const { ref, file } = record;
  const same = isDeepStrictEqual({ ...used.record, file }, record);
  const other = `${used.record.file}:${used.line}`;
  const message = same
    ? `${describeRef(ref)} is also defined, the same way, at ${other}; remove one`
    : `${describeRef(ref)} is also defined at ${other}, and that one is used; remove or rename one`;
  // A ConfigMap may well be another program's, whose files must not fail for it.
  return { file, line, message, severity: same || ref.kind === "ConfigMap" ? "warning" : "error" };
}

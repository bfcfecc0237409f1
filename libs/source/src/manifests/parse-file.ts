import { admit, describeRefusal } from "@chancery/model";
import type { SourcedRecord } from "../source.ts";
import { traceparentIn } from "../traceparent.ts";
import { decode } from "./decode.ts";
import { type Located, type Path, parseDocuments } from "./documents.ts";
import { looksLikeManifest, manifestsIn } from "./manifests-in.ts";
import { Malformed, type Problem } from "./problem.ts";

export interface Entry {
  readonly record: SourcedRecord & { readonly file: string };
  readonly line: number;
}

export interface ParsedFile {
  /**
   * An "unreadable" file has no entries, even if some of its documents are sound: a stray "---" leaves half
   * an object that looks whole. A "foreign" file holds something else, such as a Helm chart's values.
   */
  readonly verdict: "read" | "unreadable" | "foreign";
  readonly entries: readonly Entry[];
  readonly problems: readonly Problem[];
  /** It stops in the middle of a line, as a file that is still being written mostly does. */
  readonly endsAbruptly?: boolean;
}

export const unreadable = (...problems: Problem[]): ParsedFile => ({
  verdict: "unreadable",
  entries: [],
  problems,
});

/** A file's manifests, of any kind, or else why it gives none. */
export function unpackFile(
  file: string,
  bytes: Uint8Array,
): { text: string; manifests: Located[] } | Problem {
  try {
    const text = decode(bytes);
    const manifests = parseDocuments(text).flatMap(manifestsIn);
    if (manifests.length === 0 || manifests.some(({ value }) => looksLikeManifest(value)))
      return { text, manifests };
    return {
      file,
      message: "is skipped, since it holds no object with an apiVersion and a kind",
      severity: "warning",
    };
  } catch (error) {
    if (error instanceof Malformed)
      return { file, line: error.line, message: error.message, severity: "error" };
    return tooDeep(file, error);
  }
}

function tooDeep(file: string, error: unknown): Problem {
  if (!(error instanceof RangeError)) throw error;
  return { file, message: "is too large or too deeply nested to read", severity: "error" };
}

export function parseFile(file: string, bytes: Uint8Array): ParsedFile {
  const read = unpackFile(file, bytes);
  if ("severity" in read)
    return { ...unreadable(read), ...(read.severity === "warning" && { verdict: "foreign" }) };
  try {
    return { ...admitAll(file, read.manifests), endsAbruptly: !/[\n}\]]/.test(read.text.slice(-1)) };
  } catch (error) {
    return unreadable(tooDeep(file, error));
  }
}

function admitAll(file: string, manifests: readonly Located[]): ParsedFile {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  let identifiedAll = true;

  for (const { value, lineOf } of manifests) {
    const report = (severity: Problem["severity"], field: string, message: string) =>
      problems.push({ file, line: lineOf(pathOf(field)), message, severity });
    const admission = admit(value, "refuse");

    if (admission.outcome === "read") {
      const { ref, refusal } = admission.record;
      entries.push({ record: { ...admission.record, ...traceparentIn(value), file }, line: lineOf([]) });
      if (refusal) report("error", refusal.field, describeRefusal(ref, refusal));
    } else if (admission.outcome === "unidentified") {
      const { field, message } = admission;
      report("error", field, `cannot tell which object this is: ${field || "the document"}: ${message}`);
      identifiedAll = false;
    } else if (admission.warning) {
      report("warning", "kind", admission.warning);
    }
  }
  return identifiedAll ? { verdict: "read", entries, problems } : unreadable(...problems);
}

/** The steps of a field such as `spec.rules[0]` or `data["tls.crt"]`. */
export const pathOf = (field: string): Path =>
  [...field.matchAll(/\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|([^.[]+)/g)].map(([, index, quoted, name]) =>
    index ? Number(index) : (name ?? String(JSON.parse(quoted ?? '""'))),
  );

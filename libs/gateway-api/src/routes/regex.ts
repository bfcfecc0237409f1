import { RE2JS, RE2JSException } from "re2js";

/** In re2js's instructions. Envoy's RE2 counts up to ten for each, which the bootstrap's limit allows for. */
export const MAX_REGEX_PROGRAM_SIZE = 1000;
const MAX_LENGTH = 1024;

/** Envoy reads patterns as Latin-1 or as UTF-8, by version, and these are errors or vast in one of the two. */
const BEYOND_ASCII = /[^ -~]|(?<!\\)(\\\\)*\\([pP]|x\{|[4-7][0-7]{2})/;

/** Why a pattern cannot be given to Envoy, and the cure. */
export function regexFault(pattern: string): string | undefined {
  if (pattern === "") return "is empty; write a regular expression";
  if (pattern.length > MAX_LENGTH) return `is longer than ${MAX_LENGTH} characters; shorten it`;
  if (BEYOND_ASCII.test(pattern)) {
    return "goes beyond printable ASCII; match the percent-encoded form, without \\p or \\x{...}";
  }
  try {
    const size = RE2JS.compile(pattern).programSize();
    if (size <= MAX_REGEX_PROGRAM_SIZE) return undefined;
    return `compiles to ${size} instructions, over the limit of ${MAX_REGEX_PROGRAM_SIZE}; use smaller repeat counts`;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    return `${error.message}; write RE2 syntax, which has no lookaround or backreferences`;
  }
}

/** Text with which everything that the pattern was meant to match begins. The pattern need not be valid. */
export function literalPrefix(pattern: string): string {
  if (hasOuterAlternative(pattern)) return "";
  const [, literal = ""] = /^\^?((?:(?:[\w/~%@:;,=&'!-]|\\[./+$()*-])(?![?*{]))*)/.exec(pattern) ?? [];
  return literal.replaceAll("\\", "");
}

export function hasOuterAlternative(pattern: string): boolean {
  let depth = 0;
  let inGroup = false;
  for (const character of pattern.replace(/\\.|\[\^?\]?(\\.|[^\]\\])*\]/gs, "")) {
    if (character === "(") depth++;
    else if (character === ")") depth--;
    else if (character === "|" && depth <= 0) return true;
    else if (character === "|") inGroup = true;
  }
  // With a bracket missing, nobody can say where the group was meant to end.
  return inGroup && depth !== 0;
}

/** A pattern that matches just this text. */
export const quoted = (text: string): string => text.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");

/** Quoted text, an escape, a class, or a bare anchor. */
const PIECE = /\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|[$^]/g;

/** A pattern for a whole text needs no anchors, and within a longer pattern they would never match. */
export const withoutAnchors = (pattern: string): string =>
  pattern.replace(PIECE, (piece) => (["^", "$", "\\A", "\\z"].includes(piece) ? "" : piece));

import { type Line, toned } from "../terminal/screen.ts";

/** Each differs in shape too, for output with no colour. */
export const MARKS = {
  ok: [toned("good", "✓"), " "],
  warn: [toned("warning", "!"), " "],
  fail: [toned("bad", "✗"), " "],
  skipped: [toned("faint", "-"), " "],
} satisfies Record<string, Line>;

export const CURE = toned("accent", "→ ");

import { structuredPatch } from "diff";
import type { ResourceDiff } from "../api/index.ts";

const MAX_LINES = 1_000;

/** Comparing costs the square of the lines that differ, so it gives up beyond this many. */
const MAX_EDITS = 1_000;

type TextDiff = Pick<ResourceDiff, "hunks" | "truncated">;

/** Either text may be empty, for what was added or removed. */
export function textDiff(before: string, after: string): TextDiff {
  const patch =
    before && after
      ? structuredPatch("", "", `${before}\n`, `${after}\n`, "", "", { context: 3, maxEditLength: MAX_EDITS })
      : { hunks: [whole(before ? "-" : "+", before || after)] };
  if (!patch) return { hunks: [], truncated: true };

  const hunks: TextDiff["hunks"] = [];
  let room = MAX_LINES;
  for (const { oldStart, newStart, lines } of patch.hunks) {
    if (room > 0) hunks.push({ oldStart, newStart, lines: lines.slice(0, room) });
    room -= lines.length;
  }
  return { hunks, truncated: room < 0 };
}

const whole = (sign: string, text: string) => ({
  oldStart: 1,
  newStart: 1,
  lines: text.split("\n").map((line) => sign + line),
});

import type { Check, Checks } from "@chancery/console";
import { indented, paragraph, sections } from "../terminal/layout.ts";
import { type Line, toned } from "../terminal/screen.ts";
import { CURE, MARKS } from "./marks.ts";

const OUTCOMES = {
  ok: "passed",
  warn: "warned",
  fail: "failed",
  skipped: "skipped",
} as const;

const checkOf = ({ outcome, fact, details, cure, hint }: Check, width: number): Line[] => [
  ...paragraph(MARKS[outcome], fact, width),
  ...[...details, ...(hint ? [hint] : [])].flatMap((detail) => paragraph(["    "], detail, width)),
  ...(cure ? paragraph(["    ", CURE], cure, width) : []),
];

/** Checks that rest on a failed one are only counted, so that they do not push the failure behind them off the screen. */
export function viewChecks({ outcome, checks }: Checks, width: number): Line[] {
  const ran = checks.filter((check) => check.outcome !== "skipped" || check.hint);
  const groups = [...new Set(ran.map(({ group }) => group))].map((group) => [
    [toned("strong", group)],
    ...indented(ran.flatMap((check) => (check.group === group ? checkOf(check, width - 2) : []))),
  ]);
  const tally = Object.entries(OUTCOMES).flatMap(([which, word]) => {
    const { length } = checks.filter((check) => check.outcome === which);
    return length > 0 ? `${length} ${word}` : [];
  });
  return sections(...groups, [[...MARKS[outcome], `${tally.join(", ")}.`]]);
}

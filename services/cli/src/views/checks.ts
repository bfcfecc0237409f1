import type { Check, Checks } from "@chancery/console";
import { indented, paragraph, sections } from "../terminal/layout.ts";
import { type Line, toned } from "../terminal/screen.ts";
import { CURE, MARKS } from "./marks.ts";

const OUTCOMES = { ok: "passed", warn: "warned", fail: "failed", skipped: "skipped" } as const;

const checkOf = ({ outcome, fact, details, cure }: Check, width: number): Line[] => [
  ...paragraph(MARKS[outcome], fact, width),
  ...details.flatMap((detail) => paragraph(["    "], detail, width)),
  ...(cure ? paragraph(["    ", CURE], cure, width) : []),
];

export function viewChecks({ outcome, checks }: Checks, width: number): Line[] {
  const groups = [...new Set(checks.map(({ group }) => group))].map((group) => [
    [toned("strong", group)],
    ...indented(checks.flatMap((check) => (check.group === group ? checkOf(check, width - 2) : []))),
  ]);
  const tally = Object.entries(OUTCOMES).flatMap(([which, word]) => {
    const { length } = checks.filter((check) => check.outcome === which);
    return length > 0 ? `${length} ${word}` : [];
  });
  return sections(...groups, [[...MARKS[outcome], `${tally.join(", ")}.`]]);
}

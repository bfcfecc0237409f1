import { paragraph, sections, table } from "../terminal/layout.ts";
import { type Line, toned } from "../terminal/screen.ts";
import { MARKS } from "../views/marks.ts";
import { type Finding, OUTCOMES, type Report, subjectOf } from "./report.ts";

const TONES = { drift: "bad", invalid: "bad", unchecked: "warning", ok: "good" } as const;
const MARK_OF = { drift: MARKS.fail, invalid: MARKS.fail, unchecked: MARKS.warn, ok: MARKS.ok };

/** One reason on many hosts or proxies is told once. */
function problemsOf(findings: readonly Finding[], width: number): Line[] {
  const byText = new Map<string, { first: Finding; more: number }>();
  for (const finding of findings.filter(({ outcome }) => outcome !== "ok")) {
    const text = finding.problems.join("; ");
    const known = byText.get(text);
    if (known) known.more++;
    else byText.set(text, { first: finding, more: 0 });
  }
  return [...byText].flatMap(([text, { first, more }]) =>
    paragraph(
      MARK_OF[first.outcome],
      `${subjectOf(first)}${more ? `, and ${more} more` : ""}: ${text}`,
      width,
    ),
  );
}

export function viewReport({ outcome, counts, findings }: Report, width: number): Line[] {
  const hosts = findings.filter(({ hostname }) => hostname !== undefined);
  const tally = OUTCOMES.flatMap((one) => (counts[one] ? `${counts[one]} ${one}` : []));
  const rows = table(hosts, [
    { title: "RESULT", cell: ({ outcome }) => toned(TONES[outcome], outcome) },
    { title: "PROXY", cell: ({ proxy = "" }) => proxy },
    { title: "LISTENER", cell: ({ hostname, port }) => `${hostname}:${port}` },
    { title: "SECRET", cell: ({ source }) => source?.secret ?? "" },
    { title: "IN /certs", cell: ({ loaded }) => (loaded === undefined ? "" : loaded ? "yes" : "no") },
    { title: "KEY", cell: ({ served }) => served?.key ?? "" },
    { title: "EXPIRES", cell: ({ served }) => served?.notAfter ?? "" },
    { title: "SERVED SERIAL", cell: ({ served }) => served?.serial ?? "" },
  ]);
  return sections(hosts.length > 0 ? rows : [], problemsOf(findings, width), [
    [...MARK_OF[outcome], `${tally.join(", ") || "Nothing was checked"}.`],
  ]);
}

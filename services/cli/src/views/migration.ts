import { type Finding, type Migration, VERDICTS, type Verdict } from "@chancery/nginx";
import { indented, paragraph, sections } from "../terminal/layout.ts";
import { type Line, type Screen, type Tone, toned } from "../terminal/screen.ts";
import { count } from "../terminal/words.ts";

const TONES: Record<Verdict, Tone> = { converted: "good", approximated: "warning", blocking: "bad" };
const VERDICT_WIDTH = 14;

function findingLines({ verdict, subject, message }: Finding, width: number): Line[] {
  const margin = " ".repeat(VERDICT_WIDTH + 2);
  // A command gets a line of its own, unbroken, so that it can be copied.
  const explanation = (message ? `${message}.`.split("`") : []).flatMap((part, index) =>
    index % 2 === 0 ? paragraph([margin], part, width) : [[margin, "  ", part]],
  );
  return [[toned(TONES[verdict], verdict.padEnd(VERDICT_WIDTH)), subject], ...explanation];
}

export function migrationView({ manifests, findings }: Migration, { width }: Screen): Line[] {
  const byObject = new Map<string, Line[]>();
  for (const finding of findings)
    byObject.set(finding.object, [
      ...(byObject.get(finding.object) ?? []),
      ...findingLines(finding, width - 2),
    ]);

  const totals = VERDICTS.map(
    (wanted) => `${findings.filter(({ verdict }) => verdict === wanted).length} ${wanted}`,
  );
  const blocked = new Set(findings.flatMap(({ verdict, object }) => (verdict === "blocking" ? object : [])));
  const advice =
    blocked.size > 0
      ? `Settle what blocks ${[...blocked].join(", ")} before DNS moves.`
      : "Applying them moves no DNS and orders no certificate: `chancery cutover` does that.";
  return sections(
    ...Array.from(byObject, ([object, lines]) => [[toned("strong", object)], ...indented(lines)]),
    paragraph([], `${count(manifests.length, "object")} written; ${totals.join(", ")}. ${advice}`, width),
  );
}

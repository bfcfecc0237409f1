import type { Change } from "@chancery/console";
import { paragraph, sections } from "../terminal/layout.ts";
import { type Line, toned } from "../terminal/screen.ts";
import { fullNameOf, instant, some } from "../terminal/words.ts";
import type { Journey } from "../trace/journey.ts";
import { MARKS } from "./marks.ts";
import { waterfall } from "./waterfall.ts";

function factsOf({ observedAt, revision, traceId, linkedTraceId, traceUrl }: Change): Line[] {
  const facts = {
    seen: instant(observedAt),
    revision: revision > 0 && String(revision),
    trace: traceId,
    "built in": linkedTraceId !== traceId && linkedTraceId,
    link: traceUrl,
  };
  return Object.entries(facts).flatMap(([name, value]) =>
    value ? [[toned("faint", name.padEnd(10)), value]] : [],
  );
}

export function viewTrace(journeys: readonly Journey[], builtWith: readonly Change[], width: number): Line[] {
  const others = [...new Set(builtWith.map(({ object }) => fullNameOf(object)))];
  return sections(
    ...journeys.flatMap(({ title, change, lagging = [], findings }) => [
      [[toned("strong", title)], ...(change ? factsOf(change) : [])],
      change ? waterfall(change.bars, lagging, width) : [],
      findings.flatMap(({ mark, text, details = [] }) => [
        ...paragraph(MARKS[mark], text, width),
        ...details.flatMap((detail) => paragraph(["    "], detail, width)),
      ]),
    ]),
    others.length > 0 ? paragraph([], `Built together with ${some(others, 5)}.`, width) : [],
  );
}

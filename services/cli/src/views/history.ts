import type { History, HistoryDiff, Holds, OrderOutcome } from "@chancery/console";
import { indented, sections, table } from "../terminal/layout.ts";
import { type Line, toned } from "../terminal/screen.ts";
import { count, fullNameOf, instant, nameOf, some } from "../terminal/words.ts";
import { MARKS } from "./marks.ts";

const MAX_HELD_LISTED = 20;

export const needsAPerson = ({ items, renderingFault }: Holds): boolean =>
  renderingFault !== undefined ||
  items.some(({ reason }) => ["mass-deletion", "refused", "failed"].includes(reason));

function viewHolds({ frozen, rollout, renderingFault, items, total }: Holds): Line[] {
  const lines: Line[] = [];
  if (frozen) {
    const how = frozen.revision ? `Rolled back to revision ${frozen.revision} and frozen` : "Frozen";
    lines.push([...MARKS.warn, `${how} by ${frozen.by}${frozen.note && `: ${frozen.note}`}`]);
  }
  if (renderingFault)
    lines.push([...MARKS.warn, `What a new release renders was rolled back: ${renderingFault}`]);
  if (rollout)
    lines.push([`A change is on the canaries, and waits for ${rollout.waitsFor ?? "its bake time"}.`]);
  if (total === 0) return lines;
  const held = items
    .slice(0, MAX_HELD_LISTED)
    .map(({ object, why }): Line => [`${fullNameOf(object)}: ${why}`]);
  const more: Line[] = total > held.length ? [[`and ${total - held.length} more`]] : [];
  return [...lines, [`${count(total, "object")} not served as written:`], ...indented([...held, ...more])];
}

export const viewHistory = (holds: Holds, { items }: History): Line[] =>
  sections(
    viewHolds(holds),
    table(items, [
      { title: "REVISION", cell: ({ revision }) => revision },
      { title: "TIME", cell: ({ at }) => instant(at) },
      { title: "ACTION", cell: ({ action }) => action },
      { title: "BY", cell: ({ by }) => by },
      { title: "OBJECTS", cell: ({ objects, objectCount }) => some(objects.map(nameOf), 2, objectCount) },
      { title: "NOTE", cell: ({ note }) => note },
    ]),
  );

const inTone = (line: string) =>
  /^[+-]/.test(line) ? toned(line.startsWith("+") ? "good" : "bad", line) : line;

export const viewDiff = ({ from, to, total, items }: HistoryDiff): Line[] =>
  sections(
    [[`From revision ${from} to ${to}: ${count(total, "object")}`]],
    ...items.map(({ object, change, hunks, truncated }): Line[] => [
      [toned("strong", `${fullNameOf(object)}: ${change}`)],
      ...hunks.flatMap(({ oldStart, newStart, lines }) => [
        [toned("faint", `@@ -${oldStart} +${newStart} @@`)],
        ...lines.map((line) => [inTone(line)]),
      ]),
      ...(truncated ? [[toned("faint", "The difference is too large to show whole.")]] : []),
    ]),
  );

export function viewOrder(
  order: "freeze" | "rollback" | "release",
  { fleet, revision, objects, frozen }: OrderOutcome,
): Line[] {
  const named = objects.length > 0 ? some(objects.map(nameOf), 3) : "nothing";
  const done = {
    freeze: `Fleet ${fleet} is frozen. Endpoints, certificates and grants still flow.`,
    rollback: `Fleet ${fleet} goes back to revision ${revision} for ${named}.`,
    release: `Fleet ${fleet} is told to release ${objects.length > 0 ? named : "all, though it holds nothing back"}.`,
  };
  const lines: Line[] = [[...MARKS.ok, done[order]]];
  if (frozen) lines.push([`It takes no other change until: chancery release --fleet ${fleet}`]);
  return lines;
}

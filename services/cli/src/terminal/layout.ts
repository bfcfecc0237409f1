import { type Line, type Span, textOf, toned } from "./screen.ts";

const GAP = 2;

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => Span | number;
  readonly alignRight?: boolean;
}

/** Nothing is cut short: a name is there to be copied, and a row to be found by `grep`. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Line[] {
  const spanOf = (cell: Span | number) => (typeof cell === "number" ? String(cell) : cell || "-");
  return align(
    [
      columns.map(({ title }) => toned("faint", title)),
      ...rows.map((row) => columns.map(({ cell }) => spanOf(cell(row)))),
    ],
    columns.map(({ alignRight }) => alignRight === true),
  );
}

/** Pads every cell to its column's width, and leaves a gap after it. */
export function align(rows: readonly Line[], alignRight: readonly boolean[] = []): Line[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf([cell]));
  }
  return rows.map((row) =>
    row.flatMap((cell, index) => {
      const padding = " ".repeat((widths[index] ?? 0) - widthOf([cell]));
      return [...(alignRight[index] ? [padding, cell] : [cell, padding]), " ".repeat(GAP)];
    }),
  );
}

export const widthOf = (line: Line): number => line.map(textOf).join("").length;

/** Breaks prose at spaces, with the later lines under the first. */
export function paragraph(lead: Line, text: string, width: number): Line[] {
  const indent = widthOf(lead);
  const lines: string[] = [];
  for (const word of textOf(text.trim().replace(/\s+/g, " ")).split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && indent + last.length + word.length < width)
      lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines.map((line, index) => [...(index === 0 ? lead : [" ".repeat(indent)]), line]);
}

/** Leaves an empty line between those that have any. */
export const sections = (...parts: readonly (readonly Line[])[]): Line[] =>
  parts.filter((part) => part.length > 0).flatMap((part, index) => (index === 0 ? part : [[], ...part]));

export const indented = (lines: readonly Line[]): Line[] => lines.map((line) => ["  ", ...line]);

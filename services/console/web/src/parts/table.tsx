import type { ComponentChildren } from "preact";

export interface Column<Row> {
  title: string;
  /** What to show in the header instead of the title. */
  header?: ComponentChildren;
  cell(row: Row): ComponentChildren;
  /** Numbers align right, prose wraps, and a graphic takes the spare width. */
  kind?: "number" | "prose" | "graphic";
}

interface Props<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
  /** A row that keeps its key keeps the focus across a refresh. */
  keyOf(row: Row): string;
  empty?: ComponentChildren;
  /** Its cells make sense without their headers, so a narrow window may stack them. */
  folds?: boolean;
}

export function Table<Row>({ columns, rows, keyOf, empty, folds }: Props<Row>) {
  if (rows.length === 0) return <>{empty}</>;
  return (
    <div class={folds ? "scroller folding" : "scroller"}>
      <table>
        <thead>
          <tr>
            {columns.map(({ title, header, kind }) => (
              <th key={title} scope="col" class={kind} aria-label={title}>
                {header ?? title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, cell, kind }) => (
                <td key={title} class={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import type { List } from "../data/api.ts";
import { useLocation } from "../shell/location.ts";
import { Pager } from "./controls.tsx";
import { Empty } from "./layout.tsx";
import { type Column, Table } from "./table.tsx";

interface Props<Row> {
  list: List<Row>;
  columns: Column<Row>[];
  keyOf(row: Row): string;
  /** For when there is nothing even without a filter. */
  empty: ComponentChildren;
  folds?: boolean;
}

export function PagedTable<Row>({ list, empty, ...table }: Props<Row>) {
  const { search, pathname } = useLocation();
  const noMatch = (
    <Empty title="Nothing matches">
      <a href={pathname}>Clear the search and filters</a>
    </Empty>
  );
  return (
    <div class="panel">
      <Table {...table} rows={list.items} empty={search ? noMatch : empty} />
      <Pager total={list.total} />
    </div>
  );
}

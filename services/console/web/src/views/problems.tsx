import type { Problem } from "../data/api.ts";
import { plural } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { Advice } from "../parts/advice.tsx";
import { Choices, Search } from "../parts/controls.tsx";
import { Empty, Heading } from "../parts/layout.tsx";
import { fleetHref, objectHref } from "../parts/links.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { State } from "../parts/state.tsx";
import type { Column } from "../parts/table.tsx";
import { useQuery } from "../shell/location.ts";

export const problemKey = ({ kind, subject, message }: Problem): string => `${kind} ${subject} ${message}`;

export const PROBLEM_COLUMNS: Column<Problem>[] = [
  {
    title: "Severity",
    cell: ({ severity }) => <State tone={severity === "error" ? "bad" : "warn"}>{severity}</State>,
  },
  { title: "Where", cell: (problem) => <Subject {...problem} /> },
  {
    title: "What is wrong, and what to do",
    kind: "prose",
    cell: ({ message, cure }) => (
      <>
        {message}
        <small>
          <Advice text={cure} />
        </small>
      </>
    ),
  },
];

function Subject({ kind, subject, object, fleet }: Problem) {
  if (object) return <a href={objectHref(object)}>{subject}</a>;
  if (fleet && kind !== "unknown-fleet") return <a href={fleetHref(fleet)}>{subject}</a>;
  return subject;
}

export function ProblemsView() {
  const { q, offset, severity } = useQuery();
  const problems = useLive("problems", { q, offset, severity });
  const counts = problems.data?.counts;
  const empty = (
    <Empty title="Nothing is wrong">
      The <a href="/checks">checks</a> say what was looked at.
    </Empty>
  );
  return (
    <>
      <Heading title="Problems" note="Everything that is wrong now, errors first" />
      <div class="toolbar">
        <Search label="Search problems" />
        {counts && (
          <Choices
            param="severity"
            options={{
              "": "All",
              error: plural(counts.errors, "error"),
              warning: plural(counts.warnings, "warning"),
            }}
          />
        )}
      </div>
      <Loaded live={problems}>
        {(list) => (
          <PagedTable folds list={list} columns={PROBLEM_COLUMNS} keyOf={problemKey} empty={empty} />
        )}
      </Loaded>
    </>
  );
}

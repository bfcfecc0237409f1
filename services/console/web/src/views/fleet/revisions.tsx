import { Fragment } from "preact";
import type { Fleet, ResourceDiff, Revision } from "../../data/api.ts";
import { count, plural } from "../../data/format.ts";
import { useLive } from "../../data/use-live.ts";
import { Pager, Search } from "../../parts/controls.tsx";
import { Empty, Panel } from "../../parts/layout.tsx";
import { fleetHref, objectLink, RevisionLink, Some, traceHref } from "../../parts/links.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { PagedTable } from "../../parts/paged-table.tsx";
import type { Column } from "../../parts/table.tsx";
import { When } from "../../parts/when.tsx";
import { useQuery } from "../../shell/location.ts";

export const DIFFS_PER_PAGE = 20;
const LINE_TONES: Record<string, string> = { "+": "good", "-": "bad" };

export function Revisions({ fleet: { name, revision: latest } }: { fleet: Fleet }) {
  const { q, offset } = useQuery();
  const revisions = useLive("revisions", { q, offset }, name);
  const columns: Column<Revision>[] = [
    { title: "Revision", cell: ({ revision }) => <RevisionLink fleet={name} revision={revision} /> },
    { title: "Committed", cell: ({ committedAt }) => <When time={committedAt} /> },
    {
      title: "Caused by",
      kind: "prose",
      cell: ({ causes }) => <Some of={causes} most={2} show={objectLink} />,
    },
    { title: "Resources", cell: tally },
    { title: "Trace", cell: ({ traceId }) => traceId && <a href={traceHref(traceId)}>Waterfall</a> },
    {
      title: "Since then",
      cell: ({ revision }) =>
        revision < latest ? (
          <a href={fleetHref(name, "diff", { from: revision, to: latest })}>Diff to the latest</a>
        ) : (
          "the latest"
        ),
    },
  ];
  return (
    <>
      <div class="toolbar">
        <Search label="Search revisions and their causes" />
      </div>
      <Loaded live={revisions}>
        {(list) => (
          <PagedTable
            list={list}
            columns={columns}
            keyOf={({ revision }) => String(revision)}
            empty={<Empty title="No revision is remembered" />}
          />
        )}
      </Loaded>
    </>
  );
}

const tally = ({ added, changed, removed }: Revision) =>
  Object.entries({ added, changed, removed })
    .flatMap(([what, total]) => (total > 0 ? `${count(total)} ${what}` : []))
    .join(", ");

export function Difference({ fleet: { name } }: { fleet: Fleet }) {
  const { q, offset, from, to } = useQuery();
  const diff = useLive("diff", { q, offset, from, to, limit: DIFFS_PER_PAGE }, name);
  return (
    <>
      <div class="toolbar">
        <Search label="Search changed resources" />
        {diff.data && (
          <span>
            From revision <code>{diff.data.from}</code> to <code>{diff.data.to}</code>:{" "}
            {plural(diff.data.total, "resource")}
          </span>
        )}
      </div>
      <Loaded live={diff}>
        {({ items, total }) => (
          <>
            {items.map(({ type, name, ...diff }) => (
              <Hunks key={`${type}/${name}`} title={`${type}/${name}`} {...diff} />
            ))}
            {total === 0 && (
              <Empty title={q ? "No changed resource matches" : "These revisions do not differ"} />
            )}
            <Pager total={total} size={DIFFS_PER_PAGE} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function Hunks({
  title,
  change,
  hunks,
  truncated,
}: Omit<ResourceDiff, "type" | "name"> & { title: string }) {
  return (
    <Panel title={title} note={change}>
      {hunks.length > 0 && (
        <pre>
          {hunks.map(({ oldStart, newStart, lines }) => (
            <Fragment key={oldStart}>
              <span class="quiet">{`@@ -${oldStart} +${newStart} @@`}</span>
              {lines.map((line, index) => (
                <span key={index} class={LINE_TONES[line.charAt(0)]}>
                  {line}
                </span>
              ))}
            </Fragment>
          ))}
        </pre>
      )}
      {truncated && <p class="quiet">The difference is too large to show whole.</p>}
    </Panel>
  );
}

import { useState } from "preact/hooks";
import { type Fleet, type HeldObject, type Holds, type Order, type Step, tell } from "../../data/api.ts";
import { plural } from "../../data/format.ts";
import { useLive } from "../../data/use-live.ts";
import { Pager, Search } from "../../parts/controls.tsx";
import { Empty, Panel } from "../../parts/layout.tsx";
import { fleetHref, objectLink, Some } from "../../parts/links.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Notice } from "../../parts/notice.tsx";
import { PagedTable } from "../../parts/paged-table.tsx";
import { type Column, Table } from "../../parts/table.tsx";
import { When } from "../../parts/when.tsx";
import { useQuery } from "../../shell/location.ts";
import { DIFFS_PER_PAGE, Hunks } from "./revisions.tsx";

type Give = (order: Order, question: string, more?: object) => () => Promise<void>;

/** Each order is confirmed by giving one's name, which goes into the history. */
function useOrders(fleet: string): [Give, string | undefined] {
  const [failure, setFailure] = useState<string>();
  const give: Give = (order, question, more) => async () => {
    const by = prompt(
      `${question}\n\nYour name, for the history:`,
      localStorage.getItem("chancery.name") ?? "",
    )?.trim();
    if (!by) return;
    localStorage.setItem("chancery.name", by);
    setFailure((await tell(order, { fleet, by, ...more }))?.error);
  };
  return [give, failure];
}

export function History({ fleet: { name } }: { fleet: Fleet }) {
  const { q, offset } = useQuery();
  const [history, holds] = [useLive("history", { q, offset }, name), useLive("holds", {}, name)];
  const [give, failure] = useOrders(name);
  const columns: Column<Step>[] = [
    { title: "When", cell: ({ at }) => <When time={at} /> },
    { title: "What", cell: ({ action }) => action },
    { title: "By", cell: ({ by }) => by },
    {
      title: "Objects",
      kind: "prose",
      cell: ({ objects, objectCount }) => (
        <Some of={objects} most={2} total={objectCount} show={objectLink} />
      ),
    },
    { title: "Note", kind: "prose", cell: ({ note }) => note },
    {
      title: "Difference",
      cell: ({ revision, objectCount }) =>
        objectCount > 0 && <a href={fleetHref(name, "step", { to: revision })}>Diff</a>,
    },
    {
      title: "Go back",
      cell: ({ revision }) => (
        <button
          type="button"
          onClick={give("rollback", `Roll ${name} back to revision ${revision}, and freeze it?`, {
            revision,
          })}
        >
          Roll back to here
        </button>
      ),
    },
  ];
  return (
    <>
      <div class="toolbar">
        <Search label="Search the history" />
        <button type="button" onClick={give("freeze", `Freeze ${name}?`)}>
          Freeze
        </button>
        <button type="button" onClick={give("release", `Release all that ${name} holds back?`)}>
          Release
        </button>
      </div>
      {failure && <Notice tone="bad" title="The order was not taken" text={failure} />}
      <Loaded live={holds}>{(held) => <Held holds={held} give={give} />}</Loaded>
      <Loaded live={history}>
        {(list) => (
          <PagedTable
            list={list}
            columns={columns}
            keyOf={({ at, action }) => `${at} ${action}`}
            empty={<Empty title="Nothing is remembered" />}
          />
        )}
      </Loaded>
    </>
  );
}

function Held({
  holds: { frozen, rollout, renderingFault, items, total },
  give,
}: {
  holds: Holds;
  give: Give;
}) {
  const columns: Column<HeldObject>[] = [
    { title: "Object", cell: ({ object }) => objectLink(object) },
    { title: "Why", kind: "prose", cell: ({ why }) => why },
    {
      title: "Let through",
      cell: ({ object, reason }) =>
        !["frozen", "rollout"].includes(reason) && (
          <button
            type="button"
            onClick={give("release", `Release ${object.kind} ${object.name}?`, { object })}
          >
            Release it
          </button>
        ),
    },
  ];
  return (
    <>
      {frozen && (
        <Notice
          tone="warn"
          title={`Frozen by ${frozen.by}`}
          text={frozen.note || "Endpoints and certificates still flow."}
        />
      )}
      {renderingFault && (
        <Notice tone="bad" title="What a new release renders was rolled back" text={renderingFault} />
      )}
      {rollout && (
        <Notice
          tone="idle"
          title="A change is on the canaries"
          text={`It waits for ${rollout.waitsFor ?? "its bake time"}.`}
        />
      )}
      {total > 0 && (
        <Panel title="Held back" note={plural(total, "object")}>
          <Table columns={columns} rows={items} keyOf={({ object }) => Object.values(object).join("/")} />
        </Panel>
      )}
    </>
  );
}

export function StepDifference({ fleet: { name } }: { fleet: Fleet }) {
  const { offset, from, to } = useQuery();
  return (
    <Loaded live={useLive("historyDiff", { offset, from, to, limit: DIFFS_PER_PAGE }, name)}>
      {({ items, total }) => (
        <>
          {items.map(({ object, ...diff }) => {
            const title = Object.values(object).filter(Boolean).join("/");
            return <Hunks key={title} title={title} {...diff} />;
          })}
          {total === 0 && <Empty title="No object differs" />}
          <Pager total={total} size={DIFFS_PER_PAGE} />
        </>
      )}
    </Loaded>
  );
}

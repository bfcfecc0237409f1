import { totalDoubtOf } from "../charts/stages.ts";
import { Waterfall } from "../charts/waterfall.tsx";
import type { Change, Laggard, ObjectInFleet } from "../data/api.ts";
import { count, measured, moment } from "../data/format.ts";
import { Facts } from "./layout.tsx";
import { fleetHref, RevisionLink, traceHref } from "./links.tsx";
import { Nacks } from "./nacks.tsx";
import { type Column, Table } from "./table.tsx";
import { ChangeVerdict, ProxyVerdict } from "./verdicts.tsx";
import { When } from "./when.tsx";

const MOST_LAGGARDS = 10;

export const totalOf = ({ total, bars }: Change): string | undefined =>
  total === undefined ? undefined : measured(total, totalDoubtOf(bars));

export function ChangeDetails({ change }: { change: Change }) {
  const { fleet, revision, streams, observedAt, traceId, linkedTraceId } = change;
  const total = totalOf(change);
  return (
    <>
      <Facts
        facts={{
          [change.deleted ? "Deletion" : "Change"]: <ChangeVerdict {...change} />,
          "To the last ACK": total && <strong>{total}</strong>,
          Streams: streams.sent > 0 && `${count(streams.accepted)} of ${count(streams.sent)} accepted`,
          Seen: (
            <>
              <When time={observedAt} /> <span class="quiet">{moment(observedAt)}</span>
            </>
          ),
          "Revision and diff": revision > 0 && <RevisionLink fleet={fleet} revision={revision} />,
          Trace: traceId && <TraceLink traceId={traceId} />,
          "Built together with": linkedTraceId && <TraceLink traceId={linkedTraceId} />,
        }}
      />
      <Waterfall bars={change.bars} />
    </>
  );
}

const TraceLink = ({ traceId }: { traceId: string }) => (
  <a href={traceHref(traceId)} title={traceId}>
    <code>{traceId.slice(0, 12)}…</code>
  </a>
);

export function BackEndLink({ traceUrl }: { traceUrl?: string | undefined }) {
  if (!traceUrl || !/^https?:/i.test(traceUrl)) return null;
  return (
    <a href={traceUrl} target="_blank" rel="noreferrer">
      Open in the tracing back end ↗
    </a>
  );
}

/** The proxies that lack an object's content, and why. */
export function Laggards({ fleet, uptake, laggards }: ObjectInFleet) {
  const named = laggards.slice(0, MOST_LAGGARDS);
  const unnamed = uptake.refused + uptake.pending + uptake.starting + uptake.unknown - named.length;
  const columns: Column<Laggard>[] = [
    {
      title: "Proxies that lack it",
      cell: ({ node }) => <a href={fleetHref(fleet, "", { q: node })}>{node}</a>,
    },
    { title: "State", cell: ({ state }) => <ProxyVerdict state={state} /> },
    { title: "Edge", cell: ({ edge }) => edge },
  ];
  if (named.some(({ message }) => message)) {
    columns.push({ title: "Envoy says", kind: "prose", cell: ({ message }) => <code>{message}</code> });
  }
  return (
    <>
      <Nacks fleet={fleet} nacks={uptake.nacks} />
      <Table columns={columns} rows={named} keyOf={({ node, edge }) => `${node} ${edge}`} />
      {laggards.length > 0 && unnamed > 0 && (
        <p>
          <a href={fleetHref(fleet)}>{count(unnamed)} more</a>
        </p>
      )}
    </>
  );
}

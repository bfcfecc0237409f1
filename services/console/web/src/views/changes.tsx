import { scaleFor } from "../charts/scale.ts";
import { lastEndOf } from "../charts/stages.ts";
import { Strip } from "../charts/waterfall.tsx";
import type { Change } from "../data/api.ts";
import { keyOf, nameOf } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { BackEndLink, ChangeDetails, Laggards, totalOf } from "../parts/change-details.tsx";
import { Chip, Choices, Pager, Search } from "../parts/controls.tsx";
import { Empty, Heading, Panel } from "../parts/layout.tsx";
import { changeHref, FleetLink, ObjectLink, objectHref, traceHref } from "../parts/links.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import type { Column } from "../parts/table.tsx";
import { ChangeVerdict } from "../parts/verdicts.tsx";
import { When } from "../parts/when.tsx";
import { useQuery } from "../shell/location.ts";

const WATERFALLS_PER_PAGE = 5;

export const changeKey = ({ object, fleet, observedAt }: Change): string =>
  `${keyOf(object)} ${fleet} ${observedAt}`;

export function changeColumns(changes: readonly Change[]): Column<Change>[] {
  const scale = scaleFor(changes.map(({ bars }) => lastEndOf(bars)));
  return [
    { title: "Seen", cell: ({ observedAt }) => <When time={observedAt} /> },
    {
      title: "Object",
      cell: (change) => (
        <>
          <ObjectLink object={change.object} href={changeHref(change)} />
          {change.deleted && ", deleted"}
        </>
      ),
    },
    { title: "Fleet", cell: ({ fleet }) => fleet },
    { title: "State", cell: (change) => <ChangeVerdict {...change} /> },
    { title: "To the last ACK", kind: "number", cell: totalOf },
    {
      title: "Hops, then ACKs",
      kind: "graphic",
      cell: ({ bars }) => <Strip bars={bars} scale={scale} />,
    },
  ];
}

export const NoChanges = () => (
  <Empty title="No changes yet">
    Edit a route or rotate a certificate, and its way to the proxies shows here.
  </Empty>
);

export function ChangesView() {
  const { q, offset, state, feed, fleet } = useQuery();
  const changes = useLive("changes", { q, offset, state, feed, fleet });
  return (
    <>
      <Heading title="Changes" note="Each change on its way to each fleet, newest first" />
      <div class="toolbar">
        <Search label="Search objects, fleets and trace ids" />
        <Choices
          param="state"
          options={{ "": "All", pending: "Pending", refused: "Refused", delivered: "Delivered" }}
        />
        <Choices
          param="feed"
          options={{ "": "Both", configuration: "Configuration", endpoints: "Endpoints" }}
        />
        {fleet && <Chip params={["fleet"]}>{`Fleet ${fleet}`}</Chip>}
      </div>
      <Loaded live={changes}>
        {(list) => (
          <PagedTable
            list={list}
            columns={changeColumns(list.items)}
            keyOf={changeKey}
            empty={<NoChanges />}
          />
        )}
      </Loaded>
    </>
  );
}

export function TraceView({ traceId }: { traceId: string }) {
  const { q, offset } = useQuery();
  const trace = useLive("trace", { q, offset, limit: WATERFALLS_PER_PAGE }, traceId);
  return (
    <>
      <Heading title="Trace" note={<code>{traceId}</code>}>
        {q && <a href={traceHref(traceId)}>Every change of this trace</a>}
      </Heading>
      <Loaded live={trace}>
        {({ items, total }) => (
          <>
            {items.map((change) => (
              <TracedChange key={changeKey(change)} change={change} />
            ))}
            {total === 0 && <Empty title="No change of this trace matches" />}
            <Pager total={total} size={WATERFALLS_PER_PAGE} />
          </>
        )}
      </Loaded>
    </>
  );
}

function TracedChange({ change }: { change: Change }) {
  const { object, fleet } = change;
  const now = useLive("object", object).data?.fleets.find((part) => part.fleet === fleet);
  const replaced = now?.change && now.change.observedAt > change.observedAt;
  return (
    <Panel
      title={nameOf(object)}
      note={
        <>
          from {object.cluster} to <FleetLink fleet={fleet} />
        </>
      }
      aside={
        <>
          <a href={objectHref(object)}>{replaced ? "The object has changed since" : "The object"}</a>
          <BackEndLink traceUrl={change.traceUrl} />
        </>
      }
    >
      {now && !replaced && <Laggards {...now} />}
      <ChangeDetails change={change} />
    </Panel>
  );
}

import { LatencyChart } from "../../charts/latency-chart.tsx";
import type { Fleet, Status } from "../../data/api.ts";
import { keyOf, plural } from "../../data/format.ts";
import { type Live, useLive } from "../../data/use-live.ts";
import { Choices } from "../../parts/controls.tsx";
import { Empty, Heading, Panel } from "../../parts/layout.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Table } from "../../parts/table.tsx";
import { useQuery } from "../../shell/location.ts";
import { CERTIFICATE_COLUMNS, NoCertificates } from "../certificates.tsx";
import { changeColumns, changeKey, NoChanges } from "../changes.tsx";
import { FLEET_COLUMNS, NoFleets } from "../fleets.tsx";
import { PROBLEM_COLUMNS, problemKey } from "../problems.tsx";
import { Builders, Clusters, Edges } from "./chain.tsx";
import { Tiles } from "./tiles.tsx";

const WINDOWS = { "5m": 300, "": 3_600, "6h": 21_600, "24h": 86_400 };
const FEW = 5;

export function Overview({ status }: { status: Live<Status> }) {
  return (
    <>
      <div class="unseen">
        <Heading title="Overview" />
      </div>
      <Loaded live={status}>
        {(hub) => (
          <>
            <Tiles {...hub} />
            {hub.problems.total > 0 && (
              <Panel title="Needs attention" aside={<a href="/problems">All problems</a>}>
                <Table
                  folds
                  columns={PROBLEM_COLUMNS}
                  rows={hub.problems.first.slice(0, 3)}
                  keyOf={problemKey}
                />
              </Panel>
            )}
            <Propagation />
            <LatestChanges />
            <div class="columns">
              <Panel title="Fleets" aside={<a href="/fleets">All fleets</a>}>
                <Table
                  columns={FLEET_COLUMNS}
                  rows={worstFirst(hub.fleets).slice(0, FEW)}
                  keyOf={({ name }) => name}
                  empty={<NoFleets />}
                />
              </Panel>
              <Panel title="Next to expire" aside={<a href="/certificates">All certificates</a>}>
                <Table
                  columns={CERTIFICATE_COLUMNS}
                  rows={hub.certificates.first.slice(0, FEW)}
                  keyOf={({ object }) => keyOf(object)}
                  empty={<NoCertificates />}
                />
              </Panel>
            </div>
            <Clusters {...hub} />
            <Builders {...hub} />
            <Edges {...hub} />
          </>
        )}
      </Loaded>
    </>
  );
}

const worstFirst = (fleets: readonly Fleet[]) =>
  fleets.toSorted(
    ({ proxies: a }, { proxies: b }) =>
      b.refusing - a.refusing || b.total - b.current - (a.total - a.current),
  );

function Propagation() {
  const { window: chosen = "" } = useQuery();
  const seconds = Object.entries(WINDOWS).find(([name]) => name === chosen)?.[1];
  const live = useLive("latency", { window: seconds });
  const changes = live.data?.buckets.reduce((sum, bucket) => sum + bucket.changes, 0);
  return (
    <Loaded live={live}>
      {(latency) => (
        <Panel
          title="Propagation"
          note={plural(changes ?? 0, "change")}
          aside={
            <Choices param="window" options={{ "5m": "5 min", "": "1 h", "6h": "6 h", "24h": "24 h" }} />
          }
        >
          {changes ? <LatencyChart latency={latency} /> : <Empty title="Nothing changed in this time" />}
        </Panel>
      )}
    </Loaded>
  );
}

function LatestChanges() {
  return (
    <Loaded live={useLive("changes", { limit: FEW, feed: "configuration" })}>
      {({ items }) => (
        <Panel title="Latest changes" note="without endpoints" aside={<a href="/changes">All changes</a>}>
          <Table columns={changeColumns(items)} rows={items} keyOf={changeKey} empty={<NoChanges />} />
        </Panel>
      )}
    </Loaded>
  );
}

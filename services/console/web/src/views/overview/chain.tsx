import type { Builder, Clock, Cluster, Edge, Status } from "../../data/api.ts";
import { count, estimated, measured, plural, span } from "../../data/format.ts";
import { Empty, Panel } from "../../parts/layout.tsx";
import { fleetLink, Some } from "../../parts/links.tsx";
import { State } from "../../parts/state.tsx";
import { type Column, Table } from "../../parts/table.tsx";
import { When } from "../../parts/when.tsx";

const CLOCK: Column<{ clock?: Clock | undefined }> = {
  title: "Clock against the hub's",
  kind: "number",
  cell: ({ clock }) =>
    clock &&
    (Math.abs(clock.offset) <= clock.uncertainty
      ? "in step"
      : `${measured(Math.abs(clock.offset), clock.uncertainty)} ${clock.offset > 0 ? "behind" : "ahead"}`),
};

const STARTED: Column<Builder | Edge> = {
  title: "Started",
  cell: ({ startedAt }) => <When time={startedAt} />,
};

function clusterState({ stale, staleBecause, reported, complete, unreadableFiles, operator }: Cluster) {
  if (stale) return <State tone="bad">{staleBecause ? `stale: ${staleBecause}` : "stale"}</State>;
  if (!reported) return <State tone="warn">no builder reports it</State>;
  if (!complete) return <State tone="warn">no complete listing yet</State>;
  if (operator === "lost") return <State tone="bad">operator lost</State>;
  if (unreadableFiles.length > 0)
    return <State tone="warn">{plural(unreadableFiles.length, "unreadable file")}</State>;
  return <State tone="good">in sync</State>;
}

function processState({ silent, reportAge }: Builder | Edge, trouble: string | false | undefined) {
  if (silent) return <State tone="bad">silent for {span(reportAge)}</State>;
  return trouble ? <State tone="bad">{trouble}</State> : <State tone="good">reporting</State>;
}

const CLUSTER_COLUMNS: Column<Cluster>[] = [
  { title: "Cluster", cell: ({ name }) => name },
  { title: "State", kind: "prose", cell: clusterState },
  { title: "Objects", kind: "number", cell: ({ objects }) => count(objects) },
  { title: "Backlog", kind: "number", cell: ({ backlog }) => count(backlog) },
  {
    title: "Watch delay",
    kind: "number",
    cell: ({ watchDelay }) => (watchDelay ? estimated(watchDelay) : "–"),
  },
  {
    title: "Heartbeat",
    kind: "number",
    cell: ({ watcherSilence }) => (watcherSilence === undefined ? "–" : `${span(watcherSilence)} ago`),
  },
  CLOCK,
];

const BUILDER_COLUMNS: Column<Builder>[] = [
  { title: "Builder", cell: ({ id }) => id },
  { title: "State", kind: "prose", cell: (builder) => processState(builder, builder.trouble) },
  {
    title: "Owns",
    cell: ({ fleets }) => (fleets.length > 0 ? <Some of={fleets} most={2} show={fleetLink} /> : "nothing"),
  },
  STARTED,
  CLOCK,
];

const EDGE_COLUMNS: Column<Edge>[] = [
  { title: "Edge", cell: ({ id }) => id },
  {
    title: "State",
    kind: "prose",
    cell: (edge) =>
      processState(
        edge,
        edge.unopened.length > 0 && `cannot unseal ${plural(edge.unopened.length, "secret")}`,
      ),
  },
  { title: "Address", cell: ({ address }) => address },
  { title: "Streams", kind: "number", cell: ({ streams }) => count(streams) },
  STARTED,
  CLOCK,
];

const none = (service: string) => (
  <Empty title={`No ${service} reports`}>
    Start one with <code>chancery {service}</code>, or see the <a href="/checks">checks</a>.
  </Empty>
);

export const Clusters = ({ clusters }: Status) => (
  <Panel id="clusters" title="Clusters">
    <Table columns={CLUSTER_COLUMNS} rows={clusters} keyOf={({ name }) => name} empty={none("watcher")} />
  </Panel>
);

export const Builders = ({ builders }: Status) => (
  <Panel id="builders" title="Builders">
    <Table columns={BUILDER_COLUMNS} rows={builders} keyOf={({ id }) => id} empty={none("builder")} />
  </Panel>
);

export const Edges = ({ edges }: Status) => (
  <Panel id="edges" title="Edges">
    <Table columns={EDGE_COLUMNS} rows={edges} keyOf={({ id }) => id} empty={none("edge")} />
  </Panel>
);

import type { Fleet } from "../data/api.ts";
import { count } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { Search } from "../parts/controls.tsx";
import { Empty, Heading } from "../parts/layout.tsx";
import { FleetLink, RevisionLink, Some } from "../parts/links.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import type { Column } from "../parts/table.tsx";
import { FleetVerdict } from "../parts/verdicts.tsx";
import { When } from "../parts/when.tsx";
import { useQuery } from "../shell/location.ts";

export const FLEET_COLUMNS: Column<Fleet>[] = [
  { title: "Fleet", cell: ({ name }) => <FleetLink fleet={name} /> },
  { title: "Proxies", kind: "number", cell: ({ proxies }) => count(proxies.total) },
  { title: "State", cell: (fleet) => <FleetVerdict {...fleet} /> },
  {
    title: "Last commit",
    cell: ({ committedAt }) => (committedAt ? <When time={committedAt} /> : "none yet"),
  },
];

const COLUMNS: Column<Fleet>[] = [
  ...FLEET_COLUMNS,
  {
    title: "Revision",
    cell: ({ name, revision }) => revision > 0 && <RevisionLink fleet={name} revision={revision} />,
  },
  { title: "Clusters", cell: ({ clusters }) => <Some of={clusters} most={3} /> },
  { title: "Builder", cell: ({ owner }) => owner ?? "none" },
];

export const NoFleets = () => (
  <Empty title="No fleets yet">
    A Gateway gets one when its class names <code>chancery.dev/gateway-controller</code>.
  </Empty>
);

export function FleetsView() {
  const { q, offset } = useQuery();
  const fleets = useLive("fleets", { q, offset });
  return (
    <>
      <Heading title="Fleets" note="Sets of proxies that get the same configuration" />
      <div class="toolbar">
        <Search label="Search fleets" />
      </div>
      <Loaded live={fleets}>
        {(list) => (
          <PagedTable list={list} columns={COLUMNS} keyOf={({ name }) => name} empty={<NoFleets />} />
        )}
      </Loaded>
    </>
  );
}

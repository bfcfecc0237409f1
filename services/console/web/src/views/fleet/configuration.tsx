import type { Fleet, ResourceSummary } from "../../data/api.ts";
import { count } from "../../data/format.ts";
import { useLive } from "../../data/use-live.ts";
import { Choices, Search } from "../../parts/controls.tsx";
import { Empty, Facts, Panel } from "../../parts/layout.tsx";
import { fleetHref, objectLink, ResourceLink, Some } from "../../parts/links.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { PagedTable } from "../../parts/paged-table.tsx";
import type { Column } from "../../parts/table.tsx";
import { useQuery } from "../../shell/location.ts";

export function Configuration({ fleet }: { fleet: Fleet }) {
  const { q, offset, type } = useQuery();
  const resources = useLive("resources", { q, offset, type }, fleet.name);
  const types = Object.entries(resources.data?.counts ?? {}).map(([name, total]) => [
    name,
    `${name} ${count(total)}`,
  ]);
  const columns: Column<ResourceSummary>[] = [
    { title: "Type", cell: (resource) => resource.type },
    {
      title: "Name",
      kind: "prose",
      cell: (resource) => (
        <a href={fleetHref(fleet.name, "resource", { type: resource.type, name: resource.name })}>
          {resource.name}
        </a>
      ),
    },
    { title: "Version", cell: ({ version }) => <code class="quiet">{version}</code> },
    { title: "Bytes", kind: "number", cell: ({ bytes }) => count(bytes) },
    {
      title: "Comes from",
      cell: ({ origins, originCount }) => (
        <Some of={origins} most={1} total={originCount} show={objectLink} />
      ),
    },
  ];
  return (
    <>
      <div class="toolbar">
        <Search label="Search resources" />
        <Choices param="type" options={{ "": "All", ...Object.fromEntries(types) }} />
      </div>
      <Loaded live={resources}>
        {(list) => (
          <PagedTable
            list={list}
            columns={columns}
            keyOf={(resource) => `${resource.type}/${resource.name}`}
            empty={<Empty title="Nothing has been built for this fleet" />}
          />
        )}
      </Loaded>
    </>
  );
}

export function OneResource({ fleet }: { fleet: Fleet }) {
  const { type, name } = useQuery();
  const resource = useLive("resource", { type, name }, fleet.name);
  return (
    <Loaded live={resource}>
      {({ version, bytes, origins, dependsOn, content, ...found }) => (
        <Panel
          title={`${found.type}/${found.name}`}
          note={found.type === "secret" && "The private key is never shown"}
        >
          <Facts
            facts={{
              Version: <code>{version}</code>,
              Bytes: count(bytes),
              "Comes from": origins.length > 0 && <Some of={origins} most={20} show={objectLink} />,
              "Refers to": dependsOn.length > 0 && (
                <Some
                  of={dependsOn}
                  most={20}
                  show={(other) => <ResourceLink fleet={fleet.name} resource={other} />}
                />
              ),
            }}
          />
          <pre>
            <span>{JSON.stringify(content, null, 2)}</span>
          </pre>
        </Panel>
      )}
    </Loaded>
  );
}

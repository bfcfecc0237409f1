import type { Fleet, ProxyInfo } from "../../data/api.ts";
import { count } from "../../data/format.ts";
import { useLive } from "../../data/use-live.ts";
import { Choices, Search } from "../../parts/controls.tsx";
import { Empty } from "../../parts/layout.tsx";
import { ResourceLink } from "../../parts/links.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { PagedTable } from "../../parts/paged-table.tsx";
import type { Column } from "../../parts/table.tsx";
import { PROXY_STATES, ProxyVerdict } from "../../parts/verdicts.tsx";
import { When } from "../../parts/when.tsx";
import { useQuery } from "../../shell/location.ts";

export function Proxies({ fleet }: { fleet: Fleet }) {
  const { q, offset, state } = useQuery();
  const proxies = useLive("proxies", { q, offset, state }, fleet.name);
  const states = PROXY_STATES.map((name) => [name, `${count(fleet.proxies[name])} ${name}`]);
  const empty = (
    <Empty title="No proxy is connected">
      <code>chancery bootstrap --fleet {fleet.name} --xds HOST:PORT</code> prints what an Envoy needs to join.
    </Empty>
  );
  return (
    <>
      <div class="toolbar">
        <Search label="Search node ids, addresses and edges" />
        <Choices
          param="state"
          options={{ "": `All ${count(fleet.proxies.total)}`, ...Object.fromEntries(states) }}
        />
      </div>
      <Loaded live={proxies}>
        {(list) => (
          <PagedTable
            list={list}
            columns={columnsOf(fleet)}
            keyOf={({ edge, peer, node }) => `${edge} ${peer} ${node}`}
            empty={empty}
          />
        )}
      </Loaded>
    </>
  );
}

function columnsOf(fleet: Fleet): Column<ProxyInfo>[] {
  return [
    {
      title: "Node",
      kind: "prose",
      cell: ({ node, nacks }) => (
        <>
          {node}
          {nacks.map(({ resource, message }) => (
            <small key={resource}>
              Refused <ResourceLink fleet={fleet.name} resource={resource} />: {message}
            </small>
          ))}
        </>
      ),
    },
    {
      title: "State",
      cell: ({ state, held }) => (
        <>
          <ProxyVerdict state={state} />
          {held && <small>waits for its edge</small>}
        </>
      ),
    },
    ...Object.entries(fleet.versions).map(([type, latest]) => ({
      title: type.replace(/^./, (letter) => letter.toUpperCase()),
      cell: ({ versions, state }: ProxyInfo) => (
        <Version version={versions[type]} wanted={state === "current" ? undefined : latest} />
      ),
    })),
    {
      title: "Certificate",
      cell: ({ certificate }) =>
        certificate ? (
          <code title={`Serial ${certificate.serial}, of cluster ${certificate.cluster}`}>
            {certificate.proxy}
          </code>
        ) : (
          <span class="quiet">–</span>
        ),
    },
    { title: "Edge", cell: ({ edge }) => edge },
    { title: "From", cell: ({ peer, protocol }) => <span class="quiet">{`${peer} ${protocol}`}</span> },
    { title: "Connected", cell: ({ connectedAt }) => <When time={connectedAt} /> },
  ];
}

/** A version is <revision>-<hash>, and the hash decides equality. */
function Version({ version, wanted }: Record<"version" | "wanted", string | undefined>) {
  if (!version) return <span class="quiet">–</span>;
  const hashOf = (text: string) => text.slice(text.indexOf("-") + 1);
  const differs = wanted !== undefined && hashOf(version) !== hashOf(wanted);
  return (
    <code
      class={differs ? undefined : "quiet"}
      title={differs ? `${version}; the fleet's is ${wanted}` : version}
    >
      {hashOf(version).slice(0, 6)}
      {differs && " ≠"}
    </code>
  );
}

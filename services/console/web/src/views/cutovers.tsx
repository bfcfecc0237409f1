import type { Cutover, CutoverHost } from "../data/api.ts";
import { keyOf } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { Pager, Search } from "../parts/controls.tsx";
import { Empty, Heading, Panel } from "../parts/layout.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Notice } from "../parts/notice.tsx";
import { State, type Tone } from "../parts/state.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { When } from "../parts/when.tsx";
import { useQuery } from "../shell/location.ts";

const WORDS: Record<string, string> = {
  ServingBoth: "Serving from both",
  MovingDNS: "Moving DNS",
  CleaningUp: "Cleaning up",
  Operator: "Chancery",
  ExternalDNS: "external-dns",
  User: "You",
  Wildcard: "Only a wildcard",
  Shared: "Shared by both",
  HandedOver: "Handed over",
  SelfSigned: "Self-signed",
};

/** A newer operator's word is shown as it is. */
const inWords = (word: string) => WORDS[word] ?? word;

const COLUMNS: Column<CutoverHost>[] = [
  {
    title: "Host",
    kind: "prose",
    cell: ({ name, note }) => (
      <>
        {name}
        {note && <small>{note}</small>}
      </>
    ),
  },
  { title: "Phase", cell: ({ phase }) => <State tone={phase === "Moved" ? "good" : "idle"}>{phase}</State> },
  { title: "Moved by", cell: ({ mover }) => inWords(mover) },
  { title: "Record", cell: ({ record }) => inWords(record) },
  { title: "Certificate", cell: ({ certificate }) => inWords(certificate) },
];

function toneOf({ blocked, phase }: Cutover): Tone {
  if (blocked) return "warn";
  return phase === "Completed" ? "good" : "idle";
}

function OneCutover({ cutover }: { cutover: Cutover }) {
  const { object, to, phase = "Not started", message, holdUntil, hosts } = cutover;
  const hold = holdUntil && (
    <span>
      The hold ends <When time={holdUntil} ahead />
    </span>
  );
  return (
    <Panel
      title={`${object.namespace}/${object.name} in ${object.cluster}`}
      note={to && `to the ${to}`}
      aside={hold}
    >
      <Notice tone={toneOf(cutover)} title={`${inWords(phase)}:`} text={message} />
      <Table columns={COLUMNS} rows={hosts} keyOf={({ name }) => name} />
    </Panel>
  );
}

export function CutoversView() {
  const { q, offset } = useQuery();
  const cutovers = useLive("cutovers", { q, offset });
  return (
    <>
      <Heading title="Cutovers" note="Hosts on their way from ingress-nginx to a Gateway, or back" />
      <div class="toolbar">
        <Search label="Search hosts and cutovers" />
      </div>
      <Loaded live={cutovers}>
        {({ items, total }) => (
          <>
            {items.map((cutover) => (
              <OneCutover key={keyOf(cutover.object)} cutover={cutover} />
            ))}
            {total === 0 && (
              <Empty title={q ? "Nothing matches" : "No cutovers"}>
                <code>chancery cutover start</code> begins one.
              </Empty>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </>
  );
}

import { describeExpiry, ExpiryTimeline } from "../charts/expiry-timeline.tsx";
import type { Certificate, CertificateCounts, CertificateList } from "../data/api.ts";
import { count, date, keyOf } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { Chip, Choices, Search } from "../parts/controls.tsx";
import { Empty, Heading } from "../parts/layout.tsx";
import { fleetLink, ObjectLink, Some } from "../parts/links.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Notice } from "../parts/notice.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import type { Column } from "../parts/table.tsx";
import { CertificateVerdict } from "../parts/verdicts.tsx";
import { When } from "../parts/when.tsx";
import { useQuery } from "../shell/location.ts";

export const CERTIFICATE_COLUMNS: Column<Certificate>[] = [
  {
    title: "Secret",
    kind: "prose",
    cell: ({ object, refusal }) => (
      <>
        <ObjectLink object={object} />
        {refusal && <small>Its latest content was refused: {refusal}</small>}
      </>
    ),
  },
  { title: "State", cell: (certificate) => <CertificateVerdict {...certificate} /> },
  { title: "Expiry", cell: ({ served }) => served && <When time={served.notAfter} ahead /> },
];

const COLUMNS: Column<Certificate>[] = [
  ...CERTIFICATE_COLUMNS,
  { title: "Date", cell: ({ served }) => served && <span class="quiet">{date(served.notAfter)}</span> },
  { title: "Names", cell: ({ served }) => served && <Some of={served.names} most={1} /> },
  { title: "Key", cell: ({ served }) => <span class="quiet">{served?.keyType}</span> },
  { title: "Fleets", cell: ({ fleets }) => <Some of={fleets} most={1} show={fleetLink} /> },
];

export const NoCertificates = () => (
  <Empty title="No certificates">Each Secret that an HTTPS listener refers to shows here.</Empty>
);

export function CertificatesView() {
  const { q, offset, state, cluster, from, to } = useQuery();
  const certificates = useLive("certificates", { q, offset, state, cluster, from, to });
  const period = { from: timeIn(from), to: timeIn(to) };
  return (
    <>
      <Heading title="Certificates" note="Every referenced certificate, soonest expiry first" />
      <div class="toolbar">
        <Search label="Search names, Secrets and serials" />
        {certificates.data && <Choices param="state" options={statesOf(certificates.data.counts)} />}
        {cluster && <Chip params={["cluster"]}>{`Cluster ${cluster}`}</Chip>}
        {(from || to) && <Chip params={["from", "to"]}>{`Expiry ${describeExpiry(period)}`}</Chip>}
      </div>
      <Loaded live={certificates}>
        {(list) => (
          <>
            {list.counts.total > 0 && (
              <div class="panel">
                <ExpiryTimeline timeline={list.timeline} />
              </div>
            )}
            <Warnings {...list.advice} />
            <PagedTable
              list={list}
              columns={COLUMNS}
              keyOf={({ object }) => keyOf(object)}
              empty={<NoCertificates />}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

const WARNINGS_SHOWN = 5;

const Warnings = ({ total, items }: CertificateList["advice"]) => (
  <>
    {items.slice(0, WARNINGS_SHOWN).map(({ object, message }) => (
      <Notice
        key={keyOf(object) + message}
        tone="warn"
        title={`${object.kind} ${object.namespace}/${object.name} in ${object.cluster}:`}
        text={message}
      />
    ))}
    {total > WARNINGS_SHOWN && (
      <p>
        <a href="/problems?severity=warning">All {count(total)} warnings</a>
      </p>
    )}
  </>
);

const timeIn = (param?: string) => new Date(Number(param)).getTime() || undefined;

const statesOf = ({ total, refused, expired, expiring, valid }: CertificateCounts) => ({
  "": `All ${count(total)}`,
  refused: `${count(refused)} with none served`,
  expired: `${count(expired)} expired`,
  expiring: `${count(expiring)} expiring`,
  valid: `${count(valid)} valid`,
});

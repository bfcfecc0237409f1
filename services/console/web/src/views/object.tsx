import type { Certificate, ObjectInFleet, ObjectReport } from "../data/api.ts";
import { count, moment, nameOf } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { BackEndLink, ChangeDetails, Laggards } from "../parts/change-details.tsx";
import { Empty, Facts, Heading, Panel } from "../parts/layout.tsx";
import { fleetHref, ResourceLink, Some } from "../parts/links.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Notice } from "../parts/notice.tsx";
import { State } from "../parts/state.tsx";
import { CertificateVerdict } from "../parts/verdicts.tsx";
import { When } from "../parts/when.tsx";
import { hereWith, useQuery, withQuery } from "../shell/location.ts";

export function ObjectView() {
  const { cluster = "", kind = "", namespace = "", name = "" } = useQuery();
  const report = useLive("object", { cluster, kind, namespace, name });
  const object = report.data?.object ?? { cluster, kind, namespace, name };
  const holders = report.refusal?.clusters;
  const generation = report.data?.generation;
  return (
    <>
      <Heading
        title={nameOf(object) || "Object"}
        note={
          object.cluster && `In cluster ${object.cluster}${generation ? `, generation ${generation}` : ""}`
        }
      >
        <a href={withQuery("/changes", { q: nameOf(object) })}>Its recent changes</a>
      </Heading>
      {holders ? (
        <Holders clusters={holders} />
      ) : (
        <Loaded live={report}>{(data) => <Report {...data} />}</Loaded>
      )}
    </>
  );
}

const Holders = ({ clusters }: { clusters: string[] }) => (
  <div class="toolbar">
    Several clusters hold this name:
    {clusters.map((cluster) => (
      <a key={cluster} class="button" href={hereWith({ cluster })}>
        In {cluster}
      </a>
    ))}
  </div>
);

function Report({
  deleted,
  refusal,
  heldBack,
  problems,
  advice,
  staleBecause,
  certificate,
  fleets,
}: ObjectReport) {
  const refused = heldBack ? "Refused, so its last accepted form is served:" : "Refused:";
  return (
    <>
      {deleted && <Notice tone="idle" title="Deleted." text="Only its last change is known." />}
      {staleBecause && <Notice tone="warn" title="Its cluster is stale:" text={staleBecause} />}
      {refusal && <Notice tone="bad" title={refused} text={refusal} />}
      {problems
        .filter((problem) => problem !== refusal)
        .map((problem) => (
          <Notice key={problem} tone="warn" title="Problem:" text={problem} />
        ))}
      {advice.map((text) => (
        <Notice key={text} tone="warn" title="Warning:" text={text} />
      ))}
      {certificate && <Served {...certificate} />}
      {fleets.map((part) => (
        <InFleet key={part.fleet} part={part} heldBack={heldBack} />
      ))}
      {fleets.length === 0 && <Empty title="It has no part in any fleet" />}
    </>
  );
}

function Served(certificate: Certificate) {
  const { served } = certificate;
  return (
    <Panel title="Certificate">
      <Facts
        facts={{
          State: <CertificateVerdict {...certificate} />,
          Names: served?.names.join(", "),
          Expiry: served && (
            <>
              <When time={served.notAfter} ahead /> <span class="quiet">{moment(served.notAfter)}</span>
            </>
          ),
          "Valid from": served && moment(served.notBefore),
          Key: served?.keyType,
          Serial: served && <code>{served.serial}</code>,
        }}
      />
    </Panel>
  );
}

interface InFleetProps {
  part: ObjectInFleet;
  heldBack: boolean;
}

function InFleet({ part, heldBack }: InFleetProps) {
  const { fleet, change, resources } = part;
  return (
    <Panel
      title={`In fleet ${fleet}`}
      note={heldBack ? "with its last accepted form" : <Uptake {...part} />}
      aside={
        <>
          <a href={fleetHref(fleet)}>The fleet</a>
          <BackEndLink traceUrl={change?.traceUrl} />
        </>
      }
    >
      <Laggards {...part} />
      {change ? (
        <ChangeDetails change={change} />
      ) : (
        <p class="quiet">No change to it has been seen, so there is no waterfall.</p>
      )}

      {resources.length > 0 && (
        <p>
          <span class="quiet">Envoy resources: </span>
          <Some
            of={resources}
            most={8}
            show={(resource) => <ResourceLink fleet={fleet} resource={resource} />}
          />
        </p>
      )}
    </Panel>
  );
}

function Uptake({ committed, uptake: { accepted, refused, pending, unknown } }: ObjectInFleet) {
  const serving = accepted + refused + pending + unknown;
  if (!committed) return <State tone="warn">this content is not in the fleet</State>;
  if (serving === 0) return <State tone="idle">no proxy is serving</State>;
  const tone = refused > 0 ? "bad" : accepted < serving ? "warn" : "good";
  return <State tone={tone}>{`${count(accepted)} of ${count(serving)} proxies have it`}</State>;
}

import { useLayoutEffect, useRef } from "preact/hooks";
import type { ExplainedBackend, Explanation } from "../data/api.ts";
import { keyOf } from "../data/format.ts";
import { useLive } from "../data/use-live.ts";
import { Empty, Facts, Heading, Panel } from "../parts/layout.tsx";
import { ObjectLink, objectLink, ResourceLink, RevisionLink, Some } from "../parts/links.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Nacks } from "../parts/nacks.tsx";
import { State } from "../parts/state.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { CertificateVerdict } from "../parts/verdicts.tsx";
import { When } from "../parts/when.tsx";
import { navigate, useLocation, useQuery, withQuery } from "../shell/location.ts";
import { NoFleets } from "./fleets.tsx";

type Request = { url: string; method: string; fleet: string; header: string[] };

export function ExplainView() {
  const { url = "", method = "GET", fleet = "" } = useQuery();
  const { searchParams } = useLocation();
  const request = { url, method, fleet, header: searchParams.getAll("header") };
  return (
    <>
      <Heading title="Explain" note="What a request would get, and from which objects. Nothing is sent." />
      <RequestForm {...request} />
      {url ? (
        <Answer {...request} />
      ) : (
        <Empty title="Enter a URL">You get its listener, certificate, rule and backends.</Empty>
      )}
    </>
  );
}

function RequestForm({ url, method, fleet, header }: Request) {
  const { search } = useLocation();
  const fields = useRef<HTMLFormElement>(null);
  // The fields follow Back, and a refresh leaves them alone.
  useLayoutEffect(() => fields.current?.reset(), [search]);

  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name)).trim();
    const typed = text("url").includes("://") ? text("url") : `https://${text("url")}`;
    navigate(
      withQuery("/explain", {
        url: typed,
        method: text("method"),
        fleet: text("fleet"),
        header: text("header").split(/\s*\n\s*/),
      }),
    );
  }
  return (
    <form ref={fields} class="panel form" onSubmit={submit}>
      <div class="toolbar">
        <input
          name="url"
          aria-label="URL"
          placeholder="https://shop.example.com/cart"
          defaultValue={url}
          required
        />
        <input name="method" class="narrow" aria-label="Method" placeholder="Method" defaultValue={method} />
        <input name="fleet" class="medium" aria-label="Fleet" placeholder="Any fleet" defaultValue={fleet} />
        <button type="submit" class="primary">
          Explain
        </button>
      </div>
      <textarea
        name="header"
        aria-label="Headers"
        placeholder="Headers, if any: one NAME: VALUE a line"
        rows={2}
        defaultValue={header.join("\n")}
      />
    </form>
  );
}

function Answer(request: Request) {
  return (
    <Loaded live={useLive("explain", request)}>
      {({ fleets }) =>
        fleets.length > 0 ? fleets.map((one) => <Steps key={one.fleet} {...one} />) : <NoFleets />
      }
    </Loaded>
  );
}

const BACKEND_COLUMNS: Column<ExplainedBackend>[] = [
  {
    title: "Backend",
    cell: ({ services, cluster }) =>
      services.length > 0
        ? services.map((service) => (
            <div key={service.cluster}>
              <ObjectLink object={service} />
            </div>
          ))
        : cluster,
  },
  { title: "Share", kind: "number", cell: ({ share }) => `${Number((share * 100).toFixed(1))}%` },
  {
    title: "Endpoints",
    kind: "prose",
    cell: ({ status, endpoints, endpointCount }) =>
      status ? <State tone="bad">answers {status}</State> : <Some of={endpoints} total={endpointCount} />,
  },
];

function Steps({
  fleet,
  revision,
  served,
  summary,
  location,
  listener,
  chain,
  certificates,
  virtualHost,
  rule,
  policies,
  patches,
  backends,
  nacks,
}: Explanation) {
  const shownCertificates = certificates.map((certificate) => (
    <p key={keyOf(certificate.object)}>
      <ObjectLink object={certificate.object} /> <CertificateVerdict {...certificate} />
      {certificate.served && (
        <span class="quiet">
          , expiry <When time={certificate.served.notAfter} ahead />{" "}
        </span>
      )}
      {!certificate.coversHost && <State tone="warn">does not cover the host</State>}
    </p>
  ));
  return (
    <div class="steps">
      <Panel title={`Fleet ${fleet}`} aside={<RevisionLink fleet={fleet} revision={revision} />}>
        <p>
          <State tone={served ? "good" : "bad"}>{summary}</State>
        </p>
        <Nacks fleet={fleet} nacks={nacks} />
        {listener && (
          <Facts
            facts={{
              Listener: <ResourceLink fleet={fleet} resource={`listener/${listener.name}`} />,
              "Server names": chain && (chain.serverNames.join(", ") || "any"),
              "Declared by": chain && chain.origins.length > 0 && (
                <Some of={chain.origins} show={objectLink} />
              ),
              Certificate: certificates.length > 0 && shownCertificates,
              Host: virtualHost?.domain,
              Rule: rule && (
                <>
                  <ObjectLink object={rule.route} /> <code>spec.rules[{rule.index}]</code>
                  <small>{rule.match}</small>
                </>
              ),
              Policies: policies?.map(({ policy, effects }) => (
                <p key={keyOf(policy)}>
                  <ObjectLink object={policy} /> <span class="quiet">{effects.join(", ")}</span>
                </p>
              )),
              Patches: patches?.map((patch) => (
                <p key={keyOf(patch)}>
                  <ObjectLink object={patch} />
                </p>
              )),
              "Redirects to": location,
            }}
          />
        )}
        <Table columns={BACKEND_COLUMNS} rows={backends} keyOf={({ cluster }) => cluster} />
      </Panel>
    </div>
  );
}

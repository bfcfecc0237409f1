import type { Status } from "../data/api.ts";
import type { Live } from "../data/use-live.ts";
import { Empty, Heading } from "../parts/layout.tsx";
import { CertificatesView } from "../views/certificates.tsx";
import { ChangesView, TraceView } from "../views/changes.tsx";
import { ChecksView } from "../views/checks.tsx";
import { CutoversView } from "../views/cutovers.tsx";
import { ExplainView } from "../views/explain.tsx";
import { FleetView, isFleetTab } from "../views/fleet/fleet.tsx";
import { FleetsView } from "../views/fleets.tsx";
import { ObjectView } from "../views/object.tsx";
import { Overview } from "../views/overview/overview.tsx";
import { ProblemsView } from "../views/problems.tsx";

export function viewAt(pathname: string, status: Live<Status>) {
  const [section, subject, tab = ""] = pathname.slice(1).split("/").map(decoded);
  if (section === "") return <Overview status={status} />;
  if (section === "changes") return <ChangesView />;
  if (section === "traces" && subject) return <TraceView traceId={subject} />;
  if (section === "object") return <ObjectView />;
  if (section === "fleets" && !subject) return <FleetsView />;
  if (section === "fleets" && subject && isFleetTab(tab)) return <FleetView name={subject} tab={tab} />;
  if (section === "certificates") return <CertificatesView />;
  if (section === "problems") return <ProblemsView />;
  if (section === "checks") return <ChecksView />;
  if (section === "explain") return <ExplainView />;
  if (section === "cutovers") return <CutoversView />;
  return (
    <>
      <Heading title="No such page" />
      <Empty title={`There is nothing at ${pathname}`}>
        <a href="/">Go to the overview</a>
      </Empty>
    </>
  );
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

import { useLive } from "../../data/use-live.ts";
import { Facts, Heading } from "../../parts/layout.tsx";
import { fleetHref, RevisionLink } from "../../parts/links.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { Nacks } from "../../parts/nacks.tsx";
import { FleetVerdict } from "../../parts/verdicts.tsx";
import { When } from "../../parts/when.tsx";
import { withQuery } from "../../shell/location.ts";
import { Configuration, OneResource } from "./configuration.tsx";
import { History, StepDifference } from "./history.tsx";
import { Proxies } from "./proxies.tsx";
import { Difference, Revisions } from "./revisions.tsx";

const TABS = {
  "": { View: Proxies, under: "" },
  configuration: { View: Configuration, under: "configuration" },
  resource: { View: OneResource, under: "configuration" },
  revisions: { View: Revisions, under: "revisions" },
  diff: { View: Difference, under: "revisions" },
  history: { View: History, under: "history" },
  step: { View: StepDifference, under: "history" },
};

const TITLES = { "": "Proxies", configuration: "Configuration", revisions: "Revisions", history: "History" };

type Tab = keyof typeof TABS;

export const isFleetTab = (tab: string): tab is Tab => Object.hasOwn(TABS, tab);

export function FleetView({ name, tab }: { name: string; tab: Tab }) {
  const { View, under } = TABS[tab];
  const live = useLive("fleet", {}, name);
  return (
    <>
      <Heading title={`Fleet ${name}`}>
        <a href={withQuery("/changes", { fleet: name })}>Its recent changes</a>
      </Heading>
      <Loaded live={live}>
        {(fleet) => (
          <>
            <div class="panel">
              <Facts
                facts={{
                  Proxies: <FleetVerdict {...fleet} />,
                  Revision: fleet.revision > 0 && <RevisionLink fleet={name} revision={fleet.revision} />,
                  "Last commit": fleet.committedAt ? <When time={fleet.committedAt} /> : "none yet",
                  Clusters: fleet.clusters.join(", "),
                  Builder: fleet.owner ?? "none",
                }}
              />
              <Nacks fleet={name} nacks={fleet.nacks} />
            </div>
            <nav class="tabs" aria-label="This fleet">
              {Object.entries(TITLES).map(([path, title]) => (
                <a key={path} href={fleetHref(name, path)} aria-current={path === under ? "page" : undefined}>
                  {title}
                </a>
              ))}
            </nav>
            <View fleet={fleet} />
          </>
        )}
      </Loaded>
    </>
  );
}

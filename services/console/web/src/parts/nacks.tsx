import type { Nack } from "../data/api.ts";
import { plural } from "../data/format.ts";
import { ResourceLink } from "./links.tsx";
import { State } from "./state.tsx";

export function Nacks({ fleet, nacks }: { fleet: string; nacks: readonly Nack[] }) {
  return nacks.map(({ resource, message, proxies }) => (
    <p key={resource + message}>
      <State tone="bad">{plural(proxies, "proxy", "proxies")} refused</State>{" "}
      <ResourceLink fleet={fleet} resource={resource} />
      <br />
      <code>{message}</code>
    </p>
  ));
}

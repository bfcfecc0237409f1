// What a host's authentication needs besides its routes.
import type { Filing } from "@chancery/incremental";
import type { VirtualHost } from "../routes/virtual-hosts.ts";
import { type Authority, isPublicHost, type PublicHost } from "./features/authority.ts";
import type { Credential } from "./features/credential.ts";
import type { RuleSettings } from "./rules.ts";

const keySetsOf = ({ jwt = [] }: RuleSettings) =>
  jwt.flatMap(({ providers }) => providers.map(({ keys }) => keys));

export const credentialsOf = ({ entries }: VirtualHost): Credential[] =>
  entries.flatMap(({ action: { settings = {} } }) => [
    ...(settings.basicAuth ?? []).map(({ users }) => users),
    ...keySetsOf(settings).flatMap((keys) => ("local" in keys ? keys.local : [])),
  ]);

export const authoritiesAskedBy = ({ entries }: VirtualHost): Authority[] =>
  entries.flatMap(({ action: { settings = {} } }) => [
    ...keySetsOf(settings).flatMap((keys) => ("authority" in keys ? keys.authority : [])),
    ...(settings.externalAuth ?? []).map(({ authority }) => authority),
  ]);

export interface PublicHostUse {
  readonly fleet: string;
  readonly host: PublicHost;
}

export function publicHostsByFleet(virtualHost: VirtualHost): Iterable<Filing<PublicHostUse>> {
  const { fleet } = virtualHost.host;
  const hosts = authoritiesAskedBy(virtualHost).filter(isPublicHost);
  return new Map(hosts.map((host) => [`${fleet}/${host.hostname}/${host.port}`, { fleet, host }]));
}

import { ANY_HOST } from "../hostnames.ts";
import { type Sites, siteOwning } from "../listeners/sites.ts";
import { describeKey, problem } from "../problem.ts";
import type { RouteOutcome } from "./route.ts";
import type { Advice } from "./shapes.ts";

/** A route is accepted by a listener that has lost its names to another, and then gets no request for them. */
export function takenNameAdvice({ attachments }: RouteOutcome, sites: Sites): Advice[] {
  const hosts = attachments.flatMap(({ fleet, listeners }) =>
    listeners.flatMap(({ identity, port, protocol, hostnames, written }) =>
      hostnames.map((hostname) => {
        const site = siteOwning({ fleet, port, protocol, hostname }, sites);
        return {
          port,
          hostname,
          site,
          isHeld: site?.listener === identity,
          isNamed: written.includes(hostname),
        };
      }),
    ),
  );
  const held = new Set(hosts.flatMap(({ hostname, isHeld }) => (isHeld ? hostname : [])));
  const lost = hosts.find(
    ({ hostname, site, isNamed }) => site && !held.has(hostname) && (isNamed || held.size === 0),
  );
  if (!lost?.site) return [];

  const name = lost.hostname === ANY_HOST ? "every host name" : lost.hostname;
  const text = `another listener, of ${describeKey(lost.site.parent)}, gets the requests for ${name} on port ${lost.port}; attach the route to that one`;
  return [problem("HostnameTaken", "spec.parentRefs", text)];
}

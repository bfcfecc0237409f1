import { ANY_HOST, coveringNames } from "@chancery/gateway-api";
import { type Expected, type ExpectedFleet, type Listing, UNNAMED } from "./expected.ts";

const GIVE_HUB = "give --hub FILE and --cluster NAME";

const hasGlobalFleet = ({ records }: Listing): boolean =>
  [...records.values()]
    .flat()
    .some(({ object }) => object?.kind === "Fleet" && object.spec.merge === "Global");

/** What a proxy of this fleet should serve, or why that is unknown. With no name, the only fleet that has HTTPS. */
export function fleetNamed(name: string | undefined, { fleets, listing }: Expected): ExpectedFleet | string {
  if (name === undefined) {
    if (!listing.globalFleets && hasGlobalFleet(listing))
      return `the source has a global fleet; ${GIVE_HUB}, or add ,fleet=NAME to the proxy`;
    const [only, another] = [...fleets.values()].filter(({ sites }) => sites.length > 0);
    if (another) return "the source has several fleets; add ,fleet=NAME or ,admin=PORT to the proxy";
    return only ?? "the source has no HTTPS listener";
  }
  if (!name.includes(".") && !listing.globalFleets)
    return `fleet ${JSON.stringify(name)} is global; ${GIVE_HUB}`;
  const fleet = fleets.get(listing.records.has(UNNAMED) ? name.replace(/^[^.]*/, UNNAMED) : name);
  if (!fleet) return `the source has no accepted Gateway for fleet ${JSON.stringify(name)}`;
  return fleet.sites.length > 0 ? fleet : `fleet ${name} has no HTTPS listener`;
}

/** The clusters that are not read, and whose listeners may be the ones that answer to this name. */
export function rivalsFor(servername: string | undefined, { unread }: ExpectedFleet): string[] {
  const covering = coveringNames(servername ?? ANY_HOST);
  return unread.flatMap(({ cluster, hostnames }) =>
    hostnames.some((name) => covering.includes(name)) ? cluster : [],
  );
}

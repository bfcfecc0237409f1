import { type ComponentChildren, Fragment } from "preact";
import type { Change, ObjectName } from "../data/api.ts";
import { count, nameOf } from "../data/format.ts";
import { type Query, withQuery } from "../shell/location.ts";

export const objectHref = (object: ObjectName): string => withQuery("/object", object);

export const fleetHref = (fleet: string, view = "", query: Query = {}): string =>
  withQuery(`/fleets/${encodeURIComponent(fleet)}${view && `/${view}`}`, query);

export const traceHref = (traceId: string): string => `/traces/${encodeURIComponent(traceId)}`;

export const changeHref = ({ traceId, object, fleet }: Change): string =>
  traceId ? withQuery(traceHref(traceId), { q: `${nameOf(object)} ${fleet}` }) : objectHref(object);

export function ObjectLink({ object, href = objectHref(object) }: { object: ObjectName; href?: string }) {
  return (
    <>
      <a href={href}>{nameOf(object)}</a> <span class="quiet">in {object.cluster}</span>
    </>
  );
}

export const FleetLink = ({ fleet }: { fleet: string }) => <a href={fleetHref(fleet)}>{fleet}</a>;

/** `resource` is <type>/<name>. */
export function ResourceLink({ fleet, resource }: { fleet: string; resource: string }) {
  const [type, ...name] = resource.split("/");
  return <a href={fleetHref(fleet, "resource", { type, name: name.join("/") })}>{resource}</a>;
}

export const RevisionLink = ({ fleet, revision }: { fleet: string; revision: number }) => (
  <a href={fleetHref(fleet, "diff", { to: revision })}>
    <code>{revision}</code>
  </a>
);

interface SomeProps<Item> {
  of: readonly Item[];
  most?: number;
  /** How many there are, if `of` holds only the first. */
  total?: number;
  show?(item: Item): ComponentChildren;
}

/** The first few of a list, and how many more there are. */
export function Some<Item>({ of, most = of.length, total = of.length, show = String }: SomeProps<Item>) {
  const shown = of.slice(0, most);
  return (
    <>
      {shown.map((item, index) => (
        <Fragment key={index}>
          {index > 0 && ", "}
          {show(item)}
        </Fragment>
      ))}
      {total > shown.length && <span class="quiet"> +{count(total - shown.length)}</span>}
    </>
  );
}

export const objectLink = (object: ObjectName) => <ObjectLink object={object} />;
export const fleetLink = (fleet: string) => <FleetLink fleet={fleet} />;

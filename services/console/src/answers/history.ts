import { ABSENT, type Form, isPatchKey } from "@chancery/model";
import {
  describeHold,
  type HistoryEntry,
  holdStateAt,
  Rulings,
  type Store,
  WHOLE_FLEET,
} from "@chancery/store";
import type { History, HistoryDiff, Holds, ListQuery, ObjectDiff, ParamsOf, QueryOf } from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import { objectNamed } from "../views/names.ts";
import { textDiff } from "../views/text-diff.ts";
import { mapPage, pageOf, search } from "./lists.ts";

const OBJECTS_NAMED = 5;

/** The steps in which a fleet took on what its sources said. */
export const isChange = ({ action, changes }: HistoryEntry): boolean =>
  changes.length > 0 && (action === "change" || action === "promote");

export async function headOf({ snapshots }: Store, fleet: string) {
  const head = await snapshots.head(fleet);
  if (!head) throw new HttpError(404, `The hub has no fleet ${fleet}; \`chancery status\` lists its fleets.`);
  return head;
}

/** Newest first. */
export async function entriesOf(store: Store, fleet: string): Promise<HistoryEntry[]> {
  const [entries] = await Promise.all([store.reports.history(fleet).latest(), headOf(store, fleet)]);
  return entries;
}

/** Throws unless the history tells all that has happened since a revision. */
export function requireKnown(entries: readonly HistoryEntry[], fleet: string, revision: number): void {
  if (entries.some((entry) => entry.revision <= revision)) return;
  throw new HttpError(
    404,
    `The history of fleet ${fleet} does not reach back to revision ${revision}; choose one that it lists.`,
  );
}

/** By object, what was served at each of two revisions, where that differs. */
export function formsBetween(entries: readonly HistoryEntry[], from: number, to: number) {
  const net = new Map<string, { before: Form; after: Form }>();
  const between = entries.filter(({ revision }) => revision > from && revision <= to);
  for (const { object, before, after } of between.flatMap(({ changes }) => changes))
    net.set(object, { before, after: net.get(object)?.after ?? after });
  return new Map(
    [...net].filter(([, { before, after }]) => before !== after).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

export async function history(store: Store, query: ParamsOf<"history"> & ListQuery): Promise<History> {
  const found = search(
    await entriesOf(store, query.fleet),
    query.q,
    ({ revision, action, by, note, changes }) => [
      ...[revision, action, by, note],
      ...changes.map(({ object }) => object),
    ],
  );
  return mapPage(pageOf(found, query), ({ revision, at, action, by, note, changes }) => ({
    ...{ revision, at, action, by, note },
    objects: changes.slice(0, OBJECTS_NAMED).map(({ object }) => objectNamed(object)),
    objectCount: changes.length,
  }));
}

function diffOf(key: string, before: Form, after: Form): ObjectDiff {
  const textOf = (form: Form) => form && JSON.stringify(JSON.parse(form).object ?? {}, null, 2);
  return {
    object: objectNamed(key),
    change: before === ABSENT ? "added" : after === ABSENT ? "removed" : "changed",
    // A patch may hold a credential. The diff of the resources shows what it did, redacted.
    ...(isPatchKey(key) ? { hunks: [], truncated: false } : textDiff(textOf(before), textOf(after))),
  };
}

export async function historyDiff(
  store: Store,
  query: ParamsOf<"historyDiff"> & QueryOf<"historyDiff">,
): Promise<HistoryDiff> {
  const { fleet } = query;
  const entries = await entriesOf(store, fleet);
  const to = query.to ?? entries[0]?.revision ?? 0;
  const last = entries.find(({ revision, changes }) => revision <= to && changes.length > 0);
  const from = query.from ?? (last ? last.revision - 1 : to);
  for (const revision of [query.from, query.to]) if (revision) requireKnown(entries, fleet, revision);

  const differing = [...formsBetween(entries, Math.min(from, to), Math.max(from, to))];
  const page = pageOf(
    search(differing, query.q, ([key]) => [key]),
    query,
  );
  return {
    from,
    to,
    ...mapPage(page, ([key, { before, after }]) =>
      from <= to ? diffOf(key, before, after) : diffOf(key, after, before),
    ),
  };
}

/** In words. Undefined also where a newer commit has just replaced the holds. */
export async function holdOn({ snapshots }: Store, fleet: string, key: string): Promise<string | undefined> {
  const hold = await snapshots
    .head(fleet)
    .then(async (head) => head && (await holdStateAt(snapshots, fleet, head))?.held[key])
    .catch(() => undefined);
  return hold && describeHold(hold);
}

export async function holds(store: Store, query: ParamsOf<"holds"> & ListQuery): Promise<Holds> {
  const { fleet } = query;
  const [head, decided] = await Promise.all([headOf(store, fleet), store.decisions.read()]);
  const { held = {}, stage, renderingFault } = (await holdStateAt(store.snapshots, fleet, head)) ?? {};
  const order = new Rulings(decided?.decisions).ordersFor(fleet).standing.get(WHOLE_FLEET);
  const found = search(Object.entries(held), query.q, ([key, { reason }]) => [key, reason]);
  return {
    frozen: order && { by: order.by, note: order.note, revision: order.revision },
    rollout: stage && {
      objects: Object.keys(stage.forms).length,
      bakingSince: stage.bakingSince,
      waitsFor: stage.waitsFor,
    },
    renderingFault: renderingFault && `${renderingFault.release}: ${renderingFault.message}`,
    ...mapPage(pageOf(found, query), ([key, hold]) => ({
      object: objectNamed(key),
      reason: hold.reason,
      why: describeHold(hold),
    })),
  };
}

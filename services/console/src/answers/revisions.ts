import { describeResource } from "@chancery/envoy";
import type { IndexEntry, Logged } from "@chancery/store";
import { parseTraceparent } from "@chancery/telemetry";
import { parseResourceKey, parseVersion, type ResourceRef, resourceKey } from "@chancery/xds";
import type {
  Diff,
  ListQuery,
  ParamsOf,
  QueryOf,
  ResourceDiff,
  Revision,
  RevisionList,
} from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import type { Hub } from "../hub/hub.ts";
import { objectNamed } from "../views/names.ts";
import { textDiff } from "../views/text-diff.ts";
import { mapPage, pageOf, search } from "./lists.ts";
import { inOrderOfARequest } from "./resources.ts";

interface Ends {
  readonly before?: IndexEntry;
  readonly after?: IndexEntry;
}

const hashOf = (entry: IndexEntry | undefined) =>
  entry && (parseVersion(entry.version)?.hash ?? entry.version);

/** An entry is also rewritten when only its origins or its seal key change, which no proxy sees. */
const differs = ({ before, after }: Ends): boolean => hashOf(before) !== hashOf(after);

function changeOf({ before, after }: Ends): ResourceDiff["change"] {
  if (!before) return "added";
  return after ? "changed" : "removed";
}

function revisionOf({ previous, commit, changes }: Logged): Revision {
  const counts = { added: 0, changed: 0, removed: 0 };
  for (const change of changes.filter(differs)) counts[changeOf(change)]++;
  return {
    revision: commit.revision,
    previous,
    committedAt: commit.builtAt,
    traceId: parseTraceparent(commit.traceparent)?.traceId,
    causes: commit.causes.map(({ object }) => objectNamed(object)),
    ...counts,
  };
}

export async function revisions(hub: Hub, query: ParamsOf<"revisions"> & ListQuery): Promise<RevisionList> {
  const found = search((await hub.history(query.fleet)).toReversed(), query.q, ({ commit }) => [
    commit.revision,
    commit.traceparent,
    ...commit.causes.map(({ object }) => object),
  ]);
  return mapPage(pageOf(found, query), revisionOf);
}

/** What the commits after one revision, up to another, add up to. From a later revision to an earlier undoes them. */
function netChanges(history: readonly Logged[], from: number, to: number): (ResourceRef & Ends)[] {
  const net = new Map<string, Ends>();
  for (const { commit, changes } of history) {
    if (commit.revision <= Math.min(from, to) || commit.revision > Math.max(from, to)) continue;
    for (const { key, before, after } of changes)
      net.set(key, { before: (net.get(key) ?? { before }).before, after });
  }
  return [...net].flatMap(([key, { before, after }]) => {
    const ref = parseResourceKey(key);
    const ends = from < to ? { before, after } : { before: after, after: before };
    return ref && differs(ends) ? { ...ref, ...ends } : [];
  });
}

export async function diff(hub: Hub, query: ParamsOf<"diff"> & QueryOf<"diff">): Promise<Diff> {
  const { fleet } = query;
  const history = await hub.history(fleet);
  const forgotten = (what: string) =>
    new HttpError(404, `The log of fleet ${fleet} does not hold ${what}; choose among its listed revisions.`);

  const to = query.to ?? history.at(-1)?.commit.revision ?? 0;
  const from = query.from ?? history.find(({ commit }) => commit.revision === to)?.previous;
  const known = [history[0]?.previous, ...history.map(({ commit }) => commit.revision)];
  if (!known.includes(to)) throw forgotten(`revision ${to}`);
  if (from === undefined || !known.includes(from)) throw forgotten(`revision ${from ?? `${to}'s parent`}`);

  async function textOf({ type }: ResourceRef, entry: IndexEntry | undefined): Promise<string> {
    if (!entry) return "";
    const stored = await hub.store.snapshots.resource(fleet, entry.id);
    if (!stored) throw forgotten(`version ${entry.version} any more`);
    return JSON.stringify(describeResource({ ...stored, type }), null, 2);
  }

  const changes = netChanges(history, from, to).sort(inOrderOfARequest);
  const page = mapPage(
    pageOf(
      search(changes, query.q, (one) => [resourceKey(one)]),
      query,
    ),
    async (one) => {
      const [before, after] = await Promise.all([textOf(one, one.before), textOf(one, one.after)]);
      return { type: one.type, name: one.name, change: changeOf(one), ...textDiff(before, after) };
    },
  );
  return { from, to, total: page.total, items: await Promise.all(page.items) };
}

import { clusterKeyOf, HOLDABLE_KINDS, keyOf } from "@chancery/model";
import {
  type Decision,
  type HistoryEntry,
  holdStateAt,
  type Order,
  Rulings,
  type Store,
  SUBJECTS,
  WHOLE_FLEET,
} from "@chancery/store";
import type { BodyOf, OrderOutcome } from "../api/index.ts";
import { HttpError } from "../http/http-error.ts";
import { objectNamed } from "../views/names.ts";
import { entriesOf, formsBetween, headOf, isChange, requireKnown } from "./history.ts";

type Target = BodyOf<"release">["object"];

async function deskOf(store: Store, fleet: string) {
  const [head, now, decided] = await Promise.all([
    headOf(store, fleet),
    store.reports.time(),
    store.decisions.read(),
  ]);
  const rulings = new Rulings(decided?.decisions);
  return {
    head,
    standing: rulings.ordersFor(fleet).standing,
    decide: (subject: string, value: Order | string) =>
      rulings.overrule(subject, typeof value === "string" ? value : JSON.stringify(value), now),
    async record(decisions: readonly Decision[], step: Pick<HistoryEntry, "action" | "by" | "note">) {
      await store.decisions.record(decisions);
      const row = { ...step, revision: head.revision, at: now, changes: [] };
      await store.reports.history(fleet).put([{ id: `${step.action} ${now} ${step.by}`, at: now, row }]);
    },
  };
}

/** The one of these keys that a person means. */
function keyAmong(keys: Iterable<string>, { cluster, ...ref }: NonNullable<Target>): string | undefined {
  if (!HOLDABLE_KINDS.includes(ref.kind))
    throw new HttpError(
      400,
      `A ${ref.kind} is never held back; only these are: ${HOLDABLE_KINDS.join(", ")}.`,
    );
  const found = [...new Set(keys)].filter(
    (key) => key === clusterKeyOf({ ...ref, cluster: cluster ?? objectNamed(key).cluster }),
  );
  if (found.length > 1)
    throw new HttpError(409, `Several clusters hold ${keyOf(ref)}; choose one with --cluster.`);
  return found[0];
}

const noted = (what: string, note: string) => [what, note].filter(Boolean).join(": ");

export async function freeze(store: Store, { fleet, by, note }: BodyOf<"freeze">): Promise<OrderOutcome> {
  const { standing, decide, record } = await deskOf(store, fleet);
  // A rollback of the fleet has frozen it already, and its forms must stay.
  const order = { forms: {}, ...standing.get(WHOLE_FLEET), by, note };
  await record([decide(SUBJECTS.hold(fleet, WHOLE_FLEET), order)], { action: "freeze", by, note });
  return { fleet, objects: [], frozen: true };
}

export async function rollback(
  store: Store,
  { fleet, by, note, ...given }: BodyOf<"rollback">,
): Promise<OrderOutcome> {
  const [{ head, standing, decide, record }, entries] = await Promise.all([
    deskOf(store, fleet),
    entriesOf(store, fleet),
  ]);
  const changed = entries.flatMap(({ changes }) => changes.map(({ object }) => object));
  const subject = given.object ? keyAmong(changed, given.object) : WHOLE_FLEET;
  const concerns = (key: string) => subject === WHOLE_FLEET || key === subject;
  // Each rollback with no revision goes one change further back.
  const reached = standing.get(subject ?? "")?.revision ?? head.revision;
  const last = entries.find(
    (entry) =>
      isChange(entry) && entry.revision <= reached && entry.changes.some(({ object }) => concerns(object)),
  );
  const revision = given.revision ?? (last && last.revision - 1);
  if (!subject || revision === undefined)
    throw new HttpError(
      404,
      `The history of fleet ${fleet} holds no ${given.object ? "change of that object" : "earlier change"} to undo.`,
    );
  if (revision > head.revision)
    throw new HttpError(404, `Fleet ${fleet} has no revision ${revision}; choose one from its history.`);
  if (given.revision) requireKnown(entries, fleet, revision);

  // What an earlier order pinned must stay pinned, though it is now served as it was then.
  const earliest = entries.filter((entry) => entry.revision > revision).flatMap(({ changes }) => changes);
  const forms = Object.fromEntries(
    earliest.filter(({ object }) => concerns(object)).map(({ object, before }) => [object, before]),
  );
  if (Object.keys(forms).length === 0)
    throw new HttpError(409, `Nothing has changed since revision ${revision}; choose an earlier one.`);
  const what = `${subject === WHOLE_FLEET ? "" : `${subject} `}to revision ${revision}`;
  await record([decide(SUBJECTS.hold(fleet, subject), { by, note, revision, forms })], {
    action: "rollback",
    by,
    note: noted(what, note),
  });
  const objects = [...formsBetween(entries, revision, head.revision).keys()]
    .filter(concerns)
    .map(objectNamed);
  return { fleet, revision, objects, frozen: subject === WHOLE_FLEET || standing.has(WHOLE_FLEET) };
}

export async function release(
  store: Store,
  { fleet, by, note, object }: BodyOf<"release">,
): Promise<OrderOutcome> {
  const { head, standing, decide, record } = await deskOf(store, fleet);
  const held = Object.keys((await holdStateAt(store.snapshots, fleet, head))?.held ?? {});
  const subject = object ? keyAmong([...held, ...standing.keys()], object) : WHOLE_FLEET;
  if (!subject)
    throw new HttpError(
      404,
      `Fleet ${fleet} does not hold that object back; \`chancery history\` lists what it does.`,
    );
  const concerns = (key: string) => subject === WHOLE_FLEET || key === subject;
  const lifted = [...standing.keys()].filter(concerns).map((key) => decide(SUBJECTS.hold(fleet, key), ""));
  await record([...lifted, decide(SUBJECTS.release(fleet, subject), by)], {
    action: "release",
    by,
    note: noted(subject === WHOLE_FLEET ? "" : subject, note),
  });
  return {
    fleet,
    objects: held.filter(concerns).map(objectNamed),
    frozen: !concerns(WHOLE_FLEET) && standing.has(WHOLE_FLEET),
  };
}

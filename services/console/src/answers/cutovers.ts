import type { Cutover, CutoverList, QueryOf } from "../api/index.ts";
import type { Hub } from "../hub/hub.ts";
import type { NamedState } from "../views/facts.ts";
import { alphabetically, keyOfObject } from "../views/names.ts";
import { pageOf, search } from "./lists.ts";

const UNTAKEN = "No operator has taken it up; check that one is running in its cluster.";

function cutoverOf({ object, state: { cutover, refusal } }: NamedState): Cutover {
  return {
    object,
    to: cutover?.to,
    phase: cutover?.phase,
    message: refusal || (cutover?.message ?? UNTAKEN),
    blocked: refusal !== "" || (cutover?.blocked ?? true),
    holdUntil: cutover?.holdUntil || undefined,
    hosts: cutover?.hosts.map((host) => ({ ...host, note: host.note || undefined })) ?? [],
  };
}

const mostUrgentFirst = (a: Cutover, b: Cutover): number =>
  Number(b.blocked) - Number(a.blocked) || alphabetically(keyOfObject(a.object), keyOfObject(b.object));

export async function cutovers(hub: Hub, query: QueryOf<"cutovers">): Promise<CutoverList> {
  const all = (await hub.cutovers()).map(cutoverOf).sort(mostUrgentFirst);
  const found = search(all, query.q, ({ object, phase, hosts }) => [
    keyOfObject(object),
    phase,
    ...hosts.map(({ name }) => name),
  ]);
  return pageOf(found, query);
}

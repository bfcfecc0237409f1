import {
  ABSENT,
  CATALOG,
  type Form,
  formOf,
  isPatchKey,
  type KindInfo,
  type PublishedObject,
  parseClusterKey,
  recordIn,
  standInFor,
} from "@chancery/model";
import type { FleetReport, HistoryEntry, Nack } from "@chancery/store";
import type { Suspect } from "./bisection.ts";
import type { Holds } from "./holds.ts";

/** The fault of one host, not of an object. */
const OF_THE_HOST = /cannot bind|Address already in use|duplicate address/;
const OF_A_SECRET = /certificate|private key|secret/i;
const isStranded = ({ message }: Nack) => message.startsWith("its listener was refused");

/** Of content that was sent, and judged for itself. */
export const isOwnRefusal = (nack: Nack): boolean => !isStranded(nack) && nack.hash !== "";

/** The refusals that an object may be to blame for. A refused secret has a cure of its own, and may cause others. */
export function blamable(nacks: readonly Nack[]): Nack[] {
  const own = nacks.filter((nack) => isOwnRefusal(nack) && !OF_THE_HOST.test(nack.message));
  const others = own.filter(({ resource }) => !resource.startsWith("secret/"));
  return others.length < own.length ? others.filter(({ message }) => !OF_A_SECRET.test(message)) : others;
}

/** The revision up to which every proxy that now refuses had accepted all. Undefined if they have only just started. */
export function lastAccepted(reports: readonly FleetReport[]): number | undefined {
  const stuck = reports
    .flatMap(({ progress }) => progress)
    .filter(({ accepted, answered }) => 0 < accepted && accepted < answered);
  return stuck.length > 0 ? Math.min(...stuck.map(({ accepted }) => accepted)) : undefined;
}

const REFUSAL = { field: "", message: "a proxy refused it" };

/** As for any refused object: its last good form, or else one that fails closed. */
function standIn(key: string, tried: Form, earlier: Form): Form {
  const [now, before] = [recordIn(key, tried), recordIn(key, earlier)];
  if (!now?.object) return earlier;
  const { closed }: KindInfo = CATALOG[now.ref.kind];
  const shut = closed?.safeParse(now.object).data as PublishedObject | undefined;
  if (before?.object && !before.refusal) return formOf({ object: standInFor(shut, before.object) });
  return shut ? formOf({ object: shut, refusal: REFUSAL }) : earlier;
}

/** Without its only Gateway a fleet would lose the listeners that its proxies did accept. */
const mayBeHeld = ({ key, tried, fallback }: Suspect): boolean =>
  tried !== fallback &&
  (fallback !== ABSENT || !["Gateway", "GatewayClass", "Fleet"].includes(parseClusterKey(key)?.kind ?? ""));

/**
 * Lists of suspects, the likeliest first: the changed objects that the refused resources came from, every changed
 * object, and at last those resources' patches, which may be older than any proxy.
 */
export function suspectsAmong(
  since: readonly HistoryEntry[],
  origins: readonly string[],
  holds: Holds,
): Suspect[][] {
  const earlier = new Map<string, Form>();
  for (const { object, before } of since.flatMap(({ changes }) => changes))
    if (!earlier.has(object)) earlier.set(object, before);
  const suspectsOf = (forms: Iterable<readonly [string, Form]>) =>
    [...forms]
      .filter(([key]) => holds.get(key)?.reason !== "rolled-back")
      .map(([key, form]) => ({
        key,
        tried: holds.served(key),
        fallback: standIn(key, holds.served(key), form),
      }))
      .filter(mayBeHeld);

  const changed = suspectsOf(earlier);
  const named = changed.filter(({ key }) => origins.includes(key));
  const patches = suspectsOf(origins.filter(isPatchKey).map((key) => [key, ABSENT]));
  return [named, named.length < changed.length ? changed : [], patches];
}

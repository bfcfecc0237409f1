export const PROXIES_ACCEPTED = "chancery.dev/ProxiesAccepted";

/** The types that we set, and so also remove when they no longer apply. Any other is someone else's. */
const OUR_TYPES = [
  "Accepted",
  "Programmed",
  "ResolvedRefs",
  "Conflicted",
  "PartiallyInvalid",
  "InsecureFrontendValidationMode",
  "OverlappingTLSConfig",
  PROXIES_ACCEPTED,
];

export interface Condition {
  readonly type: string;
  readonly status: "True" | "False" | "Unknown";
  readonly reason: string;
  readonly message: string;
  readonly observedGeneration?: number;
  readonly lastTransitionTime?: string;
}

export type Judgement = Pick<Condition, "status" | "reason" | "message">;

export const MAX_MESSAGE_LENGTH = 4096;

/** To the second, as the API server keeps times. */
export const timeOf = (time: number | string): string => new Date(time).toISOString().replace(/\.\d+/, "");

/** Puts our entries in a list that others write too. Nothing moves, so two writers never undo each other. */
export function spliceIn<Entry>(
  stored: readonly Entry[],
  ours: readonly Entry[],
  { idOf, isOurs }: { idOf(entry: Entry): string; isOurs(entry: Entry): boolean },
): Entry[] {
  const unplaced = new Map(ours.map((entry) => [idOf(entry), entry]));
  const kept = stored.flatMap((entry) => {
    if (!isOurs(entry)) return [entry];
    const replacement = unplaced.get(idOf(entry));
    unplaced.delete(idOf(entry));
    return replacement ? [replacement] : [];
  });
  return [...kept, ...unplaced.values()];
}

/** A condition keeps its `lastTransitionTime` for as long as its status holds. */
export function mergeConditions(
  stored: readonly Condition[] = [],
  wanted: readonly Condition[],
  time: string,
): Condition[] {
  const stamped = wanted.map((condition) => {
    const before = stored.find(({ type, status }) => type === condition.type && status === condition.status);
    return { ...condition, lastTransitionTime: before?.lastTransitionTime ?? time };
  });
  return spliceIn(stored, stamped, {
    idOf: ({ type }) => type,
    isOurs: ({ type }) => OUR_TYPES.includes(type) || wanted.some((condition) => condition.type === type),
  });
}

// One object in the builder's memory, as JSON: `{object, withdrawAt, since, refused}`.
import {
  type ObjectRef,
  ORIGIN,
  type Position,
  type PublishedObject,
  type PublishedRecord,
  parseKey,
  parseRecord,
} from "@chancery/model";

export interface Accepted {
  readonly object: PublishedObject;
  /** Set for a Secret that was deleted, and is served until then. */
  readonly withdrawAt?: number;
}

interface Row {
  readonly ref: ObjectRef;
  readonly accepted: Accepted | undefined;
  /** Where the accepted form was published. */
  readonly since: Position;
  /** What the source holds, if that is refused. It may have a stand-in that fails closed. */
  readonly refused: PublishedRecord | undefined;
}

/** Undefined if there is nothing to remember. */
export function formatRow(
  accepted: Accepted | undefined,
  since: Position,
  published: PublishedRecord | undefined,
): string | undefined {
  const refused = published?.refusal && { object: published.object, refusal: published.refusal };
  return (accepted ?? refused) && JSON.stringify({ ...accepted, since, refused });
}

export function parseRow(key: string, json: string): Row | undefined {
  const ref = parseKey(key);
  if (!ref) return undefined;
  const written = JSON.parse(json) as {
    object?: object;
    withdrawAt?: number;
    since?: Position;
    refused?: object;
  };
  const form = written.object && parseRecord(ref, json);
  // A newer release may have accepted what this one cannot. That is refused, and not deleted.
  const [object, unreadable] = form?.refusal ? [undefined, form] : [form?.object, undefined];
  return {
    ref,
    accepted: object && { object, withdrawAt: written.withdrawAt },
    since: written.since ?? ORIGIN,
    refused: written.refused ? parseRecord(ref, JSON.stringify(written.refused)) : unreadable,
  };
}

/** What the source held when the row was written. */
export const publishedIn = ({ ref, accepted, refused }: Row): PublishedRecord | undefined =>
  refused ?? (accepted && !accepted.withdrawAt ? { ref, object: accepted.object } : undefined);

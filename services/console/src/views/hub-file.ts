import type { Revocation } from "@chancery/model";
import { isSilent, type Rulings } from "@chancery/store";
import type { Survey } from "../hub/survey.ts";

export const hubFileReports = (survey: Survey) =>
  survey.builders.flatMap((posted) => {
    const { id, hubFile } = posted.notice;
    return hubFile && !isSilent(posted) ? { id, ...hubFile } : [];
  });

/** Quoted, since a name such as `123` or `no` is not text to YAML. */
const entryOf = (fields: Record<string, string | undefined>): string => {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `{${given.map(([field, value]) => `${field}: ${JSON.stringify(value)}`).join(", ")}}`;
};

export const revocationEntry = (revocation: Revocation): string => entryOf(revocation);

/** What would be lost with Redis and the builders, as entries to add. A hub with no file binds on first sight anyway. */
export const unfiledDecisions = (rulings: Rulings): string[] => [
  ...rulings
    .revocations()
    .flatMap((one) => (rulings.isFiled(one) ? [] : `under revoked: ${revocationEntry(one)}`)),
  ...[...rulings.blockedKeys].flatMap((key) =>
    rulings.hubFile?.blockedKeys?.includes(key) ? [] : `under blockedKeys: "${key}"`,
  ),
  ...[...rulings.bindings()].flatMap(([name, uid]) => {
    const listing = rulings.listingOf(name);
    return listing && !listing.uid ? `under clusters: ${entryOf({ name, uid })}` : [];
  }),
];

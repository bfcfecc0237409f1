import type { Condition, ObjectStatus } from "@chancery/gateway-api";

const BAD_WHEN_TRUE = ["Conflicted", "PartiallyInvalid"];

/** These describe a choice that works as meant. */
const REMARKS = ["OverlappingTLSConfig", "InsecureFrontendValidationMode"];

export const isBad = ({ type, status }: Condition): boolean =>
  !REMARKS.includes(type) && (status === "True") === BAD_WHEN_TRUE.includes(type);

/** What a status says is wrong with its object, each thing once. */
export function problemsIn({ status }: ObjectStatus): string[] {
  const parts = [status, ...(status.listeners ?? []), ...(status.parents ?? []), ...(status.ancestors ?? [])];
  const bad = parts.flatMap(({ conditions = [] }) => conditions.filter(isBad));
  return [...new Set(bad.map(({ message, reason }) => message || reason))];
}

/** Its problems, and its advice. */
export const complaintsIn = (status: ObjectStatus | undefined): string[] =>
  status ? [...problemsIn(status), ...status.advice.map(({ message }) => message)] : [];

/** Why nothing of an object is served, if that is so. A route needs only one of its parents to accept it. */
export function reasonNotAccepted({ status }: ObjectStatus): string | undefined {
  const verdicts = (status.parents ?? status.ancestors ?? [status]).map(({ conditions }) =>
    conditions?.find(({ type }) => type === "Accepted"),
  );
  if (!verdicts.every((verdict) => verdict?.status === "False")) return undefined;
  return verdicts[0]?.message || verdicts[0]?.reason;
}

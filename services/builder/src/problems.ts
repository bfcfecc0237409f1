import type { Condition, ObjectStatus } from "@chancery/gateway-api";

const BAD_WHEN_TRUE = ["Conflicted", "PartiallyInvalid"];

const isBad = ({ type, status }: Condition): boolean => (status === "True") === BAD_WHEN_TRUE.includes(type);

/** What a status says is wrong with its object, each thing once. */
export function problemsIn({ status }: ObjectStatus): string[] {
  const parts = [status, ...(status.listeners ?? []), ...(status.parents ?? [])];
  const bad = parts.flatMap(({ conditions = [] }) => conditions.filter(isBad));
  return [...new Set(bad.map(({ message, reason }) => message || reason))];
}

import type { Refusal } from "@chancery/model";

/** A user's mistake. It travels beside the result, and ends as a condition. */
export interface Problem {
  /** One of the Gateway API's condition reasons. */
  readonly reason: string;
  /** The field, what is wrong with it, and the cure. */
  readonly message: string;
}

export const problem = (reason: string, field: string, text: string): Problem => ({
  reason,
  message: `${field}: ${text}`,
});

export const unsupported = (field: string, text: string): Problem => problem("UnsupportedValue", field, text);

export const refusalText = ({ field, message }: Refusal): string =>
  field ? `${field}: ${message}` : message;

/** Takes the problems of something that is resolved piece by piece. */
export type Report = (problem: Problem) => void;

/** The first problem's reason, and every problem's message. */
export function summarise(problems: readonly Problem[]): Problem | undefined {
  const [first] = problems;
  return first && { reason: first.reason, message: problems.map(({ message }) => message).join(". ") };
}

/** Names an object by its `clusterKeyOf`, for a reader who may be in another cluster. */
export function describeKey(key: string): string {
  const [cluster, kind, namespace, name] = key.split("/");
  return `${kind} ${namespace}/${name} in cluster ${cluster}`;
}

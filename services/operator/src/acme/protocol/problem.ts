import { quote, RemoteFailure } from "../../remote/remote-failure.ts";
import type { Problem } from "./messages.ts";

const typeOf = ({ type }: Problem): string => type.slice(type.lastIndexOf(":") + 1);

export function describeProblem(problem: Problem): string {
  const details = [problem, ...(problem.subproblems ?? [])].flatMap(({ detail }) => detail ?? []);
  return [typeOf(problem), quote(details.join("; "))].filter(Boolean).join(": ");
}

/** The CA answered with an ACME problem document. */
export class AcmeProblem extends RemoteFailure {
  /** Such as `badNonce`. */
  readonly type: string;
  /** Whether the same request would be refused again, however long one waited. */
  readonly isFinal: boolean;

  constructor(problem: Problem, httpStatus: number, retryAt: number | undefined) {
    super(`the CA answered ${describeProblem(problem)}`, retryAt);
    this.type = typeOf(problem);
    this.isFinal = httpStatus < 500 && httpStatus !== 429 && !["badNonce", "rateLimited"].includes(this.type);
  }
}

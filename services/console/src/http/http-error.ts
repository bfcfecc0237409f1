import type { Failure } from "../api/index.ts";

/** A request that cannot be answered, for a reason that its sender may read. */
export class HttpError extends Error {
  readonly status: number;
  readonly body: Failure;

  constructor(status: number, sentence: string, more: Omit<Failure, "error"> = {}) {
    super(sentence);
    this.status = status;
    this.body = { error: sentence, ...more };
  }
}

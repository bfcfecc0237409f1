import type { status } from "@grpc/grpc-js";

/** Fails one call with this status. */
export class CallError extends Error {
  readonly code: status;

  constructor(code: status, message: string) {
    super(message);
    this.code = code;
  }
}

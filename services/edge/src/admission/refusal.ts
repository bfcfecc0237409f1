import { status } from "@grpc/grpc-js";

const CODES = {
  handshake: status.UNAUTHENTICATED,
  expired: status.UNAUTHENTICATED,
  revoked: status.PERMISSION_DENIED,
  uninformed: status.UNAVAILABLE,
  identity: status.PERMISSION_DENIED,
  fleet: status.PERMISSION_DENIED,
  full: status.RESOURCE_EXHAUSTED,
  busy: status.UNAVAILABLE,
  age: status.UNAVAILABLE,
  stopping: status.UNAVAILABLE,
} as const;

export type Reason = keyof typeof CODES;

export const REASONS = Object.keys(CODES) as Reason[];

/** Why a caller is sent away. gRPC reads `code` and `details` as a call's status. */
export class Refusal {
  readonly reason: Reason;
  readonly code: status;
  readonly details: string;

  constructor(reason: Reason, details: string) {
    this.reason = reason;
    this.code = CODES[reason];
    this.details = details;
  }

  /** Nothing is wrong: the proxy is only being moved. */
  get isRoutine(): boolean {
    return this.reason === "age" || this.reason === "stopping";
  }
}

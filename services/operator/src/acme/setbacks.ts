import type { Failure } from "../certificates/mode.ts";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { AcmeProblem } from "./protocol/problem.ts";
import type { AcmeRecord } from "./stored/record.ts";

const MINUTE = 60_000;
/** After one refusal, two and so on, as Let's Encrypt advises. */
const REFUSAL_WAITS_MS = [1, 10, 100].map((minutes) => minutes * MINUTE);
const LONGEST_REFUSAL_WAIT_MS = 1440 * MINUTE;
/** Let's Encrypt allows five failed validations an hour. */
const LEAST_HURRIED_WAIT_MS = 15 * MINUTE;
const FIRST_FAULT_WAIT_MS = 2_000;
const LONGEST_FAULT_WAIT_MS = 5 * MINUTE;
const MAX_HOLDS = 8;
/** An order that waits for longer is reported as a failure, though it goes on. */
export const PATIENCE_MS = 10 * MINUTE;
/** Let's Encrypt gives five certificates for the same names in this time. */
const REPEAT_WINDOW_MS = 7 * 1440 * MINUTE;

/** The order cannot succeed, and a new one might. */
export class OrderFailure extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export interface Circumstances {
  /** The CA's. */
  readonly host: string;
  /** Changes when the user asks for something else, which ends our own back-off. */
  readonly attempt: string;
  /** Of the certificate that is being served. */
  readonly expiresAt: number | undefined;
  /** The Secret holds no certificate that was issued for these terms. */
  readonly isLacking: boolean;
  readonly now: number;
}

export interface Pause {
  readonly until: number;
  readonly failure: Failure;
}

export const holdOn = ({ holds }: AcmeRecord, { host, now }: Circumstances): Pause | undefined =>
  holds.find((hold) => hold.host === host && hold.until > now);

export function pauseOn(record: AcmeRecord, circumstances: Circumstances): Pause | undefined {
  const { backoff } = record;
  const stands = backoff?.attempt === circumstances.attempt && backoff.until > circumstances.now;
  const hold = holdOn(record, circumstances);
  if (stands && backoff.until > (hold?.until ?? 0)) return backoff;
  return hold ?? pauseOnRepeats(record, circumstances);
}

export const isRepeat = ({ issued }: AcmeRecord, { attempt, isLacking, now }: Circumstances): boolean =>
  isLacking && issued?.attempt === attempt && now < issued.at + REPEAT_WINDOW_MS;

/** Another controller that keeps removing or rewriting the Secret would use up the CA's limit in a minute. */
function pauseOnRepeats(record: AcmeRecord, circumstances: Circumstances): Pause | undefined {
  const { issued, order } = record;
  if (order || !issued?.repeats || !isRepeat(record, circumstances)) return undefined;
  const until = issued.at + (REFUSAL_WAITS_MS[issued.repeats] ?? LONGEST_REFUSAL_WAIT_MS);
  const message =
    `its Secret was deleted or overwritten ${issued.repeats + 1} times in a row; ` +
    "stop whatever else manages that Secret, then run chancery certs renew";
  return until > circumstances.now ? { until, failure: { reason: "SecretContested", message } } : undefined;
}

/** It ran out while its proofs waited, so the CA has failed no validation. */
const hasLapsed = ({ order }: AcmeRecord, now: number): boolean =>
  order?.proofs !== undefined && !order.isAnswered && now > order.startedAt + PATIENCE_MS;

export const endsOrder = (error: OrderFailure | RemoteFailure): boolean =>
  error instanceof OrderFailure || (error instanceof AcmeProblem && error.isFinal);

/** A refusal may count against the CA's limits, and waits long. A fault, such as an outage, does not. */
export function afterSetback(
  error: OrderFailure | RemoteFailure,
  record: AcmeRecord,
  { host, attempt, expiresAt, now }: Circumstances,
) {
  const retryAt = error instanceof RemoteFailure ? error.retryAt : undefined;
  const failure = { reason: reasonFor(error), message: error.message };
  const isRefusal =
    (endsOrder(error) && !hasLapsed(record, now)) || (failure.reason === "RateLimited" && !retryAt);
  const { refusals = 0, faults = 0 } = record.backoff?.attempt === attempt ? record.backoff : {};
  const wait = isRefusal
    ? waitAfter(refusals, (expiresAt ?? Number.POSITIVE_INFINITY) - now)
    : Math.min(FIRST_FAULT_WAIT_MS * 2 ** faults, LONGEST_FAULT_WAIT_MS);
  const counts = isRefusal ? { refusals: refusals + 1, faults: 0 } : { refusals, faults: faults + 1 };

  const standing = record.holds.filter(({ until }) => until > now);
  return {
    backoff: { attempt, ...counts, until: now + wait, failure },
    holds: (retryAt ? [...standing, { host, until: retryAt, failure }] : standing).slice(-MAX_HOLDS),
  };
}

/** Tries more often as the served certificate nears its end. */
function waitAfter(refusals: number, lifeLeft: number): number {
  const wait = REFUSAL_WAITS_MS[refusals] ?? LONGEST_REFUSAL_WAIT_MS;
  return lifeLeft > 0 ? Math.min(wait, Math.max(lifeLeft / 4, LEAST_HURRIED_WAIT_MS)) : wait;
}

function reasonFor(error: OrderFailure | RemoteFailure): string {
  if (error instanceof OrderFailure) return error.reason;
  if (error instanceof AcmeProblem && error.type === "rateLimited") return "RateLimited";
  if (error.retryAt) return "RateLimited";
  return endsOrder(error) ? "OrderRefused" : "RequestFailed";
}

// One turn: gather the facts, decide, store the decision, and only then carry it out.
import type { Cutover, CutoverStatus } from "@chancery/model";
import { Conflict, type Manifest, type Objects } from "@chancery/source";
import { describeError, type Logger } from "@chancery/telemetry";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { make, summaryOf } from "./changes/change.ts";
import { type Decision, decide, isAtRest } from "./decide.ts";
import { gather, type Senses } from "./facts/gather.ts";
import { Journal } from "./journal.ts";
import { describeRecords } from "./plan/records.ts";
import { confirmedIn, readCutover } from "./stored.ts";

export interface Means {
  readonly objects: Objects;
  readonly log: Logger;
  readonly signal: AbortSignal;
  now(): number;
  sensesFor(cutover: Cutover): Promise<Senses>;
}

export interface Outcome {
  readonly cutover?: Cutover | undefined;
  readonly status: CutoverStatus;
  /** It got further, so the next turn need not wait. */
  readonly hasProgressed: boolean;
}

/** Throws `Conflict` if anything that it was about to write had changed. */
export async function advance(manifest: Manifest, means: Means): Promise<Outcome> {
  const { cutover, status, fault } = readCutover(manifest);
  if (!status) throw new Error(fault);
  const journal = new Journal(manifest, status, means);
  let hasProgressed = false;
  try {
    if (cutover && !isAtRest(cutover, status)) {
      hasProgressed = await takeStep(cutover, confirmedIn(manifest, status), journal, means);
    } else {
      await journal.record({ ...status, failure: fault });
    }
  } catch (error) {
    means.signal.throwIfAborted();
    if (error instanceof Conflict) throw error;
    const failure = describeError(error);
    if (failure !== status.failure) means.log.warn({ err: error }, "cannot take the cutover's next step");
    const retryAt = error instanceof RemoteFailure && error.retryAt;
    await journal.record({
      ...journal.status,
      failure,
      ...(retryAt && { retryAt: new Date(retryAt).toISOString() }),
    });
  }
  return { cutover, status: journal.status, hasProgressed };
}

async function takeStep(
  cutover: Cutover,
  confirmed: readonly string[],
  journal: Journal,
  means: Means,
): Promise<boolean> {
  const before = journal.status;
  const senses = await means.sensesFor(cutover);
  const decision = decide(cutover, before, await gather(senses, cutover, before, confirmed));
  const { status, changes, replacements } = decision;
  const hasEffects = changes.length + replacements.length > 0;
  // A failure stands until what failed has been tried again.
  await journal.record({ ...status, failure: hasEffects ? before.failure : undefined });
  if (status.phase !== before.phase) means.log.info({ to: status.to, phase: status.phase }, status.message);
  await carryOut(decision, senses, means);
  if (journal.status.failure) await journal.record({ ...status, failure: undefined });
  return hasEffects || status.phase !== before.phase || status.isHandedOver !== before.isHandedOver;
}

async function carryOut(
  { changes, replacements }: Decision,
  { book }: Senses,
  { objects, log, signal }: Means,
) {
  for (const change of changes) {
    await make(change, objects);
    log.info(summaryOf(change));
  }
  // One record that is refused holds up no other.
  const failures: RemoteFailure[] = [];
  for (const { place, before, after } of replacements) {
    signal.throwIfAborted();
    try {
      await book?.replace(place, before, after);
      log.info(
        { host: place.name, before: describeRecords(before), after: describeRecords(after) },
        "moved a record",
      );
    } catch (error) {
      if (!(error instanceof RemoteFailure) || error.retryAt) throw error;
      failures.push(new RemoteFailure(`${place.name}: ${error.message}`));
    }
  }
  if (failures[0]) throw failures[0];
}

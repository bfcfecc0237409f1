// One turn: gather the facts, decide, store the decision, and only then carry it out.
import { isDeepStrictEqual } from "node:util";
import type { Cutover, CutoverStatus } from "@chancery/model";
import { Conflict, type Manifest, type Objects } from "@chancery/source";
import { describeError, type Logger } from "@chancery/telemetry";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { make, summaryOf } from "./changes/change.ts";
import { type Decision, decide, isAtRest, withConditions } from "./decide.ts";
import { gather, type Senses } from "./facts/gather.ts";
import { CUTOVER } from "./object-types.ts";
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

/** As the API server would give it back. */
const asStored = (status: CutoverStatus): unknown => JSON.parse(JSON.stringify(status));

/** Throws `Conflict` if anything that it was about to write had changed. */
export async function advance(manifest: Manifest, means: Means): Promise<Outcome> {
  const { objects, log, signal, now } = means;
  const { cutover, status: stored, fault } = readCutover(manifest);
  if (!stored) throw new Error(fault);

  async function store(status: CutoverStatus, over: Manifest): Promise<boolean> {
    const isNew = !isDeepStrictEqual(asStored(status), over.status);
    signal.throwIfAborted();
    if (isNew) await objects.writeStatus(CUTOVER, over, status);
    return isNew;
  }
  if (!cutover) {
    const status = withConditions(
      { ...stored, blocked: true, message: fault },
      manifest.metadata.generation,
      now(),
    );
    await store(status, manifest);
    return { status, hasProgressed: false };
  }
  if (isAtRest(cutover, stored)) return { cutover, status: stored, hasProgressed: false };

  let status = stored;
  let hasProgressed = false;
  let setback: unknown;
  try {
    const senses = await means.sensesFor(cutover);
    const decision = decide(
      cutover,
      stored,
      await gather(senses, cutover, stored, confirmedIn(manifest, stored)),
    );
    const hasEffects = decision.changes.length + decision.replacements.length > 0;
    // A failure stands until what failed has been tried again.
    const next = { ...decision.status, failure: hasEffects ? stored.failure : undefined };
    const isNew = await store(next, manifest);
    status = next;
    if (!isNew && hasEffects) await ensureUnchanged(objects, manifest);
    if (status.phase !== stored.phase) log.info({ to: status.to, phase: status.phase }, status.message);
    await carryOut(decision, senses, means);
    hasProgressed =
      hasEffects || status.phase !== stored.phase || status.isHandedOver !== stored.isHandedOver;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Conflict) throw error;
    setback = error;
  }

  const failure = setback === undefined ? undefined : describeError(setback);
  const retryAt = setback instanceof RemoteFailure && setback.retryAt;
  if (failure === status.failure && !retryAt) return { cutover, status, hasProgressed };
  if (failure) log.warn({ err: setback }, "cannot take the cutover's next step");
  const latest = await objects.get(CUTOVER, manifest.metadata);
  if (!latest || !isDeepStrictEqual(latest.status ?? asStored(stored), asStored(status)))
    throw new Conflict(CUTOVER, manifest.metadata);
  status = { ...status, failure, ...(retryAt && { retryAt: new Date(retryAt).toISOString() }) };
  await store(status, latest);
  return { cutover, status, hasProgressed };
}

/** An abort that came while the facts were being gathered must stop the effects, as it would a write of the status. */
async function ensureUnchanged(objects: Objects, { metadata }: Manifest): Promise<void> {
  const latest = await objects.get(CUTOVER, metadata);
  if (latest?.metadata.resourceVersion !== metadata.resourceVersion) throw new Conflict(CUTOVER, metadata);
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

import { setTimeout as sleep } from "node:timers/promises";
import type { ObjectReport } from "@chancery/console";
import { describeError } from "@chancery/telemetry";
import { HubError } from "../hub/client.ts";
import { type Content, type Demand, judge, type Verdict, waiting } from "./verdict.ts";

const POLL_MS = 200;
const REREAD_MS = 1_000;

export interface Following {
  /** As it was read at the start. */
  readonly content: Content;
  readonly demand: Demand;
  readonly timeoutMs: number;
  /** Undefined if the object is gone. */
  readSource(): Promise<Content | undefined>;
  askHub(): Promise<ObjectReport | undefined>;
  onProgress(reasons: readonly string[]): void;
}

/** An outcome of `waiting` means that time ran out. */
export interface Ending extends Verdict {
  readonly hash: string;
  /** The hub's last word. */
  readonly report?: ObjectReport;
}

/** Rejects only if the console refuses the question, or never answers. */
export async function follow(following: Following): Promise<Ending> {
  const { demand, readSource, askHub, onProgress } = following;
  const deadline = performance.now() + following.timeoutMs;
  let { content } = following;
  let readAt = performance.now();
  let heard: { report: ObjectReport | undefined } | undefined;

  /** Gives the obstacle, if there is one. */
  async function reread(): Promise<string | undefined> {
    try {
      const latest = await readSource();
      if (!latest) return "The object is gone from its source.";
      if (latest.hash !== content.hash)
        onProgress(["The object has changed at its source; waiting for that content."]);
      [content, readAt] = [latest, performance.now()];
      return undefined;
    } catch (error) {
      return `The source cannot be read: ${describeError(error)}`;
    }
  }

  async function look(): Promise<Verdict> {
    heard = { report: await askHub() };
    // A verdict stands only on a reading of the source that is later than the hub's answer.
    const isDue =
      judge(content, heard.report, demand).outcome !== "waiting" || performance.now() - readAt > REREAD_MS;
    const obstacle = isDue ? await reread() : undefined;
    return obstacle ? waiting(obstacle) : judge(content, heard.report, demand);
  }

  function rideOut(error: unknown): Verdict {
    if (!(error instanceof HubError && error.code === "away")) throw error;
    if (!heard && performance.now() >= deadline) throw error;
    const last = heard && judge(content, heard.report, demand);
    return waiting(
      `The hub does not answer: ${error.message}`,
      ...(last?.outcome === "waiting" ? last.reasons : []),
    );
  }

  let verdict = judge(content, undefined, demand);
  for (let told = ""; verdict.outcome === "waiting"; await sleep(POLL_MS)) {
    verdict = await look().catch(rideOut);
    if (verdict.outcome !== "waiting" || (heard && performance.now() >= deadline)) break;
    if (String(verdict.reasons) !== told) onProgress(verdict.reasons);
    told = String(verdict.reasons);
  }
  return { ...verdict, hash: content.hash, report: heard?.report };
}

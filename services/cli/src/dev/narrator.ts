import { type Stoppable, Worker } from "@chancery/lifecycle";
import { durationsOf, type Reports } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";

const tenths = (milliseconds: number): number => Math.round(milliseconds * 10) / 10;

/** Logs how long each hop of a change took, once every proxy has it. */
export function narrateChanges(reports: Reports, log: Logger): Stoppable {
  let told = new Set<string>();

  async function narrate(): Promise<void> {
    const feeds = await Promise.all([
      reports.changes("configuration").latest(),
      reports.changes("endpoints").latest(),
    ]);
    const delivered = new Set<string>();
    for (const timeline of feeds.flat().reverse()) {
      const { object, fleet, traceId } = timeline;
      const { total, ...hops } = durationsOf(timeline);
      // A listing is many objects in one trace, and one line is enough.
      const id = `${fleet} ${traceId}`;
      if (total === undefined || delivered.has(id)) continue;
      delivered.add(id);
      if (told.has(id)) continue;
      const hops_ms = Object.fromEntries(Object.entries(hops).map(([hop, time]) => [hop, tenths(time)]));
      log.info(
        { fleet, object, hops_ms, trace_id: traceId },
        `every proxy has the change, after ${tenths(total)} ms`,
      );
    }
    told = delivered;
  }

  const worker = new Worker(narrate, { task: "read the timeline", log, everyMs: 500 });
  void worker.kick();
  return worker;
}

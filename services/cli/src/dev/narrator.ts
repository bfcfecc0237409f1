import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Store } from "@chancery/store";
import { type Logger, traceField } from "@chancery/telemetry";

const tenths = (milliseconds: number): number => Math.round(milliseconds * 10) / 10;

/** Logs how long each hop of a fleet's latest change took, from the timeline in the store. One process, one clock. */
export function narrateChanges({ snapshots, edges }: Store, log: Logger): Stoppable {
  const told = new Map<string, number>();

  async function narrate(fleet: string): Promise<void> {
    const head = await snapshots.head(fleet);
    const cause = head?.causes[0];
    if (!head || !cause || told.get(fleet) === head.revision) return;
    const deliveries = (await edges.reports(fleet)).flatMap((report) => report.deliveries);
    const delivery = deliveries.find(({ revision }) => revision === head.revision);
    if (!delivery?.accepted || delivery.accepted < delivery.streams) return;

    told.set(fleet, head.revision);
    const hops = {
      watcher: tenths(cause.publishedAt - cause.observedAt),
      bus: tenths(cause.receivedAt - cause.publishedAt),
      builder: tenths(head.builtAt - cause.receivedAt),
      store: tenths(delivery.loadedAt - head.builtAt),
      edge: tenths(delivery.pushedAt - delivery.loadedAt),
      proxy: tenths(delivery.lastAckAt - delivery.pushedAt),
    };
    const fields = { fleet, object: cause.object, hops_ms: hops, ...traceField(head.traceparent) };
    log.info(fields, `every proxy has the change, after ${tenths(delivery.lastAckAt - cause.observedAt)} ms`);
  }

  async function narrateAll(): Promise<void> {
    for (const fleet of await snapshots.fleets()) await narrate(fleet);
  }

  const worker = new Worker(narrateAll, { task: "read the timeline", log, everyMs: 200 });
  void worker.kick();
  return worker;
}

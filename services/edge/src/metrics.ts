import type { Metrics } from "@chancery/telemetry";
import { RESOURCE_TYPES, type Reply } from "@chancery/xds";
import type { Fleets } from "./fleets.ts";

export function replyCounter(metrics: Metrics): (reply: Reply) => void {
  const replies = metrics.counter("xds_replies_total", "ACKs and NACKs from proxies", ["type", "reply"]);
  // From zero, so that the first NACK shows as an increase.
  for (const type of RESOURCE_TYPES) replies({ type, reply: "nack" }, 0);
  return ({ type, error }) => replies({ type, reply: error === undefined ? "ack" : "nack" });
}

export function measureFleets(metrics: Metrics, fleets: Fleets): void {
  metrics.gauge("loaded_fleets", "Fleets that this edge follows", [], () => [[{}, fleets.loaded.size]]);
  metrics.gauge(
    "xds_held_streams",
    "Streams whose fleet is unknown here, or older than their own",
    [],
    () => [[{}, fleets.total(({ members }) => [...members].filter(({ session }) => session.isHeld).length)]],
  );
  metrics.gauge("unopened_secrets", "Secrets that this edge cannot unseal", [], () => [
    [{}, fleets.total(({ feed }) => feed.opener.unopened.size)],
  ]);
  metrics.gauge("unseal_key_info", "1 for each key that this edge can unseal with", ["key"], () =>
    fleets.unsealer.keyIds.map((key) => [{ key }, 1] as const),
  );
}

import type { Metrics } from "@chancery/telemetry";
import type { Keeper } from "./keeper.ts";

export function measureKeepers(
  metrics: Metrics,
  cluster: string,
  keepers: ReadonlyMap<string, Keeper>,
): void {
  const gauge = (name: string, help: string, read: (keeper: Keeper) => number | undefined) =>
    metrics.gauge(`proxy_certificate_${name}`, help, ["cluster", "fleet"], function* () {
      for (const [fleet, keeper] of keepers) {
        const value = read(keeper);
        if (value !== undefined) yield [{ cluster, fleet }, value];
      }
    });
  gauge("failing", "1 while a fleet's certificate is refused, or cannot be kept", ({ failure }) =>
    failure ? 1 : 0,
  );
  gauge("expiry_timestamp_seconds", "When it expires", ({ expiry }) => expiry && expiry.notAfter / 1000);
  gauge(
    "renewal_timestamp_seconds",
    "When it is to be renewed",
    ({ expiry }) => expiry && expiry.renewAt / 1000,
  );
}

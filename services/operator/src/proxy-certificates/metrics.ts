import type { Metrics } from "@chancery/telemetry";
import type { Keeper } from "./keeper.ts";

export function measureKeepers(
  metrics: Metrics,
  cluster: string,
  keepers: ReadonlyMap<string, Keeper>,
): void {
  const time = (name: string, help: string, field: "notAfter" | "renewAt") =>
    metrics.gauge(`proxy_certificate_${name}_timestamp_seconds`, help, ["cluster", "fleet"], function* () {
      for (const [fleet, { expiry }] of keepers) if (expiry) yield [{ cluster, fleet }, expiry[field] / 1000];
    });
  time("expiry", "When the certificate of a fleet's proxies expires", "notAfter");
  time("renewal", "When it is to be renewed", "renewAt");

  const help = "1 while a fleet's proxies cannot be given the certificate that they need";
  metrics.gauge("proxy_certificate_failing", help, ["cluster", "fleet", "reason"], function* () {
    for (const [fleet, { failure }] of keepers)
      if (failure) yield [{ cluster, fleet, reason: failure.reason }, 1];
  });
}

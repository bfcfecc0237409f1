import type { Source } from "@chancery/source";
import { now, type Telemetry } from "@chancery/telemetry";

export interface Readings {
  unreadableFiles(): number;
  unreadableKinds(): number;
  objects(): number;
  waitingSecrets(): number;
  isPublishing(): boolean;
}

export function exportGauges(
  { metrics }: Telemetry,
  cluster: string,
  source: Source,
  readings: Readings,
): void {
  const gauge = (name: string, help: string, read: () => number | undefined) =>
    metrics.gauge(name, help, ["cluster"], () => {
      const value = read();
      return value === undefined ? [] : [[{ cluster }, value]];
    });

  gauge("source_silence_seconds", "Time since every kind was last known to be current", () =>
    source.lastContact() > 0 ? (now() - source.lastContact()) / 1000 : undefined,
  );
  gauge("watch_delay_seconds", "Recent median time from a write to its watch event", () => {
    const delay = source.watchDelay?.();
    return delay === undefined ? undefined : delay / 1000;
  });
  gauge("source_unreadable_files", "Files that cannot be read or parsed", readings.unreadableFiles);
  gauge(
    "source_unreadable_kinds",
    "Kinds that exist and that the watcher cannot read",
    readings.unreadableKinds,
  );
  gauge("published_objects", "Objects that the watcher publishes", readings.objects);
  gauge("waiting_secrets", "Secrets that are yet to be checked and sealed", readings.waitingSecrets);
  gauge("watcher_publishing", "1 on the watcher that publishes, and 0 on any other", () =>
    Number(readings.isPublishing()),
  );
}

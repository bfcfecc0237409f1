import { Digest, hashOfRecord, keyOf } from "@chancery/model";
import { now, silentTelemetry } from "@chancery/telemetry";

/** Publishes writes as the watcher of cluster `east` would, from a host whose clock is `skew` ahead. */
export function playWatcher(bus, { skew = 0 } = {}) {
  const stream = bus.cluster("east");
  const { tracer } = silentTelemetry();
  const [digest, hashes] = [new Digest(), new Map()];
  let sequence = 0;

  async function update(...writes) {
    for (const [index, { ref, record }] of writes.entries()) {
      const [key, hash] = [keyOf(ref), record && hashOfRecord(record)];
      digest.replace(key, hashes.get(key), hash);
      hashes.set(key, hash);
      await stream.publish({
        type: "update",
        position: { epoch: 1, sequence: ++sequence },
        key,
        hash: hash ?? "",
        record: JSON.stringify(record) ?? "",
        continued: index < writes.length - 1,
        observedAt: now() + skew - 2,
        publishedAt: now() + skew,
        watchDelay: 0,
        traceparent: tracer.span("observe").traceparent,
      });
    }
  }

  /** With a heartbeat after them. */
  async function publish(...writes) {
    await update(...writes);
    const vitals = {
      sentAt: now() + skew,
      sourceContactAt: now() + skew,
      watchDelay: 0,
      roundTrip: 1,
      unreadableFiles: [],
    };
    await stream.publish({
      type: "heartbeat",
      position: { epoch: 1, sequence },
      digest: `${digest}`,
      ...vitals,
    });
  }

  return { update, publish, loseMessage: () => void sequence++, sequence: () => sequence };
}

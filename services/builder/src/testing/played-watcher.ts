import { Digest, hashOfRecord, keyOf, type Position } from "@chancery/model";
import { now, silentTelemetry } from "@chancery/telemetry";
import { onTestFinished } from "vitest";

const HEARTBEAT_MS = 50;

/** Publishes writes as the watcher of a cluster would, from a host whose clock is `skew` ahead. */
export function playWatcher(bus, { skew = 0, cluster = "east", uid = undefined, epoch = 1 } = {}) {
  const stream = bus.cluster(cluster, uid);
  const { tracer } = silentTelemetry();
  const live = new Map();
  let [digest, hashes] = [new Digest(), new Map()];
  let sequence = 0;

  async function update(...writes) {
    for (const [index, { ref, record }] of writes.entries()) {
      const [key, hash] = [keyOf(ref), record && hashOfRecord(record)];
      digest.replace(key, hashes.get(key), hash);
      hashes.set(key, hash);
      if (record) live.set(key, { ref, record });
      else live.delete(key);
      await stream.publish({
        type: "update",
        position: { epoch, sequence: ++sequence },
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
      absentKinds: [],
      unreadableKinds: [],
    };
    await stream.publish({
      type: "heartbeat",
      position: { epoch, sequence },
      digest: `${digest}`,
      ...vitals,
    });
  }

  /** Sends heartbeats, and lists everything again when it is asked to, until the test ends or it is stopped. */
  function keepRunning() {
    let above: Position | undefined;
    const requests = stream.onRepublishRequest((position) => {
      above = position;
    });
    const timer = setInterval(() => {
      if (!above) return void publish();
      [epoch, sequence, digest, hashes] = [Math.max(epoch, above.epoch) + 1, 0, new Digest(), new Map()];
      above = undefined;
      void publish(...live.values());
    }, HEARTBEAT_MS);
    const stop = () => {
      clearInterval(timer);
      return requests.stop();
    };
    onTestFinished(stop);
    return stop;
  }

  return { update, publish, keepRunning, loseMessage: () => void sequence++, sequence: () => sequence };
}

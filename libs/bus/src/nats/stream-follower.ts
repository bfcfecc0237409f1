import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { JsMsg } from "nats";
import type { ClusterMessage, Follower } from "../bus.ts";
import { clusterOfStream, fromWire } from "./format.ts";
import type { Link } from "./link.ts";
import { StreamReader } from "./stream-reader.ts";

const CHECK_EVERY_MS = 1_000;

/** Keeps a working reader on every cluster's stream. */
export function followStreams(link: Link, follower: Follower, log: Logger): Stoppable {
  const readers = new Map<string, StreamReader>();

  function deliver(cluster: string, wire: JsMsg): void {
    let message: ClusterMessage;
    try {
      message = fromWire(cluster, wire);
    } catch (err) {
      log.warn({ err, cluster, subject: wire.subject }, "skipped a message that cannot be read");
      return;
    }
    follower(cluster, message, wire.info.pending === 0);
  }

  async function check(): Promise<void> {
    const connected = link.current;
    const opening: Promise<unknown>[] = [];
    for await (const stream of connected.manager.streams.list()) {
      const cluster = clusterOfStream(stream.config.name);
      if (!cluster) continue;
      const reader = readers.get(cluster);
      const fault = reader?.faultIn(connected, stream);
      if (reader && !fault) continue;
      if (fault) log.info({ cluster, reason: fault }, "reading a cluster's stream again");
      reader?.close();
      readers.delete(cluster);
      opening.push(
        StreamReader.open(connected, stream, (wire) => deliver(cluster, wire)).then(
          (opened) => readers.set(cluster, opened),
          (err) => log.warn({ err, cluster }, "cannot read a cluster's stream"),
        ),
      );
    }
    await Promise.all(opening);
  }

  const watchdog = new Worker(check, { task: "list the clusters' streams", log, everyMs: CHECK_EVERY_MS });
  const connections = link.onConnect(() => void watchdog.kick());
  return {
    async stop() {
      await connections.stop();
      await watchdog.stop();
      for (const reader of readers.values()) reader.close();
    },
  };
}

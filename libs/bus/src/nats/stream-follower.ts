import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { JsMsg, StreamInfo } from "nats";
import { insist } from "./insist.ts";
import type { Connected, Link } from "./link.ts";
import { StreamReader } from "./stream-reader.ts";

const CHECK_EVERY_MS = 1_000;

export interface Following {
  /** The streams to read, as they are now. */
  find(connected: Connected): Promise<StreamInfo[]>;
  onMessage(stream: string, message: JsMsg): void;
}

/** Keeps a working reader on each stream. */
export function followStreams(link: Link, log: Logger, { find, onMessage }: Following): Stoppable {
  const readers = new Map<string, StreamReader>();
  const unreadable = new Set<string>();

  async function keepReading(connected: Connected, info: StreamInfo): Promise<void> {
    const stream = info.config.name;
    const reader = readers.get(stream);
    const fault = reader?.faultIn(connected, info);
    if (reader && !fault) return;
    if (fault) log.info({ stream, reason: fault }, "reading a stream again");
    reader?.close();
    readers.delete(stream);
    try {
      readers.set(stream, await StreamReader.open(connected, info, (message) => onMessage(stream, message)));
      unreadable.delete(stream);
    } catch (err) {
      if (!unreadable.has(stream)) log.warn({ err, stream }, "cannot read a stream");
      unreadable.add(stream);
    }
  }

  async function check(): Promise<void> {
    const connected = link.current;
    await Promise.all((await insist(() => find(connected))).map((info) => keepReading(connected, info)));
  }

  const watchdog = new Worker(check, { task: "look for streams", log, everyMs: CHECK_EVERY_MS });
  const connections = link.onConnect(() => void watchdog.kick());
  return {
    async stop() {
      await connections.stop();
      await watchdog.stop();
      for (const reader of readers.values()) reader.close();
    },
  };
}

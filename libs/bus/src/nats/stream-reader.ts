import type { ConsumerMessages, JsMsg, StreamInfo } from "nats";
import type { Connected } from "./link.ts";
import { obtain } from "./provisioning.ts";

/** Reads one stream from its start, and can tell when it no longer does. It never mends itself: replace it. */
export class StreamReader {
  readonly #connected: Connected;
  readonly #created: string;
  #messages: ConsumerMessages | undefined;
  #delivered = 0;
  #offset = 0;
  #lostMessages = false;
  /** Its offset at the last check, if the stream then held more. */
  #behindAt: number | undefined;

  private constructor(connected: Connected, created: string) {
    this.#connected = connected;
    this.#created = created;
  }

  static async open(connected: Connected, stream: StreamInfo, onMessage: (message: JsMsg) => void) {
    const reader = new StreamReader(connected, stream.created);
    const name = await obtain(connected, "consumer", stream.config.name);
    const consumer = await connected.jetStream.consumers.get(stream.config.name, name);
    reader.#messages = await consumer.consume({
      max_messages: 1_000,
      abort_on_missing_resource: true,
      callback(message) {
        reader.#lostMessages ||= message.info.deliverySequence !== ++reader.#delivered;
        reader.#offset = message.seq;
        onMessage(message);
      },
    });
    // However it ends, the next check sees no progress.
    reader.#messages.closed().catch(() => {});
    return reader;
  }

  /** Compares the reader with what the server says of the stream now. Call it at intervals. */
  faultIn(connected: Connected, { created, state }: StreamInfo): string | undefined {
    if (connected !== this.#connected) return "the connection is new";
    if (created !== this.#created) return "the stream was created anew";
    if (this.#lostMessages) return "messages were lost on the way";
    if (this.#behindAt === this.#offset) return "the consumer stalled";
    this.#behindAt = state.messages > 0 && state.last_seq > this.#offset ? this.#offset : undefined;
    return undefined;
  }

  close(): void {
    this.#messages?.stop();
  }
}

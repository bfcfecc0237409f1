import type { Stoppable } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import type { StatusStream, StatusUpdate } from "../bus.ts";
import { decodeStatus, encodeStatus, statusStreamOf, statusSubject } from "./format.ts";
import type { Connected, Link } from "./link.ts";
import { followStreams } from "./stream-follower.ts";
import { ensureStream, readStream, store, unlessNotFound } from "./streams.ts";
import { readOrRefuse, readOrSkip } from "./unreadable.ts";

export class NatsStatusStream implements StatusStream {
  readonly #link: Link;
  readonly #cluster: string;
  readonly #stream: string;
  readonly #log: Logger;
  #seen: { connected: Connected; offset: number } | undefined;
  #doubts = 0;

  constructor(link: Link, cluster: string, log: Logger) {
    this.#link = link;
    this.#cluster = cluster;
    this.#stream = statusStreamOf(cluster);
    this.#log = log;
  }

  async ensure(): Promise<string> {
    const connected = this.#link.current;
    const seen = this.#seen;
    const { created, state } = await ensureStream(connected, this.#stream);
    // A new connection may be to a server that was restored from an older copy.
    if (seen?.connected !== connected || state.last_seq < seen.offset) this.#doubts++;
    this.#seen = { connected, offset: state.last_seq };
    return `${created} ${this.#doubts}`;
  }

  async publish(update: StatusUpdate): Promise<void> {
    const subject = statusSubject(this.#cluster, update);
    const seq = await store(this.#link.current, { subject, data: encodeStatus(update) });
    if (this.#seen) this.#seen = { ...this.#seen, offset: Math.max(this.#seen.offset, seq) };
  }

  async purge(of: Pick<StatusUpdate, "fleet" | "key">): Promise<void> {
    await this.#link.current.manager.streams.purge(this.#stream, {
      filter: statusSubject(this.#cluster, of),
    });
  }

  async stored(): Promise<StatusUpdate[]> {
    return (await readStream(this.#link.current, this.#stream)).flatMap(
      ({ subject, data }) => readOrRefuse(subject, this.#log, () => decodeStatus(data)) ?? [],
    );
  }

  /** A consumer outlives its reader, but its request for messages does not. */
  async isFollowed(): Promise<boolean> {
    const consumers = await this.#link.current.manager.consumers.list(this.#stream).next();
    return consumers.some(({ num_waiting }) => num_waiting > 0);
  }

  follow(listener: (update: StatusUpdate, caughtUp: boolean) => void): Stoppable {
    return followStreams(this.#link, this.#log, {
      find: async ({ manager }) =>
        [(await manager.streams.info(this.#stream).catch(unlessNotFound)) ?? []].flat(),
      onMessage: (_stream, wire) => {
        const update = readOrSkip(wire.subject, this.#log, () => decodeStatus(wire.data));
        if (update) listener(update, wire.info.pending === 0);
      },
    });
  }
}

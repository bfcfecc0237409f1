/** About 20 ms of work. */
const STREAMS_PER_TURN = 256;

interface Stream {
  flush(): void;
}

/**
 * Flushes streams in order, some in each turn of the event loop. Nothing is written until a turn ends, so
 * otherwise the first of 10,000 proxies would wait for the last, and so would every other fleet.
 */
export class Flusher {
  readonly #due = new Set<Stream>();
  #next: NodeJS.Immediate | undefined;

  flush(streams: readonly Stream[]): void {
    for (const stream of streams.slice(0, STREAMS_PER_TURN)) stream.flush();
    for (const stream of streams.slice(STREAMS_PER_TURN)) this.#due.add(stream);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#due.size > 0) this.#next ??= setImmediate(() => this.#turn());
  }

  #turn(): void {
    this.#next = undefined;
    let flushed = 0;
    for (const stream of this.#due) {
      if (++flushed > STREAMS_PER_TURN) break;
      this.#due.delete(stream);
      stream.flush();
    }
    this.#schedule();
  }
}

/** Rows by key. It lasts until it is rewritten. */
export interface Table<Row> {
  /**
   * Undefined deletes a row, and "replace" deletes every row that is not given. Gives the version before and
   * after. If the one before is not the last one seen, writes were lost or someone else has written.
   */
  write(
    rows: ReadonlyMap<string, Row | undefined>,
    mode: "merge" | "replace",
  ): Promise<{ before: number; after: number }>;
  get(key: string): Promise<Row | undefined>;
  all(): Promise<Map<string, Row>>;
  /** Rises with every write that has rows. 0 for a table that was never written. */
  version(): Promise<number>;
}

/** One notice per author, which expires unless it is posted again. */
export interface Board<Notice> {
  post(author: string, notice: Notice, lifetimeMs: number): Promise<void>;
  withdraw(author: string): Promise<void>;
  read(): Promise<Posted<Notice>[]>;
}

export interface Posted<Notice> {
  readonly notice: Notice;
  readonly ageMs: number;
}

/** The latest rows by time, a bounded number. Putting an id again replaces its row. */
export interface Feed<Row> {
  put(rows: readonly { id: string; at: number; row: Row }[]): Promise<void>;
  /** Newest first. */
  latest(): Promise<Row[]>;
}

export const FEED_LIMIT = 2_000;

/** The three shapes that reports are kept in, as bytes. A scope is a hash tag, such as `fleet:NAME`. */
export interface Shelves {
  table(scope: string, name: string): Table<Uint8Array>;
  board(scope: string, name: string): Board<Uint8Array>;
  feed(scope: string, name: string): Feed<Uint8Array>;
  /** The hub's clock, in milliseconds since 1970. */
  time(): Promise<number>;
}

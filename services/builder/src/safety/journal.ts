import type { Feed, HistoryEntry } from "@chancery/store";

export type Step = Pick<HistoryEntry, "action" | "note" | "changes">;

const clustersIn = ({ changes }: Step): string[] => [
  ...new Set(changes.map(({ object }) => object.slice(0, object.indexOf("/")))),
];

const MAX_UNWRITTEN = 1_000;

/** Writes what became of a fleet's objects into its history, once the revision that it led to is known. */
export class Journal {
  readonly #feed: Feed<HistoryEntry>;
  #steps: Step[] = [];
  #unwritten: HistoryEntry[] = [];

  constructor(feed: Feed<HistoryEntry>) {
    this.#feed = feed;
  }

  get hasUnwritten(): boolean {
    return this.#unwritten.length > 0;
  }

  note(step: Step): void {
    this.#steps.push(step);
  }

  /** The steps so far are in this revision. The store knows of nothing before a first one. */
  close(revision: number, at: number, isFirst: boolean): void {
    if (isFirst) this.#steps = [{ action: "start", note: "", changes: [] }, ...this.#steps];
    for (const [index, step] of this.#steps.entries()) {
      const by = step.action === "change" ? `cluster ${clustersIn(step).join(", ")}` : "builder";
      // Entries are ordered by their times.
      this.#unwritten.push({ ...step, revision, at: at + index / 100, by });
    }
    this.#steps = [];
    if (this.#unwritten.length > MAX_UNWRITTEN) this.#unwritten = this.#unwritten.slice(-MAX_UNWRITTEN);
  }

  /** Steps that led to no commit changed nothing that a proxy has, or are another builder's to judge. */
  discard(): void {
    this.#steps = [];
  }

  async flush(): Promise<void> {
    const rows = [...this.#unwritten];
    if (rows.length === 0) return;
    await this.#feed.put(rows.map((row) => ({ id: `${row.revision} ${row.at}`, at: row.at, row })));
    this.#unwritten = this.#unwritten.filter((row) => !rows.includes(row));
  }

  /** Oldest first. */
  async after(revision: number): Promise<HistoryEntry[]> {
    await this.flush();
    return (await this.#feed.latest()).filter((entry) => entry.revision > revision).reverse();
  }
}

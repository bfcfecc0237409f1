/**
 * Runs tasks in order, only so many in each turn of the event loop. A turn that takes seconds would hold up every
 * change, since each needs several turns to get from the store to a proxy.
 */
export class Pacer {
  readonly #perTurn: number;
  readonly #due = new Set<() => void>();
  #ran = 0;
  #nextTurn: NodeJS.Immediate | undefined;

  constructor(perTurn: number) {
    this.#perTurn = perTurn;
  }

  /** Perhaps at once. A task that is already waiting keeps its place. */
  run(task: () => void): void {
    this.#due.add(task);
    this.#work();
  }

  #work(): void {
    for (const task of this.#due) {
      if (this.#ran >= this.#perTurn) break;
      this.#ran++;
      this.#due.delete(task);
      task();
    }
    if (this.#ran === 0) return;
    this.#nextTurn ??= setImmediate(() => {
      this.#nextTurn = undefined;
      this.#ran = 0;
      this.#work();
    });
  }
}

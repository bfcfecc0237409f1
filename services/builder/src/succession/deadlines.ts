import { now } from "@chancery/telemetry";

export const NEVER = Number.POSITIVE_INFINITY;

/** A timer does not follow the clock when that is set, or when the machine sleeps. */
const LONGEST_WAIT_MS = 3_600_000;

/** A deadline for each key, and one timer for the earliest. */
export class Deadlines {
  readonly #deadlines = new Map<string, number>();
  readonly #onDue: () => void;
  /** No deadline is before this. The one that was may have moved since. */
  #earliest = NEVER;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(onDue: () => void) {
    this.#onDue = onDue;
  }

  set(key: string, deadline: number): void {
    if (deadline === NEVER) this.#deadlines.delete(key);
    else this.#deadlines.set(key, deadline);
    if (deadline >= this.#earliest) return;
    this.#earliest = deadline;
    this.#wait();
  }

  /** Gives each key whose deadline has come, once. */
  takeDue(time: number): string[] {
    if (time < this.#earliest) return [];
    const due: string[] = [];
    this.#earliest = NEVER;
    for (const [key, deadline] of this.#deadlines) {
      if (deadline <= time) due.push(key);
      else this.#earliest = Math.min(this.#earliest, deadline);
    }
    for (const key of due) this.#deadlines.delete(key);
    this.#wait();
    return due;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #wait(): void {
    clearTimeout(this.#timer);
    if (this.#stopped || this.#earliest === NEVER) return;
    const wait = Math.min(Math.ceil(this.#earliest - now()), LONGEST_WAIT_MS);
    this.#timer = setTimeout(
      () => (now() < this.#earliest ? this.#wait() : this.#onDue()),
      Math.max(wait, 0),
    );
  }
}

import type { Notes } from "../report.ts";

/** Gives undefined for a value that nginx cannot read. */
export type Parser<T> = (text: string) => T | undefined;

/**
 * An Ingress's annotations, or the controller's ConfigMap. Whatever is read counts as converted until something
 * else is said of it, and whatever is never read is left in `unread`, so that nothing can go unreported.
 */
export class Options {
  readonly #values: ReadonlyMap<string, string>;
  readonly #prefix: string;
  readonly #notes: Notes;
  readonly #read = new Set<string>();
  readonly #closedBy = new Set<string>();
  readonly #defaults: Options | undefined;

  constructor(values: Readonly<Record<string, string>>, prefix: string, notes: Notes, defaults?: Options) {
    const own = Object.entries(values).filter(([key]) => key.startsWith(prefix));
    this.#values = new Map(own.map(([key, value]) => [key.slice(prefix.length), value.trim()]));
    this.#prefix = prefix;
    this.#notes = notes;
    this.#defaults = defaults;
  }

  get unread(): string[] {
    return [...this.#values.keys()].filter((key) => !this.#read.has(key));
  }

  /** The settings that close its routes. */
  get closedBy(): string[] {
    return [...(this.#defaults?.closedBy ?? []), ...this.#closedBy];
  }

  text(key: string): string | undefined {
    if (!this.#values.has(key)) return undefined;
    this.convert(key, "");
    return this.#values.get(key) || undefined;
  }

  get<T>(key: string, parse: Parser<T>): T | undefined {
    const text = this.text(key);
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined)
      this.approximate(key, "nginx cannot read this value and uses its default, as the output does");
    return value;
  }

  /** For a setting whose default is the ConfigMap's key of the same name. */
  inherited<T>(key: string, parse: Parser<T>): T | undefined {
    const byDefault = this.#defaults?.get(key, parse);
    return this.get(key, parse) ?? byDefault;
  }

  /** Whichever gives the value of an inherited setting, and so should hear what becomes of it. */
  sourceOf(key: string): Options {
    return this.#values.get(key) || !this.#defaults ? this : this.#defaults;
  }

  convert(key: string, how: string): void {
    this.#say("converted", key, how);
  }

  approximate(key: string, difference: string): void {
    this.#say("approximated", key, difference);
  }

  /** The routes work without it, and someone must decide whether that will do. */
  block(key: string, why: string): void {
    this.#say("blocking", key, why);
  }

  /** Serving without it would let in or misdirect requests, so the routes answer 500. */
  close(key: string, why: string): undefined {
    this.#closedBy.add(key);
    this.#notes.blocking(
      this.#prefix + key,
      `${why}. Until then ${this.#defaults ? "its routes answer" : "every route answers"} 500`,
    );
    this.#read.add(key);
  }

  #say(verdict: keyof Notes, key: string, message: string): void {
    if (!this.#values.has(key)) return;
    this.#read.add(key);
    this.#notes[verdict](this.#prefix + key, message);
  }
}

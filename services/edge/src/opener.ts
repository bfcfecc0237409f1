import type { Unsealer } from "@chancery/seal";
import { CANARY_PREFIX, type Entry } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import type { ResourceRef, ServedResource } from "@chancery/xds";
import { Credentials } from "./credentials.ts";
import { KeyScreen } from "./key-screen.ts";
import { openResource } from "./open-resource.ts";

/** Unsealing runs on the thread pool, and all that was read with a secret waits for it. */
const OPENED_AT_ONCE = 16;

/** One key of a fleet's index. With no entry, it has gone. */
export interface Stored {
  readonly key: string;
  readonly ref: ResourceRef;
  readonly entry?: Entry | undefined;
}

export interface Opened extends Stored {
  readonly resource?: ServedResource | undefined;
}

/** Turns one fleet's stored entries into what is sent, and does so again when keys come or are blocked. */
export class Opener {
  /** By key, what cannot be opened with the keys at hand. */
  readonly unopened = new Map<string, Required<Stored> & { readonly entry: Entry }>();
  readonly screen: KeyScreen;
  readonly #log: Logger;
  readonly #credentials = { stable: new Credentials(), canary: new Credentials() };
  #unsealer: Unsealer;
  #hasNewKeys = false;

  constructor(unsealer: Unsealer, blockedKeys: () => ReadonlySet<string>, log: Logger) {
    this.screen = new KeyScreen(blockedKeys);
    this.#unsealer = unsealer;
    this.#log = log;
  }

  get unsealer(): Unsealer {
    return this.#unsealer;
  }

  useKeys(unsealer: Unsealer): void {
    this.#unsealer = unsealer;
    this.#hasNewKeys = true;
  }

  async openAll(news: readonly Stored[]): Promise<Opened[]> {
    const opened: Opened[] = [];
    for (let start = 0; start < news.length; start += OPENED_AT_ONCE)
      opened.push(
        ...(await Promise.all(news.slice(start, start + OPENED_AT_ONCE).map((one) => this.open(one)))),
      );
    return opened;
  }

  /** An unopened secret is left out, not left old: a proxy keeps what it has, which may be newer than ours. */
  async open(stored: Stored): Promise<Opened> {
    const { key, ref, entry } = stored;
    const credentials = this.#credentials[key.startsWith(CANARY_PREFIX) ? "canary" : "stable"];
    this.unopened.delete(key);
    if (!entry?.resource.slots.length) credentials.forget(ref);
    if (!entry?.resource.body.length) {
      this.screen.forget(key);
      return stored;
    }
    const fail = (err: unknown) => {
      this.unopened.set(key, { key, ref, entry });
      this.#log.error({ err, resource: key }, "cannot open a resource");
    };
    try {
      const { resource, faults = [] } =
        entry.resource.slots.length > 0
          ? await credentials.fill(ref, entry, this.#unsealer)
          : { resource: await openResource(ref, entry, this.#unsealer) };
      for (const fault of faults) fail(fault);
      return { ...stored, resource: await this.screen.pass(key, resource) };
    } catch (err) {
      fail(err);
      return stored;
    }
  }

  /** What new keys open, and what a block changes. */
  async reopen(): Promise<Opened[]> {
    const failures = this.#hasNewKeys ? [...this.unopened.values()] : [];
    this.#hasNewKeys = false;
    const opened = (await this.openAll(failures)).filter(({ resource }) => resource);
    for (const [key, secret] of this.screen.takeAffected())
      opened.push({ key, ref: secret, resource: await this.screen.pass(key, secret) });
    return opened;
  }
}

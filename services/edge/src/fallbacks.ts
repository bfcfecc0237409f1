import { Worker } from "@chancery/lifecycle";
import type { IndexEntry, Logged, Snapshots } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import { parseVersion, resourceKey, type ServedResource } from "@chancery/xds";
import type { Feed } from "./feed.ts";
import { uselessInPlaceOf } from "./key-screen.ts";
import { openResource } from "./open-resource.ts";

/** How many bad rotations in a row a proxy can be brought back from. */
const MAX_EARLIER = 8;
const RETRY_MS = 1_000;

export interface FallbackParts {
  readonly fleet: string;
  readonly snapshots: Snapshots;
  readonly feed: Feed;
  readonly log: Logger;
  readonly onFound: () => void;
}

/** Finds what refused secrets held before. It asks the store's log, so an edge that has just started knows it too. */
export class Fallbacks {
  readonly #parts: FallbackParts;
  readonly #wanted = new Set<string>();
  readonly #worker: Worker;

  constructor(parts: FallbackParts) {
    this.#parts = parts;
    const task = "look up the last good form of a refused secret";
    this.#worker = new Worker(() => this.#find(), { task, log: parts.log, everyMs: RETRY_MS });
  }

  lookUp(name: string): void {
    this.#wanted.add(name);
    void this.#worker.kick();
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  async #find(): Promise<void> {
    const { fleet, snapshots, feed, log, onFound } = this.#parts;
    const { earlierSecrets } = feed.snapshot;
    for (const name of this.#wanted) {
      const secret = feed.snapshot.live("secret").get(name);
      const known = earlierSecrets.get(name);
      if (secret && known?.than !== secret.version.hash) {
        const logged = await this.#earlierThan(secret, await snapshots.history(fleet));
        // The log may have lost what an earlier search found.
        const contents = distinct([...logged, ...(known?.contents ?? [])], secret).slice(0, MAX_EARLIER);
        // It changed meanwhile, and the next run starts over.
        if (feed.snapshot.live("secret").get(name)?.version.hash !== secret.version.hash) continue;
        earlierSecrets.set(name, { than: secret.version.hash, contents });
        const fields = { resource: resourceKey(secret) };
        if (contents.length > 0) log.warn(fields, "proxies that refuse a secret get its last good form");
        else log.error(fields, "a refused secret has no earlier form to go back to");
        onFound();
      }
      this.#wanted.delete(name);
    }
  }

  async #earlierThan(secret: ServedResource, history: readonly Logged[]): Promise<ServedResource[]> {
    const { fleet, snapshots, feed } = this.#parts;
    const found: ServedResource[] = [];
    for (const entry of replacedIn(history, resourceKey(secret))) {
      if ((parseVersion(entry.version)?.revision ?? 0) >= secret.version.revision) continue;
      const resource = await snapshots.resource(fleet, entry.id);
      // It may be sealed to a key that has been retired.
      const opened =
        resource &&
        (await openResource(secret, { ...entry, resource }, feed.opener.unsealer).catch(() => undefined));
      // The proxy may still be serving it, so a blocked one must be overwritten, and not only left out.
      const usable = opened && feed.opener.screen.isBlocked(opened) ? await uselessInPlaceOf(opened) : opened;
      if (usable && found.push(usable) === MAX_EARLIER) break;
    }
    return found;
  }
}

/** Newest first. It stops at the secret's creation, since what was deleted stays withdrawn. */
function* replacedIn(history: readonly Logged[], key: string): Iterable<IndexEntry> {
  for (const { changes } of history.toReversed()) {
    const change = changes.find((one) => one.key === key);
    if (!change) continue;
    if (!change.before) return;
    yield change.before;
  }
}

function distinct(secrets: readonly ServedResource[], refused: ServedResource): ServedResource[] {
  const byHash = new Map(secrets.map((secret) => [secret.version.hash, secret]));
  byHash.delete(refused.version.hash);
  return [...byHash.values()];
}

import { describeError } from "@chancery/telemetry";
import type { Following, Manifest, ObjectListener, ObjectType, Selection } from "../../objects.ts";
import { idOf, Versions } from "../../versions.ts";
import { ApiError, acceptOnly, hasStatus, parseJson } from "../api-client.ts";
import { Backoff } from "../backoff.ts";
import { pagesOf, type WatchEvent } from "../collection.ts";
import type { Connection } from "../connection.ts";
import { selectionPathOf } from "../paths.ts";
import { jittered, pause } from "../tuning.ts";

/** A watch that ends sooner has failed. */
const SHORT_WATCH_MS = 500;

/** Lists and watches some objects of one type. Nothing that is served waits for it, so any failure lists again. */
export class SelectionFollower implements Following {
  readonly #connection: Connection;
  readonly #type: ObjectType;
  readonly #selection: Selection;
  readonly #versions: Versions;
  readonly #stopping = new AbortController();
  readonly #backoff: Backoff;
  #lastFailure: string | undefined;

  constructor(connection: Connection, type: ObjectType, selection: Selection, listener: ObjectListener) {
    this.#connection = connection;
    this.#backoff = new Backoff(connection.tuning);
    this.#type = type;
    this.#selection = selection;
    this.#versions = new Versions(listener);
    if (connection.signal.aborted) return;
    connection.signal.addEventListener("abort", this.stop);
    void this.#run();
  }

  readonly stop = (): void => {
    this.#connection.signal.removeEventListener("abort", this.stop);
    this.#stopping.abort();
  };

  async #run(): Promise<void> {
    while (!this.#stopping.signal.aborted) {
      try {
        let version = await this.#list();
        const relistAt = performance.now() + jittered(this.#connection.tuning.relistMs);
        while (performance.now() < relistAt) version = await this.#watch(version);
      } catch (error) {
        await this.#backOff(error);
      }
    }
  }

  async #list(): Promise<string> {
    const { api, tuning } = this.#connection;
    const headers = this.#selection.metadataOnly ? acceptOnly("PartialObjectMetadataList") : {};
    const fetch = (query: Record<string, string>) =>
      api.send<object>({ method: "GET", path: this.#path(query), headers }, this.#stopping.signal);
    const listed = new Set<string>();
    const version = await pagesOf<Manifest>(fetch, tuning.pageSize, (object) => {
      listed.add(idOf(object.metadata));
      this.#versions.see(object);
    });
    this.#versions.keepOnly(listed);
    return version;
  }

  /** Gives the version to resume from. */
  async #watch(from: string): Promise<string> {
    const { api, tuning } = this.#connection;
    const timeoutSeconds = String(tuning.watchSeconds);
    const path = this.#path({
      watch: "true",
      allowWatchBookmarks: "true",
      timeoutSeconds,
      resourceVersion: from,
    });
    const headers = this.#selection.metadataOnly ? acceptOnly("PartialObjectMetadata") : {};
    const started = performance.now();
    let version = from;
    const onLines = (lines: string[]) => {
      for (const line of lines) {
        const { type, object } = parseJson<WatchEvent<Manifest>>(line);
        if (type === "ERROR") throw new ApiError("GET", path, object);
        version = object.metadata.resourceVersion;
        if (type === "DELETED") this.#versions.lose(object.metadata);
        else if (type !== "BOOKMARK") this.#versions.see(object);
      }
    };
    const silenceMs = tuning.watchSeconds * 1000 + tuning.silenceGraceMs;
    await api.lines(path, this.#stopping.signal, silenceMs, onLines, headers);
    if (performance.now() - started < SHORT_WATCH_MS) throw new Error("the watch ended at once");
    this.#backoff.reset();
    this.#lastFailure = undefined;
    return version;
  }

  async #backOff(error: unknown): Promise<void> {
    const { log } = this.#connection;
    const { signal } = this.#stopping;
    if (signal.aborted) return;
    const { kind, plural } = this.#type;
    const failure = describeError(error);
    if (failure !== this.#lastFailure && !hasStatus(error, 410)) {
      if (hasStatus(error, 404)) log.info({ kind }, `${plural} are not served; waiting for their CRD`);
      else log.warn({ kind, err: error }, `cannot follow ${plural}`);
    }
    this.#lastFailure = failure;
    await pause(this.#backoff.after(error), signal);
  }

  #path(query: Record<string, string>): string {
    return selectionPathOf(this.#type, this.#selection, query);
  }
}

import { once } from "node:events";
import { type EndpointSlice, keyOf, ROUTE_KINDS } from "@chancery/model";
import { DirectorySource, KubernetesSource, type Source, type SourcedRecord } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import { checkSourceFlags, type SourceFlags } from "../connect/source.ts";
import { roughly } from "../terminal/words.ts";

/** A healthy but quiet cluster reaches about 20 s. */
const STALE_MS = 60_000;

/** They are most of a cluster's changes, and decide nothing about certificates. */
const IGNORED_KINDS = ["EndpointSlice", "Service", ...ROUTE_KINDS];

async function sourceIn(flags: SourceFlags, log: Logger): Promise<Source> {
  await checkSourceFlags(flags);
  const { dir: directory, kubeconfig } = flags;
  return directory === undefined
    ? new KubernetesSource({ kubeconfig, log, readOnly: true })
    : new DirectorySource({ directory, log });
}

/** The present objects of a source. It never writes there. */
export class FollowedSource {
  readonly #source: Source;
  readonly #records = new Map<string, SourcedRecord>();
  readonly #slices = new Map<string, EndpointSlice>();
  readonly #listing = new EventTarget();
  #snapshot: readonly SourcedRecord[] | undefined;
  #unreadableFiles: readonly string[] | undefined;

  static async open(flags: SourceFlags, log: Logger): Promise<FollowedSource> {
    return new FollowedSource(await sourceIn(flags, log));
  }

  private constructor(source: Source) {
    this.#source = source;
    source.start(({ upserts, deletions, unreadableFiles }) => {
      for (const ref of deletions) this.#slices.delete(keyOf(ref));
      for (const { ref, object } of upserts)
        if (object?.kind === "EndpointSlice") this.#slices.set(keyOf(ref), object);
      for (const ref of deletions) if (this.#records.delete(keyOf(ref))) this.#snapshot = undefined;
      for (const record of upserts.filter(({ ref }) => !IGNORED_KINDS.includes(ref.kind))) {
        this.#records.set(keyOf(record.ref), record);
        this.#snapshot = undefined;
      }
      this.#unreadableFiles = unreadableFiles;
      this.#listing.dispatchEvent(new Event("listed"));
    });
  }

  async isListedWithin(timeoutMs: number): Promise<boolean> {
    if (!this.#unreadableFiles)
      await once(this.#listing, "listed", { signal: AbortSignal.timeout(timeoutMs) }).catch(() => {});
    return this.#unreadableFiles !== undefined;
  }

  /** The same array until something changes. */
  records(): readonly SourcedRecord[] {
    this.#snapshot ??= [...this.#records.values()];
    return this.#snapshot;
  }

  slices(): EndpointSlice[] {
    return [...this.#slices.values()];
  }

  /** Why the records may not be all that the source asks for. */
  gaps(now: number): string[] {
    const silence = now - this.#source.lastContact();
    const refused = this.records().filter(({ ref, refusal }) => refusal && ref.kind === "ListenerSet");
    return [
      ...(silence > STALE_MS ? [`the source was last known to be current ${roughly(silence)} ago`] : []),
      ...(this.#unreadableFiles ?? []).map((file) => `${file} cannot be read; \`chancery render\` says why`),
      ...refused.map(
        ({ ref }) => `ListenerSet ${ref.namespace}/${ref.name} is refused, so its hosts are unknown`,
      ),
    ];
  }

  stop(): Promise<void> {
    return this.#source.stop();
  }
}

import type { X509Certificate } from "node:crypto";
import type { SourcedRecord } from "@chancery/source";
import { describeError } from "@chancery/telemetry";
import { type Expected, expectedOf } from "./expected.ts";
import type { FollowedSource } from "./followed-source.ts";
import { inTurns } from "./in-turns.ts";
import { type NamedProxy, proxiesAt } from "./proxies.ts";
import { type Report, reportOf, unchecked } from "./report.ts";
import { visit } from "./visit.ts";

const PROXIES_AT_ONCE = 8;

export interface VerifierOptions {
  readonly proxies: readonly NamedProxy[];
  readonly roots: readonly X509Certificate[];
  readonly timeoutMs: number;
  readonly sourceTimeoutMs: number;
}

/** Compares what proxies serve with what a source holds now. */
export class Verifier {
  readonly #source: FollowedSource;
  readonly #options: VerifierOptions;
  #built: { records: readonly SourcedRecord[]; expected: Expected } | undefined;

  constructor(source: FollowedSource, options: VerifierOptions) {
    this.#source = source;
    this.#options = options;
  }

  async run(stopping?: AbortSignal): Promise<Report> {
    const { proxies, timeoutMs, sourceTimeoutMs } = this.#options;
    await this.#source.listed(sourceTimeoutMs);
    const gaps = this.#source.gaps(Date.now()).map(unchecked);
    const resolved = await inTurns(proxies, PROXIES_AT_ONCE, (proxy) =>
      proxiesAt(proxy, timeoutMs).catch((error) => {
        gaps.push({ proxy: proxy.host, ...unchecked(`cannot resolve the name: ${describeError(error)}`) });
        return [];
      }),
    );
    const expected = await this.#expected();
    const found = await inTurns(resolved.flat(), PROXIES_AT_ONCE, async (proxy) =>
      stopping?.aborted ? [] : visit(proxy, expected, { timeoutMs, stopping }),
    );
    return reportOf([...gaps, ...found.flat()], Date.now());
  }

  async #expected(): Promise<Expected> {
    const records = this.#source.records();
    if (this.#built?.records !== records)
      this.#built = { records, expected: await expectedOf(records, this.#options.roots) };
    return this.#built.expected;
  }
}

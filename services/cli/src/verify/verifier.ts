import type { X509Certificate } from "node:crypto";
import { describeError } from "@chancery/telemetry";
import { type Expected, expectedOf } from "./expected.ts";
import { inTurns } from "./in-turns.ts";
import { provisionedProxies } from "./provisioned.ts";
import { type NamedProxy, proxiesAt } from "./proxies.ts";
import { type Report, reportOf, unchecked } from "./report.ts";
import { isSameListing, type Sources } from "./sources.ts";
import { visit } from "./visit.ts";

const PROXIES_AT_ONCE = 8;

export interface VerifierOptions {
  readonly proxies: readonly NamedProxy[];
  /** Set to visit the proxies that the operator there runs, too. */
  readonly operatorNamespace?: string | undefined;
  readonly roots: readonly X509Certificate[];
  readonly timeoutMs: number;
  readonly sourceTimeoutMs: number;
}

/** Compares what proxies serve with what the sources hold now. */
export class Verifier {
  readonly #sources: Sources;
  readonly #options: VerifierOptions;
  #built: Expected | undefined;

  constructor(sources: Sources, options: VerifierOptions) {
    this.#sources = sources;
    this.#options = options;
  }

  async run(stopping?: AbortSignal): Promise<Report> {
    const { proxies, operatorNamespace, timeoutMs, sourceTimeoutMs } = this.#options;
    await this.#sources.listed(sourceTimeoutMs);
    const gaps = this.#sources.gaps(Date.now()).map(unchecked);
    const resolved = await inTurns(proxies, PROXIES_AT_ONCE, (proxy) =>
      proxiesAt(proxy, timeoutMs).catch((error) => {
        gaps.push({ proxy: proxy.host, ...unchecked(`cannot resolve the name: ${describeError(error)}`) });
        return [];
      }),
    );
    const expected = await this.#expected();
    if (operatorNamespace !== undefined) {
      const provisioned = provisionedProxies(expected, this.#sources.ownSlices(), operatorNamespace);
      resolved.push(provisioned.proxies);
      gaps.push(...provisioned.gaps);
    }
    const found = await inTurns(resolved.flat(), PROXIES_AT_ONCE, async (proxy) =>
      stopping?.aborted ? [] : visit(proxy, expected, { timeoutMs, stopping }),
    );
    return reportOf([...gaps, ...found.flat()], Date.now());
  }

  async #expected(): Promise<Expected> {
    const [listing, now] = [this.#sources.listing(), Date.now()];
    if (!this.#built || now >= this.#built.until || !isSameListing(listing, this.#built.listing))
      this.#built = await expectedOf(listing, this.#options.roots, now);
    return this.#built;
  }
}

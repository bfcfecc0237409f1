import { setMaxListeners } from "node:events";
import { KINDS } from "@chancery/model";
import type { Logger } from "@chancery/telemetry";
import { Ledger } from "../ledger.ts";
import type { Source, SourceChanges } from "../source.ts";
import { ApiClient } from "./api-client.ts";
import { Credentials } from "./credentials.ts";
import { Follower } from "./follower.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

export interface KubernetesSourceOptions extends Partial<Tuning> {
  /** A path. Without one, the pod's service account is used. */
  readonly kubeconfig?: string | undefined;
  readonly log: Logger;
}

/** The objects of a cluster, in all namespaces. */
export class KubernetesSource implements Source {
  readonly #ledger = new Ledger();
  readonly #stopping = new AbortController();
  readonly #followers: readonly Follower[];
  #listener: ((changes: SourceChanges) => void) | undefined;
  #running: Promise<unknown> | undefined;

  constructor({ kubeconfig, log, ...overrides }: KubernetesSourceOptions) {
    const tuning = { ...DEFAULT_TUNING, ...overrides };
    const api = new ApiClient(new Credentials(kubeconfig), tuning.callTimeoutMs);
    const context = { api, tuning, log, ledger: this.#ledger, onContact: () => this.#tellOnceComplete() };
    this.#followers = KINDS.map((kind) => new Follower(kind, context));
    setMaxListeners(KINDS.length, this.#stopping.signal);
  }

  start(onChanges: (changes: SourceChanges) => void): void {
    this.#listener = onChanges;
    this.#running ??= Promise.all(this.#followers.map((follower) => follower.run(this.#stopping.signal)));
  }

  /** On a healthy but quiet cluster this lags by up to `watchSeconds`. */
  lastContact(): number {
    return Math.min(...this.#followers.map((follower) => follower.lastContact));
  }

  async stop(): Promise<void> {
    this.#listener = undefined;
    this.#stopping.abort();
    await this.#running;
  }

  #tellOnceComplete(): void {
    if (this.#listener && this.lastContact() > 0) this.#ledger.tell(this.#listener);
  }
}

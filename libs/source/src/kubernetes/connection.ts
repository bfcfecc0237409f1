import { setMaxListeners } from "node:events";
import type { Logger } from "@chancery/telemetry";
import { ApiClient } from "./api-client.ts";
import { Credentials } from "./credentials.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

export interface KubernetesOptions extends Partial<Tuning> {
  /** A path. Without one, the pod's service account is used. */
  readonly kubeconfig?: string | undefined;
  readonly log: Logger;
  /** Asked right before each write is sent. */
  readonly mayWrite?: (() => boolean) | undefined;
}

/** What all who call one API server share. */
export interface Connection {
  readonly api: ApiClient;
  /** Where our own objects go. */
  readonly namespace: string;
  readonly tuning: Tuning;
  readonly log: Logger;
  /** Aborted by `close`. */
  readonly signal: AbortSignal;
  close(): void;
}

/** Checks the kubeconfig, and calls nobody yet. */
export function connect({ kubeconfig, log, mayWrite, ...overrides }: KubernetesOptions): Connection {
  const tuning = { ...DEFAULT_TUNING, ...overrides };
  const credentials = new Credentials(kubeconfig);
  const closing = new AbortController();
  // Every call under way listens.
  setMaxListeners(0, closing.signal);
  return {
    api: new ApiClient(credentials, tuning.callTimeoutMs, mayWrite),
    namespace: credentials.namespace,
    tuning,
    log,
    signal: closing.signal,
    close: () => closing.abort(),
  };
}

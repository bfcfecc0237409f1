import { once } from "node:events";
import { get } from "node:https";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "../json.ts";
import type { Kubernetes } from "../servers/kubernetes.ts";

/** Every object of one resource, kept current by a watch. */
export interface Mirror {
  get(namespace: string, name: string): Json | undefined;
  all(): Json[];
  onChange(listener: () => void): void;
}

const RETRY_DELAY = 200;

/** The API server as the stand-ins use it, until `signal` ends their work. */
export class Api {
  readonly #kubernetes: Kubernetes;
  readonly signal: AbortSignal;
  readonly log: (line: string) => void;

  constructor(kubernetes: Kubernetes, signal: AbortSignal, log: (line: string) => void) {
    this.#kubernetes = kubernetes;
    this.signal = signal;
    this.log = log;
  }

  /** Tries until the server gives a verdict. An object that has gone, or been replaced, is no failure. */
  async write(method: string, path: string, body: unknown): Promise<void> {
    const headers = method === "PATCH" ? { "content-type": "application/merge-patch+json" } : undefined;
    while (!this.signal.aborted) {
      const reply = await this.#kubernetes.request(method, path, body, headers).catch(() => undefined);
      if (reply && reply.status < 500 && reply.status !== 429) {
        const refused = reply.status >= 300 && ![404, 409].includes(reply.status);
        if (refused) this.log(`${method} ${path} answered ${reply.status}: ${reply.body}`);
        return;
      }
      await sleep(RETRY_DELAY);
    }
  }

  setStatus(resource: string, { metadata }: Json, status: Json): Promise<void> {
    const path = `${pathOf(resource, metadata)}/status`;
    return this.write("PATCH", path, { metadata: { uid: metadata.uid }, status });
  }

  mirror(path: string): Mirror {
    let objects = new Map<string, Json>();
    const listeners: (() => void)[] = [];
    const keyOf = ({ metadata }: Json) => `${metadata.namespace}/${metadata.name}`;
    const announce = () => {
      for (const listener of listeners) listener();
    };

    const listAndWatch = async () => {
      const { items, metadata } = JSON.parse((await this.#kubernetes.request("GET", path)).body);
      objects = new Map(items.map((item: Json) => [keyOf(item), item]));
      announce();
      for await (const line of await this.#watch(path, metadata.resourceVersion)) {
        const { type, object } = JSON.parse(line);
        if (type === "ERROR") return;
        if (type === "DELETED") objects.delete(keyOf(object));
        else objects.set(keyOf(object), object);
        announce();
      }
    };
    void (async () => {
      while (!this.signal.aborted) {
        await listAndWatch().catch((error) => this.signal.aborted || this.log(`watching ${path}: ${error}`));
        await sleep(RETRY_DELAY);
      }
    })();

    return {
      get: (namespace, name) => objects.get(`${namespace}/${name}`),
      all: () => [...objects.values()],
      onChange: (listener) => void listeners.push(listener),
    };
  }

  async #watch(path: string, resourceVersion: string): Promise<AsyncIterable<string>> {
    const { url, ca, token } = this.#kubernetes;
    const options = { ca, headers: { authorization: `Bearer ${token}` }, signal: this.signal, agent: false };
    const request = get(`${url}${path}?watch=true&resourceVersion=${resourceVersion}`, options);
    // A later error also ends the response, which is where it is noticed.
    request.on("error", () => {});
    const [input] = await once(request, "response");
    return createInterface({ input });
  }
}

/** For a namespaced resource of the core group. */
export function pathOf(resource: string, { namespace, name }: Json): string {
  return `/api/v1/namespaces/${namespace}/${resource}/${name}`;
}

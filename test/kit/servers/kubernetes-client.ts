import { Agent } from "node:https";
import { exchange, type Reply } from "../clients/exchange.ts";
import type { Json } from "../json.ts";

export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string; [field: string]: unknown };
  [field: string]: unknown;
}

export interface KubernetesClient {
  /** Server-side apply, several at a time. Namespaces and CRDs go first. Gives the stored objects. */
  apply(...manifests: Manifest[]): Promise<Json[]>;
  /** Writes over an object, as a controller does. It costs the API server less than `apply`. */
  replace(manifest: Manifest): Promise<Json>;
  get(manifest: Manifest): Promise<Json>;
  delete(manifest: Manifest): Promise<void>;
  /** A raw call. Any status is an answer, not an error. */
  request(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<Reply>;
}

interface Resource {
  name: string;
  kind: string;
  namespaced: boolean;
}

const CONCURRENCY = 8;
const PREREQUISITES = ["Namespace", "CustomResourceDefinition"];

export function kubernetesClient(port: number, ca: string, token: string): KubernetesClient {
  const agent = new Agent({ keepAlive: true, noDelay: true, ca });
  const resources = new Map<string, Resource>();

  const request: KubernetesClient["request"] = (method, path, body, extraHeaders) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", ...extraHeaders };
    const options = { protocol: "https:", host: "127.0.0.1", port, agent, method, path };
    const text = body === undefined ? undefined : JSON.stringify(body);
    // Node frames the body of a DELETE only if it is given the length.
    const length = text && { "content-length": Buffer.byteLength(text) };
    return exchange({ ...options, headers: { ...headers, ...length } }, text);
  };

  async function call(...args: Parameters<typeof request>): Promise<Json> {
    const { status, body } = await request(...args);
    if (status >= 300) throw new Error(`${args[0]} ${args[1]} answered ${status}: ${body}`);
    return JSON.parse(body);
  }

  async function pathOf({ apiVersion, kind, metadata }: Manifest): Promise<string> {
    const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
    if (!resources.has(`${root}/${kind}`)) {
      for (const resource of (await call("GET", root)).resources as Resource[]) {
        if (!resource.name.includes("/")) resources.set(`${root}/${resource.kind}`, resource);
      }
    }
    const resource = resources.get(`${root}/${kind}`);
    if (!resource) throw new Error(`The API server has no ${kind} in ${apiVersion}`);
    const scope = resource.namespaced ? `/namespaces/${metadata.namespace ?? "default"}` : "";
    return `${root}${scope}/${resource.name}/${encodeURIComponent(metadata.name)}`;
  }

  async function applyOne(manifest: Manifest): Promise<Json> {
    const path = `${await pathOf(manifest)}?fieldManager=test-kit&force=true&fieldValidation=Strict`;
    return call("PATCH", path, manifest, { "content-type": "application/apply-patch+yaml" });
  }

  return {
    request,
    async apply(...manifests) {
      const stored: Json[] = [];
      for (const first of [true, false]) {
        const wave = [...manifests.entries()].filter(
          ([, { kind }]) => PREREQUISITES.includes(kind) === first,
        );
        const queue = wave.values();
        const worker = async () => {
          for (const [index, manifest] of queue) stored[index] = await applyOne(manifest);
        };
        await Promise.all(Array.from({ length: CONCURRENCY }, worker));
      }
      return stored;
    },
    replace: async (manifest) => call("PUT", await pathOf(manifest), manifest),
    get: async (manifest) => call("GET", await pathOf(manifest)),
    async delete(manifest) {
      await call("DELETE", await pathOf(manifest));
    },
  };
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Json } from "../../kit/index.ts";
import { NGINX } from "../../kit/ingresses.ts";

/** The objects, as the controller looks them up. */
export class Cluster {
  readonly #objects: Json[];
  readonly #dir: string;

  constructor(objects: Json[], dir: string) {
    this.#objects = objects;
    this.#dir = dir;
  }

  get config(): Record<string, string> {
    return this.find("ConfigMap", "ingress-nginx", "ingress-nginx-controller")?.data ?? {};
  }

  /** Oldest first. */
  get ingresses(): Json[] {
    return this.#objects
      .filter(({ kind }) => kind === "Ingress")
      .sort((a, b) => a.metadata.creationTimestamp.localeCompare(b.metadata.creationTimestamp));
  }

  find(kind: string, namespace: string, name: string): Json {
    return this.#objects.find(
      ({ kind: found, metadata }) =>
        found === kind && (metadata.namespace ?? "default") === namespace && metadata.name === name,
    );
  }

  /** An annotation, or else the ConfigMap's key of the same name. */
  setting(ingress: Json, key: string): string | undefined {
    return ingress.metadata.annotations[NGINX + key] ?? this.config[key];
  }

  endpoint(namespace: string, service: string): string | undefined {
    const slice = this.find("EndpointSlice", namespace, service);
    return slice && `${slice.endpoints[0].addresses[0]}:${slice.ports[0].port}`;
  }

  /** Writes one entry of a Secret, and gives the file's path. */
  file(namespace: string, name: string, key: string): string {
    const { data, stringData } = this.find("Secret", namespace, name);
    const path = join(this.#dir, `${namespace}-${name}-${key}`);
    writeFileSync(path, stringData?.[key] ?? Buffer.from(data[key], "base64"));
    return path;
  }
}

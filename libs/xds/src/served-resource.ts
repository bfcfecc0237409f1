import { hashOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { parseResourceKey, type ResourceRef } from "./resource.ts";
import { MESSAGE_OF, type ResourceType, typeUrlFor } from "./resource-types.ts";
import { formatVersion, type Version } from "./version.ts";

/**
 * One version of a resource, shared by every stream of a fleet.
 * It is encoded once, as a response that holds nothing else: protobuf reads joined messages as one.
 */
export class ServedResource implements ResourceRef {
  readonly type: ResourceType;
  readonly name: string;
  readonly version: Version;
  readonly #dependencies: Partial<Record<ResourceType, string[]>> = {};
  // Private, so that logging a secret shows no key.
  readonly #body: Uint8Array;
  #delta: Uint8Array | undefined;
  #sotw: Uint8Array | undefined;

  constructor(ref: ResourceRef, version: Version, body: Uint8Array, dependsOn: readonly string[] = []) {
    this.type = ref.type;
    this.name = ref.name;
    this.version = version;
    this.#body = body;
    for (const dependency of dependsOn.map(parseResourceKey)) {
      if (!dependency) continue;
      const names = this.#dependencies[dependency.type];
      if (names) names.push(dependency.name);
      else this.#dependencies[dependency.type] = [dependency.name];
    }
  }

  /** A route table that answers 404, or an endpoint set that answers 503. */
  static empty(type: "routes" | "endpoints", name: string): ServedResource {
    const body =
      type === "routes"
        ? encode(MESSAGE_OF.routes, { name })
        : encode(MESSAGE_OF.endpoints, { cluster_name: name });
    return new ServedResource({ type, name }, { revision: 0, hash: hashOf(body) }, body);
  }

  dependencies(type: ResourceType): readonly string[] {
    return this.#dependencies[type] ?? [];
  }

  asDeltaResponse(): Uint8Array {
    this.#delta ??= encode("envoy.service.discovery.v3.DeltaDiscoveryResponse", {
      resources: [{ name: this.name, version: formatVersion(this.version), resource: this.#packed() }],
    });
    return this.#delta;
  }

  asSotwResponse(): Uint8Array {
    this.#sotw ??= encode("envoy.service.discovery.v3.DiscoveryResponse", { resources: [this.#packed()] });
    return this.#sotw;
  }

  #packed() {
    return { type_url: typeUrlFor(this.type), value: this.#body };
  }
}

import { hashOf } from "@chancery/model";
import { encode, type Message } from "@chancery/proto";
import { type Locality, parseResourceKey, type ResourceRef } from "./resource.ts";
import { MESSAGE_OF, type ResourceType, typeUrlFor } from "./resource-types.ts";
import { redactSecret, remarkSecret } from "./secret-forms.ts";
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
  readonly #localities: readonly Locality[];
  readonly #shown: (() => Uint8Array) | undefined;
  #byCluster: Map<string, ServedResource> | undefined;
  #delta: Uint8Array | undefined;
  #sotw: Uint8Array | undefined;

  constructor(
    ref: ResourceRef,
    version: Version,
    body: Uint8Array,
    dependsOn: readonly string[] = [],
    localities: readonly Locality[] = [],
    /** Gives the body with no credential in it. */
    shown?: () => Uint8Array,
  ) {
    this.type = ref.type;
    this.name = ref.name;
    this.version = version;
    this.#body = body;
    this.#localities = localities;
    this.#shown = shown;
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

  /** What a proxy in this cluster is sent: pooled endpoints put its own first, and the others behind them. */
  seenFrom(home: string): ServedResource {
    if (!this.#localities.some(({ cluster }) => cluster === home)) return this;
    this.#byCluster ??= new Map();
    let seen = this.#byCluster.get(home);
    if (!seen) {
      const parts = this.#localities.map(({ cluster, near, far }) => (cluster === home ? near : far));
      seen = new ServedResource(this, this.version, Buffer.concat(parts));
      this.#byCluster.set(home, seen);
    }
    return seen;
  }

  /** A secret as it is sent again, to learn whether it was the one that a proxy refused. */
  onTrial(trial: number): ServedResource {
    return new ServedResource(this, this.version, remarkSecret(this.#body, `trial ${trial}`));
  }

  /** As it may be shown to people. */
  redacted(): Message<"google.protobuf.Any"> {
    const value = this.type === "secret" ? redactSecret(this.#body) : (this.#shown?.() ?? this.#body);
    return { ...this.#packed(), value };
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

import { BEHAVIOUR, byType, formatVersion, RESOURCE_TYPES } from "../index.ts";

/**
 * What Envoy does with xDS responses: it subscribes to what it is given, keeps a changed cluster warming until
 * its endpoints come again and it has its secrets, withholds its replies about clusters meanwhile, and ignores most removals.
 */
export class ModelProxy {
  outbox = [];
  /** By type and name, the last accepted content. */
  held = byType(() => new Map());
  /** Names that it wants apart from what its listeners and clusters name, as a static listener would. */
  extras = byType(() => new Set());
  #variant;
  #serving = { cluster: new Map(), listener: new Map() };
  #warming = new Set();
  /** Secrets that it was told do not exist, and so waits for no longer. */
  #givenUp = new Set();
  #subscribed;
  #withheld;
  #nonces;
  #versions = byType(() => "");

  constructor(variant) {
    this.#variant = variant;
  }

  connect() {
    this.outbox = [];
    this.#withheld = [];
    this.#subscribed = {};
    this.#nonces = byType(() => "");
    for (const type of ["cluster", "endpoints", "listener", "routes", "secret"]) {
      if (BEHAVIOUR[type].wildcard) this.#request(type);
      else this.#resubscribe(type);
    }
  }

  receive(response, { refuse }) {
    const { type, nonce, version } = response;
    if (this.#variant === "sotw" && !BEHAVIOUR[type].wildcard && this.#subscribed[type].size === 0) return;
    this.#nonces[type] = nonce;
    this.#remove(response);
    if (!refuse) {
      this.#add(response);
      this.#versions[type] = formatVersion(version);
    }
    // A NACK ends the wait of every subscription of its type.
    if (refuse && type === "endpoints") this.#warming.clear();
    if (type === "secret")
      for (const name of refuse ? this.#subscribed.secret : response.removed) this.#givenUp.add(name);
    this.settle();
    this.#request(type, { nonce, ...(refuse && { error: "refused" }) });
  }

  /** Finishes warming, and asks for what is now needed. */
  settle() {
    for (const [name, cluster] of this.held.cluster)
      if (!this.#warms(name)) this.#serving.cluster.set(name, cluster);
    for (const [name, listener] of this.held.listener) {
      const has = (type) => listener.dependencies(type).every((needed) => this.held[type].has(needed));
      if (has("routes") && has("secret")) this.#serving.listener.set(name, listener);
    }
    for (const type of RESOURCE_TYPES) if (!BEHAVIOUR[type].wildcard) this.#resubscribe(type);
    if (!this.#hasWarmingCluster) this.outbox.push(...this.#withheld.splice(0));
  }

  /** The clusters that a request could now be routed to and that are not there to take it. */
  get missingClusters() {
    return [...this.#serving.listener.values()]
      .flatMap((listener) => listener.dependencies("routes"))
      .flatMap((table) => this.held.routes.get(table)?.dependencies("cluster") ?? [])
      .filter((cluster) => !this.#serving.cluster.has(cluster));
  }

  get isWarming() {
    return (
      this.#hasWarmingCluster ||
      [...this.held.listener].some(([name, one]) => this.#serving.listener.get(name) !== one)
    );
  }

  wanted(type) {
    const parents = ["cluster", "listener"].flatMap((parent) => [
      ...this.held[parent].values(),
      ...this.#serving[parent].values(),
    ]);
    return new Set([...parents.flatMap((parent) => parent.dependencies(type)), ...this.extras[type]]);
  }

  #warms(cluster) {
    const lacks = (name) => !this.held.secret.has(name) && !this.#givenUp.has(name);
    return this.#warming.has(cluster) || this.held.cluster.get(cluster).dependencies("secret").some(lacks);
  }

  get #hasWarmingCluster() {
    return [...this.held.cluster.keys()].some((name) => this.#warms(name));
  }

  #remove({ type, resources, removed }) {
    const { wildcard } = BEHAVIOUR[type];
    const omitted = [...this.held[type].keys()].filter((name) => !resources.some((one) => one.name === name));
    for (const name of !wildcard ? [] : this.#variant === "sotw" ? omitted : removed) {
      this.held[type].delete(name);
      this.#serving[type].delete(name);
      if (type === "cluster") this.#warming.delete(name);
    }
    if (type === "endpoints") for (const name of removed) this.#warming.delete(name);
  }

  #add({ type, resources }) {
    const { wildcard } = BEHAVIOUR[type];
    for (const resource of resources) {
      const { name, version } = resource;
      if (!wildcard && !this.#subscribed[type].has(name)) continue;
      if (type === "cluster" && this.held.cluster.get(name)?.version.hash !== version.hash)
        this.#warming.add(name);
      if (type === "endpoints") this.#warming.delete(name);
      this.held[type].set(name, resource);
    }
  }

  #resubscribe(type) {
    const [before = new Set(), wanted] = [this.#subscribed[type], this.wanted(type)];
    const subscribe = [...wanted].filter((name) => !before.has(name));
    const unsubscribe = [...before].filter((name) => !wanted.has(name));
    if (subscribe.length + unsubscribe.length === 0) return;
    for (const name of unsubscribe) this.held[type].delete(name);
    if (type === "secret") for (const name of unsubscribe) this.#givenUp.delete(name);
    this.#subscribed[type] = wanted;
    this.#request(type, { subscribe, unsubscribe });
  }

  #request(type, fields = {}) {
    const heldVersions = Object.fromEntries(
      [...this.held[type]].map(([name, { version }]) => [name, formatVersion(version)]),
    );
    const request =
      this.#variant === "delta"
        ? { nonce: "", subscribe: [], unsubscribe: [], heldVersions }
        : {
            nonce: this.#nonces[type],
            names: [...(this.#subscribed[type] ?? [])],
            heldVersion: this.#versions[type],
          };
    const queue = type === "cluster" && this.#hasWarmingCluster ? this.#withheld : this.outbox;
    queue.push({ variant: this.#variant, type, ...request, ...fields });
  }
}

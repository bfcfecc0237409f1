import { type CommonNames, NameSet } from "./name-set.ts";
import { LimitError, type Request } from "./request.ts";

const WILDCARD = "*";
const MAX_NAMES = 250_000;

export interface SubscriptionChange {
  /** Names that must be answered, even if the proxy seems to hold them. */
  readonly asked: readonly string[];
  readonly narrowed: boolean;
  readonly wildcardBegan: boolean;
}

/** What one stream wants of one type. */
export class Subscription {
  wildcard = false;
  names: NameSet;
  readonly #common: CommonNames;
  readonly #allowsWildcard: boolean;
  #everNamed = false;

  /** An Envoy with no secrets left sends what looks like a wildcard, so most types never honour one. */
  constructor(allowsWildcard: boolean, common: CommonNames) {
    this.names = new NameSet([], common);
    this.#common = common;
    this.#allowsWildcard = allowsWildcard;
  }

  covers(name: string): boolean {
    return this.wildcard || this.names.has(name);
  }

  get isEmpty(): boolean {
    return !this.wildcard && this.names.size === 0;
  }

  update(request: Request): SubscriptionChange {
    const hadWildcard = this.wildcard;
    const listed = request.variant === "sotw" ? request.names : request.subscribe;
    const unsubscribed = request.variant === "sotw" ? [] : request.unsubscribe;
    const named = listed.filter((name) => name !== WILDCARD);

    // Naming nothing means everything, until a name has been given once.
    this.#everNamed ||= listed.length > 0 || unsubscribed.length > 0;
    const keepsWildcard = request.variant === "delta" && hadWildcard && !unsubscribed.includes(WILDCARD);
    this.wildcard =
      this.#allowsWildcard && (!this.#everNamed || named.length < listed.length || keepsWildcard);

    const { asked, dropped } =
      request.variant === "sotw" ? this.#replace(named) : this.#edit(named, unsubscribed);
    if (this.names.size > MAX_NAMES) {
      throw new LimitError(`a stream may subscribe to at most ${MAX_NAMES} names of one type`);
    }
    return {
      asked,
      narrowed: dropped || (hadWildcard && !this.wildcard),
      wildcardBegan: this.wildcard && !hadWildcard,
    };
  }

  #replace(names: readonly string[]) {
    const before = this.names;
    this.names = new NameSet(names, this.#common);
    const asked = [...new Set(names.filter((name) => !before.has(name)))];
    return { asked, dropped: this.names.size - asked.length < before.size };
  }

  #edit(subscribe: readonly string[], unsubscribe: readonly string[]) {
    const dropped = unsubscribe.filter((name) => this.names.delete(name));
    if (this.names.size === 0) this.names = new NameSet(subscribe, this.#common);
    else for (const name of subscribe) this.names.add(name);
    // The proxy cannot tell whether the wildcard still covers a name that it drops.
    return { asked: this.wildcard ? [...subscribe, ...dropped] : subscribe, dropped: dropped.length > 0 };
  }
}

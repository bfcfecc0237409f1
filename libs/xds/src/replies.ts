import { BEHAVIOUR } from "./behaviour.ts";
import type { ResourceType } from "./resource-types.ts";
import type { ServedResource } from "./served-resource.ts";
import type { Version } from "./version.ts";

/** A response that awaits its ACK or NACK. */
export interface InFlight {
  readonly nonce: string;
  /** The revision just before the earliest change that it carries. */
  readonly since: number;
  /** By name, what is new in it. */
  readonly news: ReadonlyMap<string, ServedResource>;
  /** Whether it lists everything that the proxy should hold of the type. */
  readonly complete: boolean;
  readonly version: Version;
  /** It carries earlier content in place of refused, which stays refused whatever the answer. */
  readonly restores: boolean;
}

export interface Rejection {
  readonly resource: ServedResource;
  readonly message: string;
  readonly since: number;
}

/** Matches one type's ACKs and NACKs to the responses that they answer. */
export class Replies {
  inFlight: InFlight[] = [];
  /** By name, until the proxy accepts other content under that name. */
  readonly rejections = new Map<string, Rejection>();
  /** Of the last response that the proxy accepted. */
  acceptedVersion: Version | undefined;
  readonly #type: ResourceType;

  constructor(type: ResourceType) {
    this.#type = type;
  }

  /**
   * Returns the responses that a reply settles. It covers the earlier ones too, since Envoy may fold several
   * replies into the last. An unknown nonce settles nothing.
   */
  settle(nonce: string, error: string | undefined): InFlight[] {
    const settled = this.inFlight.splice(0, this.inFlight.findIndex((sent) => sent.nonce === nonce) + 1);
    for (const response of settled) {
      if (response.restores) continue;
      if (error === undefined) this.acceptedVersion = response.version;
      if (error === undefined && response.complete) this.rejections.clear();
      const blamed = error === undefined ? [] : this.#blame(response, error);
      const earlier = new Map(blamed.map(({ name }) => [name, this.rejections.get(name)?.since]));
      if (this.rejections.size > 0) for (const name of response.news.keys()) this.rejections.delete(name);
      for (const resource of blamed) {
        const since = earlier.get(resource.name) ?? response.since;
        this.rejections.set(resource.name, { resource, message: error ?? "", since });
      }
    }
    return settled;
  }

  /** A state-of-the-world Envoy never answers a response that it no longer wants. */
  forgetUnless(isWanted: (name: string) => boolean): void {
    this.inFlight = this.inFlight.filter(({ news }) => news.size === 0 || [...news.keys()].some(isWanted));
    for (const name of this.rejections.keys()) if (!isWanted(name)) this.rejections.delete(name);
  }

  /** Envoy names the listeners or clusters that failed and applies the rest. Other types stop at the first. */
  #blame({ news }: InFlight, error: string): ServedResource[] {
    const suspects = [...news.values()];
    if (!BEHAVIOUR[this.#type].wildcard) return suspects;
    const isNamed = (name: string) => error.includes(`${name}:`);
    const named = suspects.filter(({ name }) => isNamed(name));
    return named.length > 0 || [...this.rejections.keys()].some(isNamed) ? named : suspects;
  }
}

import type { Cutover } from "@chancery/model";
import type { Listings, Objects } from "@chancery/source";
import { Blocked } from "../../certificates/mode.ts";
import type { AddressBook } from "../../dns/provider.ts";
import { providerFor } from "../../dns/provider-for.ts";
import { RemoteFailure } from "../../remote/remote-failure.ts";
import type { Senses } from "./gather.ts";
import { nameServiceOf } from "./name-service.ts";
import { probe } from "./probe.ts";
import { Reader } from "./reader.ts";

export interface Surroundings {
  readonly objects: Objects;
  readonly listings: Listings;
  /** No spec can name it, or a spec could send a Secret elsewhere. */
  readonly cloudflareApi: string;
  readonly signal: AbortSignal;
  readonly now: () => number;
}

/** The real ones, for one turn. */
export async function sensesFor({ metadata, spec }: Cutover, surroundings: Surroundings): Promise<Senses> {
  const { objects, listings, signal, now } = surroundings;
  const book = await providerFor(spec.dns, "spec.dns", {
    ...surroundings,
    namespace: metadata.namespace,
  }).catch(
    // Missing credentials stop only what needs the provider.
    (error): AddressBook => {
      if (!(error instanceof Blocked)) throw error;
      const refuse = () => Promise.reject(new RemoteFailure(error.message));
      return { read: refuse, replace: refuse };
    },
  );
  const names = nameServiceOf(spec.dns, signal);
  return {
    reader: new Reader(objects, listings),
    names,
    book,
    now,
    probe: (target) => probe(target, signal),
  };
}

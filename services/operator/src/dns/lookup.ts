import { Resolver } from "node:dns/promises";
import { withDeadline } from "../remote/deadline.ts";
import { codeOf, RemoteFailure } from "../remote/remote-failure.ts";
import type { Place, RecordSet } from "./provider.ts";

export const MAX_ALIASES = 8;
const MAX_NAME_SERVERS = 13;
const UNUSED_LABEL = "_chancery-unused";
const ABSENT = ["ENOTFOUND", "ENODATA"];

/** One server, at any of its addresses. */
export interface NameServer {
  readonly name: string;
  readonly addresses: readonly string[];
}

/** Reads the DNS. A failure is a `RemoteFailure`. */
export class Lookup {
  readonly #resolvers: readonly string[] | undefined;
  readonly #signal: AbortSignal;

  /** With no resolvers, it asks the system's. */
  constructor(resolvers: readonly string[] | undefined, signal: AbortSignal) {
    this.#resolvers = resolvers;
    this.#signal = signal;
  }

  /** Where a record for this name must be put: at the end of its CNAMEs, in the nearest zone. */
  async locate(start: string): Promise<Place> {
    let name = start;
    for (let followed = 0; followed <= MAX_ALIASES; followed++) {
      const target = await this.#aliasOf(name);
      // A wildcard CNAME is no delegation, and a record at the name itself takes its place.
      const isDelegated = target && target !== (await this.#aliasOf(name.replace(/^[^.]*/, UNUSED_LABEL)));
      if (!isDelegated) return { name, zone: await this.zoneOf(name) };
      name = target;
    }
    throw new RemoteFailure(`${start} leads through more than ${MAX_ALIASES} CNAMEs; look for a loop`);
  }

  async nameServersOf(zone: string): Promise<NameServer[]> {
    const names = (await this.#ask(zone, (resolver) => resolver.resolveNs(zone))) ?? [];
    if (names.length === 0) throw new RemoteFailure(`zone ${zone} has no NS record`);
    return Promise.all(
      names.slice(0, MAX_NAME_SERVERS).map(async (name) => {
        const families = await Promise.all([
          this.#ask(name, (resolver) => resolver.resolve4(name)),
          this.#ask(name, (resolver) => resolver.resolve6(name)),
        ]);
        const addresses = families.flatMap((family) => family?.slice(0, 2) ?? []);
        if (addresses.length === 0) throw new RemoteFailure(`${name}, which serves ${zone}, has no address`);
        return { name, addresses };
      }),
    );
  }

  /** The names of those servers that do not give this value yet. */
  async lacking(servers: readonly NameServer[], { name }: RecordSet, value: string): Promise<string[]> {
    const verdicts = await Promise.all(
      servers.map(async (server) => {
        const records = await this.#ask(name, (resolver) => resolver.resolveTxt(name), server);
        return records?.some((strings) => strings.join("") === value) ? [] : [server.name];
      }),
    );
    return verdicts.flat();
  }

  async textsAt(name: string): Promise<string[]> {
    const records = await this.#ask(name, (resolver) => resolver.resolveTxt(name));
    return records?.map((strings) => strings.join("")) ?? [];
  }

  async #aliasOf(name: string): Promise<string | undefined> {
    const targets = await this.#ask(name, (resolver) => resolver.resolveCname(name));
    return targets?.[0]?.toLowerCase();
  }

  async zoneOf(name: string): Promise<string> {
    const labels = name.replace(/^\*\./, "").split(".");
    for (const candidate of labels.map((_, index) => labels.slice(index).join("."))) {
      // An alias would answer with its target's SOA.
      if (await this.#aliasOf(candidate)) continue;
      if (await this.#ask(candidate, (resolver) => resolver.resolveSoa(candidate))) return candidate;
    }
    throw new RemoteFailure(`no zone holds ${name}; check the name, and its domain's delegation`);
  }

  /** Undefined if there is no such record. Each question has a resolver of its own, so nothing is cached. */
  #ask<T>(name: string, question: (resolver: Resolver) => Promise<T>, server?: NameServer) {
    const addresses = server?.addresses ?? this.#resolvers;
    const peer = server?.name ?? addresses?.join(", ") ?? "the system's resolver";
    return withDeadline(peer, this.#signal, async (signal) => {
      const resolver = new Resolver({ timeout: 2_000, tries: 2 });
      if (addresses) resolver.setServers(addresses);
      signal.addEventListener("abort", () => resolver.cancel());
      try {
        return await question(resolver);
      } catch (error) {
        if (ABSENT.includes(codeOf(error))) return undefined;
        throw new RemoteFailure(`cannot look up ${name} at ${peer} (${codeOf(error)})`);
      }
    });
  }
}

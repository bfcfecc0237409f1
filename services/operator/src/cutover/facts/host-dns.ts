import type { AddressRecord, CutoverHost, Side } from "@chancery/model";
import { typeFor } from "../../dns/addresses.ts";
import { MAX_ALIASES } from "../../dns/lookup.ts";
import { type AddressBook, ForeignZone } from "../../dns/provider.ts";
import type { NamedRecord } from "../../dns/query.ts";
import { RemoteFailure } from "../../remote/remote-failure.ts";
import { isSameSet } from "../plan/records.ts";
import type { Entry, HostDns, Trail } from "./facts.ts";
import type { Asked, NameService } from "./name-service.ts";

const PROVIDER = "the provider";

export interface Inquiry {
  readonly names: NameService;
  /** Absent if there is none, or it need not be asked. */
  readonly book?: Pick<AddressBook, "read"> | undefined;
  readonly planning?: Planning | undefined;
}

/** What only a plan needs. */
export interface Planning {
  /** The names that the host's Ingresses claim, and that do not move. */
  readonly companions: readonly string[];
  readonly otherHosts: readonly string[];
  ownerRecordsOf(name: string): readonly string[];
}

type Ask = Asked["ask"];

const wildcardOver = (name: string): string => name.replace(/^[^.]+/, "*");

const recordsAt = (name: string, records: readonly NamedRecord[]): AddressRecord[] =>
  records.flatMap(({ name: owner, ...record }) => (owner === name ? [record] : []));

async function orElse<T>(reading: Promise<T>, instead: (failure: RemoteFailure) => T): Promise<T> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof RemoteFailure) return instead(error);
    throw error;
  }
}

/** Reads what every source says of one host. A source that fails is part of the answer. */
export class HostReader {
  readonly #host: CutoverHost;
  readonly #inquiry: Inquiry;

  constructor(host: CutoverHost, inquiry: Inquiry) {
    this.#host = host;
    this.#inquiry = inquiry;
  }

  async read(): Promise<HostDns> {
    const { name, oldRecords } = this.#host;
    const { names } = this.#inquiry;
    const { zone, servers } = await this.#locate();
    const authorities = await Promise.all(servers.map((server) => this.#trailAt(server)));
    // Any record at a name, or below it, hides it from the wildcard.
    const isUnanswered = authorities.some(({ records, failure }) => !failure && records.length === 0);
    const written = await this.#askProvider(zone, isUnanswered);
    const alias = oldRecords.find(({ type }) => type === "CNAME")?.value;
    return {
      zone,
      known: { Ingress: await this.#knownOn("Ingress"), Gateway: await this.#knownOn("Gateway") },
      entry: written ? written.entry : await this.#entryAt(servers, authorities),
      provider: written?.trail,
      authorities,
      resolvers: await Promise.all(names.resolvers.map((server) => this.#trailAt(server))),
      formerAlias: alias ? await orElse(this.#follow(alias, names.resolve), () => []) : [],
      isExternalDns: await this.#isExternalDns(name),
      companions: await this.#companions(),
      followers: await this.#followersOf(name, zone),
    };
  }

  async #locate(): Promise<{ zone?: string | undefined; servers: readonly Asked[] }> {
    const { names } = this.#inquiry;
    let { zone } = this.#host;
    const locate = async () => {
      zone ??= await names.zoneOf(this.#host.name);
      return names.authoritiesOf(zone);
    };
    const servers = await orElse(locate(), (failure) => [
      { source: "its zone", ask: () => Promise.reject(failure) },
    ]);
    return { zone, servers };
  }

  /** A flattened alias shows the addresses of a load balancer's name, and not the name. */
  async #knownOn(side: Side): Promise<string[]> {
    const given = this.#host.addresses[side];
    const hostnames = given.filter((address) => typeFor(address) === "CNAME");
    const resolved = await Promise.all(
      hostnames.map((name) => orElse(this.#inquiry.names.resolve(name), () => [])),
    );
    return [...given, ...resolved.flat().flatMap(({ type, value }) => (type === "CNAME" ? [] : [value]))];
  }

  /** Through its CNAMEs, as far as a load balancer. `ask` is for the first name, and `askNext` for those that it leaves open. */
  async #follow(start: string, ask: Ask, askNext: Ask = this.#inquiry.names.resolve): Promise<NamedRecord[]> {
    const ends = Object.values(this.#host.addresses).flat();
    const chain: NamedRecord[] = [];
    let [name, answer] = [start, ends.includes(start) ? [] : await ask(start)];
    while (chain.length <= MAX_ALIASES) {
      const records = answer.filter((record) => record.name === name);
      chain.push(...records);
      const target = records.find(({ type }) => type === "CNAME")?.value;
      if (!target || ends.includes(target)) return chain;
      name = target;
      if (!answer.some((record) => record.name === target)) answer = await askNext(target);
    }
    throw new RemoteFailure(`${start} leads through more than ${MAX_ALIASES} CNAMEs; look for a loop`);
  }

  #trailAt({ source, ask }: Asked): Promise<Trail> {
    const trail = this.#follow(this.#host.name, ask).then((records): Trail => ({ source, records }));
    return orElse(trail, ({ message }) => ({ source, records: [], failure: message }));
  }

  /** From outside, a record that equals the wildcard cannot be told from none. */
  async #entryAt(servers: readonly Asked[], trails: readonly Trail[]): Promise<Entry | undefined> {
    const { name } = this.#host;
    const index = trails.findIndex(({ failure }) => !failure);
    const [server, trail, over] = [servers[index], trails[index], wildcardOver(name)];
    if (!server || !trail) return undefined;
    const answered = recordsAt(name, trail.records);
    const mayUseWildcard = over !== name && answered.length > 0;
    const wildcard = mayUseWildcard ? recordsAt(over, await orElse(server.ask(over), () => [])) : [];
    const beyond = trail.records.filter((record) => record.name !== name);
    return { own: isSameSet(answered, wildcard) ? [] : answered, wildcard, beyond, isWritable: false };
  }

  async #askProvider(
    zone: string | undefined,
    isUnanswered: boolean,
  ): Promise<{ entry?: Entry; trail: Trail } | undefined> {
    const { book, names } = this.#inquiry;
    const { name, record } = this.#host;
    if (!book) return undefined;
    const read = async () => {
      if (!zone) throw new RemoteFailure("its zone cannot be found");
      const at = (owner: string) => book.read({ zone, name: owner });
      const own = await at(name);
      const mayUseWildcard =
        name !== zone && !name.startsWith("*.") && (own.length === 0 ? !isUnanswered : record === "Wildcard");
      const wildcard = mayUseWildcard ? await at(wildcardOver(name)) : [];
      const owned = (owner: string, records: readonly AddressRecord[]) =>
        records.map((one) => ({ ...one, name: owner }));
      const askNext = async (next: string) => {
        const records = `.${next}`.endsWith(`.${zone}`) ? await at(next) : [];
        return records.length > 0 ? owned(next, records) : names.resolve(next);
      };
      const records = await this.#follow(
        name,
        async () => owned(name, own.length > 0 ? own : wildcard),
        askNext,
      );
      const beyond = records.filter((one) => one.name !== name);
      return { entry: { own, wildcard, beyond, isWritable: true }, trail: { source: PROVIDER, records } };
    };
    return orElse<{ entry?: Entry; trail: Trail } | undefined>(read(), (failure) =>
      failure instanceof ForeignZone
        ? undefined
        : { trail: { source: PROVIDER, records: [], failure: failure.message } },
    );
  }

  /** Undefined if that cannot be read. */
  async #isExternalDns(name: string): Promise<boolean | undefined> {
    const { names, planning } = this.#inquiry;
    const marks = planning?.ownerRecordsOf(name) ?? [];
    const texts = await orElse(Promise.all(marks.map(names.textsAt)), () => undefined);
    return texts?.flat().some((text) => text.includes("heritage=external-dns"));
  }

  async #companions(): Promise<string[]> {
    const published = [];
    for (const name of this.#inquiry.planning?.companions ?? []) {
      if (await this.#isExternalDns(name)) published.push(name);
    }
    return published;
  }

  async #followersOf(name: string, zone: string | undefined): Promise<string[]> {
    const { names, planning } = this.#inquiry;
    const followers = [];
    for (const other of planning?.otherHosts.filter((host) => `.${host}`.endsWith(`.${zone}`)) ?? []) {
      const records = await orElse(names.resolve(other), () => []);
      if (records.some(({ value }) => value === name)) followers.push(other);
    }
    return followers;
  }
}

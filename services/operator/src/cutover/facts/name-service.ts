import { getServers } from "node:dns";
import type { CutoverSpec } from "@chancery/model";
import { Lookup, type NameServer } from "../../dns/lookup.ts";
import { type NamedRecord, queryAddresses } from "../../dns/query.ts";
import { RemoteFailure } from "../../remote/remote-failure.ts";

/** One server's records for a name, with any CNAMEs that it followed. A failure is a `RemoteFailure`. */
export interface Asked {
  readonly source: string;
  ask(name: string): Promise<NamedRecord[]>;
}

/** The DNS as one turn reads it. */
export interface NameService {
  zoneOf(name: string): Promise<string>;
  authoritiesOf(zone: string): Promise<Asked[]>;
  readonly resolvers: readonly Asked[];
  /** For a name in any zone. */
  resolve(name: string): Promise<NamedRecord[]>;
  textsAt(name: string): Promise<string[]>;
}

function once<Value>(read: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? read(key);
    known.set(key, value);
    return value;
  };
}

/** It asks the servers that the spec names, or else the system's resolver and each zone's own. */
export function nameServiceOf(
  { nameServers, resolvers = [] }: CutoverSpec["dns"],
  signal: AbortSignal,
): NameService {
  const lookup = new Lookup(nameServers, signal);
  const asking = ({ name: source, addresses }: NameServer): Asked => ({
    source,
    ask: once(async (name) => {
      let failure: unknown = new RemoteFailure(`${source} has no address`);
      for (const address of addresses) {
        try {
          return await queryAddresses(address, name, signal);
        } catch (error) {
          failure = error;
        }
      }
      throw failure;
    }),
  });
  const askingAt = (address: string) => asking({ name: address, addresses: [address] });
  const given = nameServers?.map(askingAt);
  const anyServer = asking({
    name: "the resolver",
    addresses: nameServers ? [...nameServers, ...resolvers] : getServers(),
  });
  return {
    zoneOf: once((name) => lookup.zoneOf(name)),
    authoritiesOf: once(async (zone) => {
      const servers = given ?? (await lookup.nameServersOf(zone)).map(asking);
      return servers.toSorted((a, b) => a.source.localeCompare(b.source));
    }),
    resolvers: resolvers.map(askingAt),
    resolve: anyServer.ask,
    textsAt: once((name) => lookup.textsAt(name)),
  };
}

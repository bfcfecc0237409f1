import { createHash } from "node:crypto";
import type { Dns01 as Dns01Spec } from "@chancery/model";
import { Lookup, type NameServer } from "../../dns/lookup.ts";
import type { DnsProvider } from "../../dns/provider.ts";
import { providerFor } from "../../dns/provider-for.ts";
import { RemoteFailure } from "../../remote/remote-failure.ts";
import type { DnsProofs } from "../stored/record.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Delay, Demand, Solver } from "./solver.ts";

/** The least that Cloudflare takes. */
const TTL_SECONDS = 60;

export async function planDns01(
  demands: readonly Demand[],
  dns01: Dns01Spec,
  { signal }: Surroundings,
): Promise<DnsProofs> {
  const lookup = new Lookup(dns01.nameServers, signal);
  const records = [];
  for (const { hostname, keyAuthorization } of demands) {
    const value = createHash("sha256").update(keyAuthorization).digest("base64url");
    records.push({ ...(await lookup.locate(`_acme-challenge.${hostname}`)), value });
  }
  return { type: "dns-01", dns01, records };
}

export async function openProvider(dns01: Dns01Spec, surroundings: Surroundings): Promise<DnsProvider> {
  const provider = await providerFor(dns01, "spec.acme.dns01", surroundings);
  if (!provider) throw new Error("spec.acme.dns01 names no provider");
  return provider;
}

/** Publishes a TXT value for each name. A name and its wildcard share one record set. */
export class Dns01 implements Solver {
  readonly #proofs: DnsProofs;
  readonly #surroundings: Surroundings;

  constructor(proofs: DnsProofs, surroundings: Surroundings) {
    this.#proofs = proofs;
    this.#surroundings = surroundings;
  }

  async present(): Promise<void> {
    const provider = await openProvider(this.#proofs.dns01, this.#surroundings);
    for (const { value, ...place } of this.#proofs.records) {
      await provider.add({ ...place, type: "TXT" }, value, TTL_SECONDS);
    }
  }

  async delay(): Promise<Delay | undefined> {
    try {
      return await this.#firstLacking();
    } catch (error) {
      if (!(error instanceof RemoteFailure)) throw error;
      const cure = "if that lasts, list servers that answer in spec.acme.dns01.nameServers";
      return { message: `Waiting for a name server: ${error.message}; ${cure}` };
    }
  }

  async #firstLacking(): Promise<Delay | undefined> {
    const { dns01, records } = this.#proofs;
    const lookup = new Lookup(dns01.nameServers, this.#surroundings.signal);
    const given = dns01.nameServers?.map((name) => ({ name, addresses: [name] }));
    const serversByZone = new Map<string, NameServer[]>();
    for (const { zone, name, value } of records) {
      const servers = given ?? serversByZone.get(zone) ?? (await lookup.nameServersOf(zone));
      serversByZone.set(zone, servers);
      const lacking = await lookup.lacking(servers, { zone, name, type: "TXT" }, value);
      if (lacking.length > 0)
        return { message: `Waiting for TXT ${name} to reach ${lacking.sort().join(", ")}` };
    }
    return undefined;
  }

  async withdraw(): Promise<void> {
    const provider = await openProvider(this.#proofs.dns01, this.#surroundings);
    for (const { value, ...place } of this.#proofs.records)
      await provider.remove({ ...place, type: "TXT" }, value);
  }
}

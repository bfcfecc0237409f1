import { isFleetName } from "@chancery/model";
import { isUnattributed, type Reports } from "../status/reports.ts";

/** Which Gateways are in which fleets, as far as the builders have said. Silence changes nothing here. */
export class Memberships {
  readonly #reports: Reports;
  readonly #fleetsOf = new Map<string, readonly string[]>();
  readonly #gatewaysOf = new Map<string, Set<string>>();

  constructor(reports: Reports) {
    this.#reports = reports;
  }

  get fleets(): Iterable<string> {
    return this.#gatewaysOf.keys();
  }

  /** The key of one of a fleet's Gateways: the preferred one, for as long as it is among them. */
  gatewayOf(fleet: string, preferred = ""): string | undefined {
    const gateways = this.#gatewaysOf.get(fleet);
    return gateways?.has(preferred) ? preferred : gateways?.values().next().value;
  }

  isReported(gateway: string): boolean {
    return this.#fleetsOf.has(gateway);
  }

  /** Reads an object's report again, and gives the fleets that it has joined or left. */
  update(key: string): string[] {
    const report = key.startsWith("Gateway/") && this.#reports.of(key);
    if (!report || (report !== "withdrawn" && isUnattributed(report))) return [];
    const before = this.#fleetsOf.get(key) ?? [];
    const after = report === "withdrawn" ? [] : report.fleets.filter(isFleetName);
    if (report === "withdrawn") this.#fleetsOf.delete(key);
    else this.#fleetsOf.set(key, after);

    const left = before.filter((fleet) => !after.includes(fleet));
    const joined = after.filter((fleet) => !before.includes(fleet));
    for (const fleet of joined)
      this.#gatewaysOf.set(fleet, (this.#gatewaysOf.get(fleet) ?? new Set()).add(key));
    for (const fleet of left) {
      const gateways = this.#gatewaysOf.get(fleet);
      gateways?.delete(key);
      if (gateways?.size === 0) this.#gatewaysOf.delete(fleet);
    }
    return [...left, ...joined];
  }
}

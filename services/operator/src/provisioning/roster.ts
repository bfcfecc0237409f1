import { isDeepStrictEqual } from "node:util";
import type { Needs } from "@chancery/gateway-api";
import { isFleetName, keyOf, type ObjectRef, parseKey } from "@chancery/model";
import type { LiveObject, Statuses } from "@chancery/source";
import { soleGatewayOf } from "../sole-gateway.ts";
import { applies, isOurs } from "../status/relevance.ts";
import { isUnattributed, type Reports } from "../status/reports.ts";

/** A Gateway or a ListenerSet, as a builder last described it. */
export interface Member {
  readonly ref: ObjectRef;
  readonly fleet: string;
  readonly needs: Needs;
}

/** Who is in each fleet, and whether that is the whole truth: NATS may have been wiped, or be behind the source. */
export class Roster {
  readonly #reports: Reports;
  readonly #statuses: Statuses;
  readonly #members = new Map<string, Member>();
  readonly #byFleet = new Map<string, Map<string, Member>>();
  /** What exists, and has not been described as it is now. It may be another controller's. */
  readonly #unheard = new Map<string, LiveObject>();

  constructor(reports: Reports, statuses: Statuses) {
    this.#reports = reports;
    this.#statuses = statuses;
  }

  membersOf(fleet: string): Member[] {
    return [...(this.#byFleet.get(fleet)?.values() ?? [])];
  }

  /** Whether the fleet's own Gateway exists, and no builder has said what it now needs. */
  isAwaited(fleet: string): boolean {
    const gateway = soleGatewayOf(fleet);
    const object = gateway && this.#unheard.get(keyOf(gateway));
    return object !== undefined && isOurs(object, this.#statuses);
  }

  /** Whether nothing that is unheard of could be in the fleet. Only then may anything be taken from it. */
  isComplete(fleet: string): boolean {
    const isMerged = !soleGatewayOf(fleet);
    const mayBelong = ([key, object]: [string, LiveObject]) => {
      const { ref, lineage } = object;
      const report = this.#reports.of(key);
      // What cannot be read is served nowhere, and must not hold up its neighbours.
      if (typeof report === "object" && isUnattributed(report)) return false;
      if (ref.kind === "Gateway") return isMerged && isOurs(object, this.#statuses);
      return lineage?.parentRefs.some(
        ({ namespace = ref.namespace, name }) =>
          this.#members.get(keyOf({ kind: "Gateway", namespace, name }))?.fleet === fleet &&
          isOurs(object, this.#statuses),
      );
    };
    return !this.isAwaited(fleet) && ![...this.#unheard].some(mayBelong);
  }

  /** Reads an object and its report again, and gives the fleets for which that changes something. */
  update(key: string): string[] {
    const ref = parseKey(key);
    if (ref?.kind !== "Gateway" && ref?.kind !== "ListenerSet") return [];
    const [object, report, before] = [this.#statuses.get(ref), this.#reports.of(key), this.#members.get(key)];
    const { needs, fleets = [] } = typeof report === "object" ? report : {};
    const fleet = fleets.find(isFleetName);
    const described = needs && fleet ? { ref, fleet, needs } : undefined;
    const after = object && report !== "withdrawn" ? (described ?? before) : undefined;

    const wasUnheard = this.#unheard.delete(key);
    const isHeard =
      object && described && typeof report === "object" && applies(report, object, this.#statuses);
    if (object && !isHeard) this.#unheard.set(key, object);
    if (isDeepStrictEqual(before, after) && !(wasUnheard && isHeard)) return [];

    if (before) this.#leave(key, before.fleet);
    if (after) this.#join(key, after);
    return [before, after].flatMap((member) => member?.fleet ?? []);
  }

  #join(key: string, member: Member): void {
    this.#members.set(key, member);
    this.#byFleet.set(member.fleet, (this.#byFleet.get(member.fleet) ?? new Map()).set(key, member));
  }

  #leave(key: string, fleet: string): void {
    this.#members.delete(key);
    const members = this.#byFleet.get(fleet);
    members?.delete(key);
    if (members?.size === 0) this.#byFleet.delete(fleet);
  }
}

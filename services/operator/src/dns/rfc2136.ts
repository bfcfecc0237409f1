import { randomBytes } from "node:crypto";
import type { AddressRecord } from "@chancery/model";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { ADDRESS_TYPES, encodeValue, lackedBy } from "./addresses.ts";
import { exchange } from "./exchange.ts";
import { type AddressBook, type DnsProvider, ForeignZone, type Place, type RecordSet } from "./provider.ts";
import { query, queryAddresses } from "./query.ts";
import { sign, type TsigKey, verify } from "./tsig.ts";
import {
  CLASS,
  COUNT_AT,
  encodeName,
  encodeRecord,
  HEADER_BYTES,
  RCODE,
  rcodeOf,
  sized,
  TYPE,
  uint,
} from "./wire.ts";

const OPCODE_UPDATE = 5 << 11;
/** RRSIG and NSEC, the only types that may stand beside a CNAME. */
const DNSSEC_TYPES = [46, 47];

/** By response code, or by TSIG error. */
const REFUSALS: Readonly<Record<number, string>> = {
  2: "SERVFAIL; see the server's log",
  4: "NOTIMP; use a server that takes dynamic updates",
  5: "REFUSED; let the key update this name",
  6: "YXDOMAIN; its records changed meanwhile",
  7: "YXRRSET; its records changed meanwhile",
  8: "NXRRSET; its records changed meanwhile",
  9: "NOTAUTH; name the zone's primary server",
  10: "NOTZONE; the name is outside the zone",
  16: "BADSIG; the key's secret is not the server's",
  17: "BADKEY; the server has no key of this name and algorithm",
  18: "BADTIME; the clocks differ by more than 5 minutes",
};

export interface Rfc2136Options {
  /** A host, with or without a port. */
  readonly server: string;
  readonly key: TsigKey;
  readonly signal: AbortSignal;
}

interface Update {
  readonly prerequisites?: readonly Buffer[];
  readonly changes?: readonly Buffer[];
}

/** Dynamic updates, signed with TSIG, over TCP. */
export class Rfc2136 implements DnsProvider, AddressBook {
  readonly #options: Rfc2136Options;

  constructor(options: Rfc2136Options) {
    this.#options = options;
  }

  async add(set: RecordSet, value: string, ttl: number): Promise<void> {
    await this.#update(set, { changes: [encodeRecord({ ...textOf(set, value), class: CLASS.IN, ttl })] });
  }

  async remove(set: RecordSet, value: string): Promise<void> {
    await this.#update(set, {
      changes: [encodeRecord({ ...textOf(set, value), class: CLASS.NONE, ttl: 0 })],
    });
  }

  async read(place: Place): Promise<AddressRecord[]> {
    const { server, signal } = this.#options;
    // A wildcard answers a query for any name, but meets no prerequisite.
    const isInUse = wholeSet(place.name, "ANY", CLASS.ANY);
    if ((await this.#update(place, { prerequisites: [isInUse] }, RCODE.NXDOMAIN)) !== RCODE.NOERROR)
      return [];
    const answers = await queryAddresses(server, place.name, signal);
    return answers.flatMap(({ name, ...record }) => (name === place.name ? [record] : []));
  }

  async replace(
    place: Place,
    before: readonly AddressRecord[],
    after: readonly AddressRecord[],
  ): Promise<void> {
    const { name } = place;
    const added = lackedBy(before, after);
    if (added.some(({ type }) => type === "CNAME")) await this.#ensureRoomForAlias(place);
    const encode = (record: AddressRecord, recordClass: number, ttl = 0) =>
      encodeRecord({ name, type: TYPE[record.type], class: recordClass, ttl, data: encodeValue(record) });
    const absent = ADDRESS_TYPES.filter((type) => !before.some((record) => record.type === type));
    await this.#update(place, {
      prerequisites: [
        ...before.map((record) => encode(record, CLASS.IN)),
        ...absent.map((type) => wholeSet(name, type, CLASS.NONE)),
      ],
      changes: [
        ...lackedBy(after, before).map((record) => encode(record, CLASS.NONE)),
        ...added.map((record) => encode(record, CLASS.IN, record.ttl)),
      ],
    });
  }

  /** A server silently skips a CNAME that clashes, and the same update has by then removed the addresses. */
  async #ensureRoomForAlias({ name }: Place): Promise<void> {
    const { server, signal } = this.#options;
    const harmless: number[] = [...ADDRESS_TYPES.map((type) => TYPE[type]), ...DNSSEC_TYPES];
    // Some servers answer ANY with a single set.
    for (const asked of ["ANY", "SOA", "MX", "TXT", "CAA"] as const) {
      const answers = await query(server, name, asked, signal);
      if (!answers.some((answer) => answer.name === name && !harmless.includes(answer.type))) continue;
      throw new RemoteFailure(
        `${name} has records of other types, so it cannot become a CNAME; give the load balancer an IP address`,
      );
    }
  }

  /** Gives the response code, if it is success or `expected`. */
  async #update({ zone, name }: Place, update: Update, expected: number = RCODE.NOERROR): Promise<number> {
    const { server, key, signal } = this.#options;
    const request = sign(messageOf(zone, update), key, Date.now());
    const reply = await exchange(server, request.message, signal);
    const refusal = (why: string, Failure = RemoteFailure) =>
      new Failure(`${server} did not update ${name} in zone ${zone}: ${why}`);
    let outcome: { code: number; isAuthentic: boolean };
    try {
      const { isAuthentic, error } = verify(reply, request, key);
      outcome = { code: error || rcodeOf(reply), isAuthentic };
    } catch {
      throw refusal("its answer is not DNS; check the port");
    }
    const { code, isAuthentic } = outcome;
    if (code !== RCODE.NOERROR && code !== expected) {
      throw refusal(
        REFUSALS[code] ?? `response code ${code}`,
        code === RCODE.NOTAUTH ? ForeignZone : RemoteFailure,
      );
    }
    if (!isAuthentic) throw refusal("its answer is not signed with the key");
    return code;
  }
}

const textOf = ({ name, type }: RecordSet, value: string) => ({
  name,
  type: TYPE[type],
  data: sized(1, Buffer.from(value)),
});

/** As a prerequisite, class ANY asks that the set exists, and NONE that it does not. */
const wholeSet = (name: string, type: keyof typeof TYPE, recordClass: number): Buffer =>
  encodeRecord({ name, type: TYPE[type], class: recordClass, ttl: 0, data: Buffer.alloc(0) });

function messageOf(zone: string, { prerequisites = [], changes = [] }: Update): Buffer {
  const header = Buffer.concat([randomBytes(2), uint(2, OPCODE_UPDATE)], HEADER_BYTES);
  header.writeUInt16BE(1, COUNT_AT.zone);
  header.writeUInt16BE(prerequisites.length, COUNT_AT.prerequisite);
  header.writeUInt16BE(changes.length, COUNT_AT.update);
  const question = [encodeName(zone), uint(2, TYPE.SOA), uint(2, CLASS.IN)];
  return Buffer.concat([header, ...question, ...prerequisites, ...changes]);
}

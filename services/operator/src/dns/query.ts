// Node's resolver hides the CNAMEs of an answer and their TTLs, and a cutover turns on both.
import { randomBytes } from "node:crypto";
import type { AddressRecord } from "@chancery/model";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { ADDRESS_TYPES, decodeAddress } from "./addresses.ts";
import { exchange } from "./exchange.ts";
import {
  CLASS,
  COUNT_AT,
  encodeName,
  HEADER_BYTES,
  RCODE,
  Reader,
  rcodeOf,
  recordsOf,
  TYPE,
  uint,
} from "./wire.ts";

const FLAG = { authoritative: 0x400, recursionDesired: 0x100, recursionAvailable: 0x80 };

export interface NamedRecord extends AddressRecord {
  readonly name: string;
}

interface Answer {
  readonly name: string;
  readonly type: number;
  readonly ttl: number;
  /** Empty unless it is an address or a CNAME. */
  readonly value: string;
}

export async function query(
  server: string,
  name: string,
  type: keyof typeof TYPE,
  signal: AbortSignal,
): Promise<Answer[]> {
  const header = Buffer.concat([randomBytes(2), uint(2, FLAG.recursionDesired), uint(2, 1)], HEADER_BYTES);
  const question = Buffer.concat([header, encodeName(name), uint(2, TYPE[type]), uint(2, CLASS.IN)]);
  const reply = await exchange(server, question, signal);
  const failure = (why: string) => new RemoteFailure(`cannot look up ${name} at ${server} (${why})`);
  try {
    const code = rcodeOf(reply);
    if (code !== RCODE.NOERROR && code !== RCODE.NXDOMAIN) throw failure(nameOfCode(code));
    // A referral has no records either, and says nothing about the name.
    if (!(reply.readUInt16BE(2) & (FLAG.authoritative | FLAG.recursionAvailable)))
      throw failure("not its zone");
    return answersIn(reply);
  } catch (error) {
    throw error instanceof RemoteFailure ? error : failure("the answer is not DNS");
  }
}

/** The name's A and AAAA records, with the CNAMEs that the server followed to them. */
export async function queryAddresses(
  server: string,
  name: string,
  signal: AbortSignal,
): Promise<NamedRecord[]> {
  const answers = await Promise.all([query(server, name, "A", signal), query(server, name, "AAAA", signal)]);
  const records = answers.flat().flatMap((answer): [string, NamedRecord][] => {
    const type = ADDRESS_TYPES.find((one) => TYPE[one] === answer.type);
    return type ? [[`${answer.name} ${answer.value}`, { ...answer, type }]] : [];
  });
  // Servers shuffle a set, and what is stored must not change when they do.
  return [...new Map(records.sort(([a], [b]) => a.localeCompare(b))).values()];
}

const nameOfCode = (code: number): string =>
  Object.entries(RCODE).find(([, value]) => value === code)?.[0] ?? `response code ${code}`;

function answersIn(reply: Buffer): Answer[] {
  // An answer's section is where an update has its prerequisites.
  const answers = recordsOf(reply).slice(0, reply.readUInt16BE(COUNT_AT.prerequisite));
  return answers.map(({ start, type, ttl, data, dataStart }) => {
    let value = "";
    if (type === TYPE.CNAME) value = new Reader(reply, dataStart).name();
    if (type === TYPE.A || type === TYPE.AAAA) value = decodeAddress(data);
    return { name: new Reader(reply, start).name(), type, ttl, value };
  });
}

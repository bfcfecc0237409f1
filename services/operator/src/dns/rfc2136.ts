import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { withDeadline } from "../remote/deadline.ts";
import { RemoteFailure } from "../remote/remote-failure.ts";
import type { DnsProvider, RecordSet } from "./provider.ts";
import { type Signed, sign, type TsigKey, verify } from "./tsig.ts";
import { CLASS, COUNT_AT, encodeName, encodeRecord, HEADER_BYTES, sized, TYPE, uint } from "./wire.ts";

const OPCODE_UPDATE = 5 << 11;
const RCODE_MASK = 0x0f;

/** By response code, or by TSIG error. */
const REFUSALS: Readonly<Record<number, string>> = {
  2: "SERVFAIL; see the server's log",
  4: "NOTIMP; use a server that takes dynamic updates",
  5: "REFUSED; let the key update this name",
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

/** Dynamic updates, signed with TSIG, over TCP. */
export class Rfc2136 implements DnsProvider {
  readonly #options: Rfc2136Options;

  constructor(options: Rfc2136Options) {
    this.#options = options;
  }

  add(set: RecordSet, value: string, ttlSeconds: number): Promise<void> {
    return this.#update(set, encodeRecord({ ...recordOf(set, value), class: CLASS.IN, ttl: ttlSeconds }));
  }

  remove(set: RecordSet, value: string): Promise<void> {
    return this.#update(set, encodeRecord({ ...recordOf(set, value), class: CLASS.NONE, ttl: 0 }));
  }

  async #update({ zone, name }: RecordSet, change: Buffer): Promise<void> {
    const { server, key, signal } = this.#options;
    const request = sign(updateOf(zone, change), key, Date.now());
    const reply = await withDeadline(server, signal, (deadline) =>
      exchange(server, request.message, deadline),
    );
    const refusal = refusalIn(reply, request, key);
    if (refusal) throw new RemoteFailure(`${server} did not update ${name} in zone ${zone}: ${refusal}`);
  }
}

const recordOf = ({ name, type }: RecordSet, value: string) => ({
  name,
  type: TYPE[type],
  data: sized(1, Buffer.from(value)),
});

function updateOf(zone: string, change: Buffer): Buffer {
  const header = Buffer.concat([randomBytes(2), uint(2, OPCODE_UPDATE)], HEADER_BYTES);
  header.writeUInt16BE(1, COUNT_AT.zone);
  header.writeUInt16BE(1, COUNT_AT.update);
  return Buffer.concat([header, encodeName(zone), uint(2, TYPE.SOA), uint(2, CLASS.IN), change]);
}

function refusalIn(reply: Buffer, request: Signed, key: TsigKey): string | undefined {
  try {
    const { isAuthentic, error } = verify(reply, request, key);
    const code = error || reply.readUInt16BE(2) & RCODE_MASK;
    if (code !== 0) return REFUSALS[code] ?? `response code ${code}`;
    return isAuthentic ? undefined : "its answer is not signed with the key";
  } catch {
    return "its answer is not DNS; check the port";
  }
}

/** The two-byte length bounds what is read. */
async function exchange(server: string, message: Buffer, signal: AbortSignal): Promise<Buffer> {
  const { hostname, port } = new URL(`dns://${server}`);
  const socket = connect({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 53), signal });
  socket.write(sized(2, message));
  let received = Buffer.alloc(0);
  for await (const chunk of socket) {
    received = Buffer.concat([received, chunk]);
    if (received.length >= 2 && received.length >= 2 + received.readUInt16BE()) return received.subarray(2);
  }
  throw new RemoteFailure(`${server} closed the connection without an answer`);
}

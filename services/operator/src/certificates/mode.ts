import type { Issued } from "@chancery/certs";
import type { ObjectRef, TLSCertificate } from "@chancery/model";
import type { ObjectName, Objects } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import type { Report } from "../status/reports.ts";
import type { Held } from "./held.ts";
import type { State } from "./state.ts";

/** One way to get certificates. The job owns the Secret, the status, the Events and the metrics. */
export interface Mode {
  /** What, beside names and key type, calls for a new certificate when it changes. */
  termsOf(certificate: TLSCertificate): object;
  /**
   * Does what can be done now, and waits for nothing. It is called at any time, though never twice at once for
   * one certificate. After a throw it is called again within 30 s, and a `Conflict` is then no failure.
   */
  advance(turn: Turn): Promise<Outcome>;
  /** The TLSCertificate went, or took another mode. What changed while no operator ran is not told. */
  release?(name: ObjectName): Promise<void>;
}

export interface Turn {
  readonly certificate: TLSCertificate;
  /** Its DNS names, IP addresses and URIs. There is at least one. */
  readonly names: readonly string[];
  /** A hash of names, key type and `termsOf`. Work that was begun for other terms must not be installed. */
  readonly terms: string;
  /** What the Secret held when the turn began, if that passes the gate. */
  readonly held: Held | undefined;
  /** Why a new certificate is needed whatever the time. It stands until `install`. */
  readonly reissueBecause: "Missing" | "Changed" | "Requested" | undefined;
  /** Differs for each `chancery certs renew`, until `install`. */
  readonly request: string | undefined;
  /** A change to a Secret or TLSCertificate that `get` was asked for brings another turn. */
  readonly objects: Objects;
  readonly state: State;
  readonly log: Logger;
  /** Aborted when this operator stops, or stops leading. */
  readonly signal: AbortSignal;
  /** The namespace's valid TLSCertificates, this one among them. */
  neighbours(): TLSCertificate[];
  /** What the builders say of an object. A change brings another turn. */
  reportOn(ref: ObjectRef): Report | undefined;
  /** Checks a chain and its key with the gate, and puts both in the Secret in one write. */
  install(issued: Issued, ca?: string): Promise<Held>;
  /** Replaces the Secret's `ca.crt` alone, if it differs. */
  trust(ca: string): Promise<void>;
}

/** Times are in milliseconds since 1970. */
export interface Outcome {
  /** When the certificate that the Secret now holds is to be renewed. A turn comes then. */
  readonly renewAt?: number | undefined;
  /** Another time for a turn. One comes every ten minutes in any case. */
  readonly callAt?: number | undefined;
  /** What an issuance that is under way waits for. */
  readonly progress?: string | undefined;
  /** Give it in every turn for as long as it stands. */
  readonly failure?: Failure | undefined;
  readonly trustBundle?: string | undefined;
}

/** It becomes a condition and an Event. */
export interface Failure {
  /** In CamelCase. */
  readonly reason: string;
  readonly message: string;
}

/** A failure that only a change to what the turn read can cure, so that trying again is of no use. */
export class Blocked extends Error implements Failure {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

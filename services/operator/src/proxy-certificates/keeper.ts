import { parseKey } from "@chancery/model";
import { Conflict } from "@chancery/source";
import { describeError, type Logger } from "@chancery/telemetry";
import { Blocked } from "../certificates/mode.ts";
import type { JobContext } from "../job.ts";
import { GATEWAY } from "../object-types.ts";
import { type Credential, renewalTimeOf, whyOutdated } from "./credential.ts";
import { FleetSecret, type Stored } from "./fleet-secret.ts";
import { type HubDesk, NO_SIGNER } from "./hub-desk.ts";
import type { Memberships } from "./memberships.ts";

const LOOK_EVERY_MS = 10 * 60_000;
const RETRY_MS = { least: 1_000, most: 60_000 };

export interface KeeperParts extends JobContext {
  readonly desk: HubDesk;
  readonly memberships: Memberships;
}

/** Keeps one fleet's certificate. */
export class Keeper {
  readonly secret: FleetSecret;
  /** When it wants its next turn. */
  lookAt = 0;
  /** A builder has said that the fleet's last Gateway left it. */
  isDeserted = false;
  expiry: { readonly notAfter: number; readonly renewAt: number } | undefined;
  failure: { readonly message: string; readonly count: number } | undefined;
  readonly #fleet: string;
  readonly #parts: KeeperParts;
  readonly #log: Logger;
  #gateway: string | undefined;
  #obtainedAt = 0;
  #told: string | undefined;

  constructor(fleet: string, parts: KeeperParts) {
    this.secret = new FleetSecret(parts.writer, parts.cluster, fleet);
    this.#fleet = fleet;
    this.#parts = parts;
    this.#log = parts.telemetry.log.child({
      fleet,
      secret: `${this.secret.name.namespace}/${this.secret.name.name}`,
    });
  }

  async turn(): Promise<"kept" | "gone" | "again"> {
    this.lookAt = Date.now() + LOOK_EVERY_MS;
    try {
      const outcome = await this.#keep();
      if (this.failure) this.#log.info("can keep the proxies' certificate again");
      [this.failure, this.#told] = [undefined, undefined];
      return outcome;
    } catch (error) {
      if (error instanceof Conflict) return "again";
      if (error instanceof Blocked && error.reason === "SecretNotOurs" && !this.#gateway) return "gone";
      if (error instanceof Blocked && error.reason === "Busy") this.lookAt = 0;
      else await this.#fail(error instanceof Blocked ? error.reason : "Error", describeError(error));
      return "kept";
    }
  }

  async #keep(): Promise<"kept" | "gone"> {
    const { desk, memberships } = this.#parts;
    this.#gateway = memberships.gatewayOf(this.#fleet);
    const stored = await this.secret.read();
    const member = memberships.gatewayOf(this.#fleet, stored?.gateway);
    const held = stored?.credential;
    this.#gateway = member ?? stored?.gateway;
    this.#hold(held);
    if (!member && (!stored || (await this.#hasGone()))) {
      if (stored)
        await this.secret.remove(stored).then(() => this.#log.info("removed the proxies' certificate"));
      return "gone";
    }
    if (held) await this.secret.mount(held.files);

    const isDue = !this.expiry || Date.now() >= this.expiry.renewAt;
    if (desk.answers) await this.#update(stored, isDue);
    else if (isDue && desk.wasAsked) throw NO_SIGNER;
    this.lookAt = Math.min(this.lookAt, this.expiry?.renewAt ?? 0);
    return "kept";
  }

  async #update(stored: Stored | undefined, isDue: boolean): Promise<void> {
    const { desk } = this.#parts;
    const [terms, held, gateway] = [desk.terms(), stored?.credential, this.#gateway ?? ""];
    let secret = stored?.secret;
    // First and by itself, so that a new CA is trusted even while no certificate can be had.
    if (held && (held.files["ca.crt"] !== terms.trust || (stored?.gateway ?? "") !== gateway))
      secret = await this.secret.write(secret, { ...held.files, "ca.crt": terms.trust }, gateway);
    const because = held ? (whyOutdated(held, terms) ?? (isDue && "due")) : "missing";
    if (!because) return;
    const credential = await desk.obtain(this.#fleet);
    await this.secret.write(secret, credential.files, gateway);
    this.#obtainedAt = Date.now();
    this.#hold(credential);
    const { proxy, leaf } = credential;
    this.#log.info(
      { proxy, serial: leaf.serialNumber.toLowerCase(), because },
      "issued the proxies' certificate",
    );
  }

  #hold(credential: Credential | undefined): void {
    if (!credential) {
      this.expiry = undefined;
      return;
    }
    // With this clock far ahead of the hub's, every new certificate would look due.
    const rest = Math.min(Math.max(credential.freshMs, RETRY_MS.least), RETRY_MS.most);
    const renewAt = Math.max(renewalTimeOf(credential), this.#obtainedAt + rest);
    this.expiry = { notAfter: credential.notAfter, renewAt };
  }

  /** That no report names the fleet proves nothing, since NATS may have been wiped. */
  async #hasGone(): Promise<boolean> {
    const { desk, feed, memberships, writer } = this.#parts;
    if (!desk.answers || !feed.isCaughtUp) return false;
    if (this.isDeserted || memberships.isReported(this.#gateway ?? "")) return true;
    const ref = parseKey(this.#gateway ?? "");
    return ref !== undefined && (await writer.objects.get(GATEWAY, ref)) === undefined;
  }

  async #fail(reason: string, message: string): Promise<void> {
    const { writer } = this.#parts;
    const count = this.failure?.count ?? 0;
    if (message !== this.failure?.message)
      this.#log.warn({ reason, problem: message }, "cannot keep the proxies' certificate");
    this.failure = { message, count: count + 1 };
    this.lookAt = Date.now() + Math.min(RETRY_MS.least * 2 ** count, RETRY_MS.most);

    // An Event on a Gateway that has not been listed yet would be dropped, so a later turn tells it.
    const ref = parseKey(this.#gateway ?? "");
    if (!ref || message === this.#told || !writer.statuses.get(ref)) return;
    const text = `fleet ${this.#fleet}: ${message}`;
    await writer.events.warn({ ref, reason: `ProxyCertificate${reason}`, message: text, isNew: true });
    this.#told = message;
  }
}

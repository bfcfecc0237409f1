import { isDeepStrictEqual } from "node:util";
import { generateKey, renewalIdOf } from "@chancery/certs";
import { type AcmeIssuer, hashOfValue } from "@chancery/model";
import type { Held } from "../certificates/held.ts";
import { Blocked, type Outcome, type Turn } from "../certificates/mode.ts";
import { quote, RemoteFailure } from "../remote/remote-failure.ts";
import { timeOf } from "../status/conditions.ts";
import { earliest, withdrawLeftovers } from "./leftovers.ts";
import { Ordering, type Step } from "./ordering.ts";
import { Ca } from "./protocol/ca.ts";
import { AcmeProblem } from "./protocol/problem.ts";
import { renewalTimeOf, seekAdvice } from "./renewal.ts";
import {
  afterSetback,
  type Circumstances,
  endsOrder,
  holdOn,
  isRepeat,
  OrderFailure,
  type Pause,
  pauseOn,
} from "./setbacks.ts";
import { openProvider } from "./solvers/dns-01.ts";
import type { Ledger } from "./stored/ledger.ts";
import type { AcmeRecord } from "./stored/record.ts";
import { StoredAccount } from "./stored/stored-account.ts";
import type { Surroundings } from "./surroundings.ts";

/** One turn of one certificate: decides whether it needs an order, and stores what comes of that. */
export class AcmeTurn {
  readonly #turn: Turn;
  readonly #issuer: AcmeIssuer;
  readonly #ledger: Ledger;
  readonly #surroundings: Surroundings;
  readonly #ca: Ca;
  readonly #account: StoredAccount;

  constructor(turn: Turn, issuer: AcmeIssuer, ledger: Ledger, surroundings: Surroundings) {
    this.#turn = turn;
    this.#issuer = issuer;
    this.#ledger = ledger;
    this.#surroundings = surroundings;
    this.#ca = new Ca(issuer, turn.signal, surroundings.now);
    this.#account = new StoredAccount(surroundings, issuer);
  }

  async take(): Promise<Outcome> {
    await this.#reviewOrder();
    await withdrawLeftovers(this.#ledger, this.#surroundings);
    const outcome = await this.#renewIfDue();
    const retryAt = await withdrawLeftovers(this.#ledger, this.#surroundings);
    return { ...outcome, callAt: earliest(outcome.callAt, retryAt) };
  }

  /** Catches up with what happened since the order was stored. */
  async #reviewOrder(): Promise<void> {
    const { order } = this.#ledger.record;
    if (!order) return;
    const { held, terms } = this.#turn;
    if (order.terms !== terms) return this.#closeOrder();
    if (held && this.#ledger.isFulfilledBy(held.chain)) return this.#noteIssued();

    // The order can stay when only the way of proving it has changed.
    const { proofs, presentedAt: _, isAnswered, ...unproved } = order;
    const solvedBy = proofs?.type === "dns-01" ? proofs.dns01 : undefined;
    if (proofs && !isAnswered && !isDeepStrictEqual(solvedBy, this.#issuer.dns01)) {
      await this.#ledger.save(this.#ledger.succeededBy(unproved, this.#surroundings.now()));
    }
  }

  async #renewIfDue(): Promise<Outcome> {
    const { held, reissueBecause } = this.#turn;
    const schedule = held && !reissueBecause ? await this.#schedule(held) : undefined;
    if (schedule && schedule.renewAt > this.#surroundings.now() && !this.#ledger.record.order)
      return schedule;

    const renewAt = schedule?.renewAt;
    const pause = pauseOn(this.#ledger.record, this.#circumstances);
    if (pause) return { renewAt, ...outcomeOf(pause) };
    const step = await this.#order().catch((error: unknown) => this.#backOff(error));
    if ("waiting" in step) return { renewAt, ...step.waiting };
    const installed = await this.#turn.install(step.issued);
    await this.#noteIssued();
    return this.#schedule(installed);
  }

  async #schedule(held: Held): Promise<Outcome & { renewAt: number }> {
    const { record } = this.#ledger;
    const now = this.#surroundings.now();
    let advice = record.advice?.serial === held.serial ? record.advice : undefined;
    const notBefore = () => Math.max(advice?.askAt ?? 0, holdOn(record, this.#circumstances)?.until ?? 0);
    if (notBefore() <= now && Date.parse(held.notAfter) > now) {
      advice = await seekAdvice(this.#ca, held, advice, this.#surroundings);
      await this.#ledger.save({ advice });
    }
    return { renewAt: renewalTimeOf(held, advice), callAt: notBefore() };
  }

  async #order(): Promise<Step> {
    const { certificate, names, terms, held, reissueBecause } = this.#turn;
    const ledger = this.#ledger;
    const account = await this.#account.open(this.#ca);
    let { order } = ledger.record;
    let key = ledger.pendingKey;
    if (!order || !key || order.account !== account.url) {
      await this.#checkOrderable();
      const startedAt = this.#surroundings.now();
      order = {
        terms,
        account: account.url,
        startedAt,
        isRepeat: isRepeat(ledger.record, this.#circumstances),
      };
      key = await generateKey(certificate.spec.keyType);
      await ledger.save(ledger.succeededBy(order, startedAt), key);
    }
    // Under other terms it may be another CA's.
    const replaces = held && reissueBecause !== "Changed" ? renewalIdOf(held.chain) : undefined;
    const errand = { issuer: this.#issuer, names, account, key, replaces };
    return new Ordering(order, errand, ledger, this.#surroundings).advance();
  }

  /** Finds what it can before an order is spent. */
  async #checkOrderable(): Promise<void> {
    const { dns01, profile } = this.#issuer;
    if (dns01) await openProvider(dns01, this.#surroundings);
    const offered = Object.keys((await this.#ca.directory()).meta?.profiles ?? {});
    if (profile === undefined || offered.includes(profile)) return;
    const cure = offered.length > 0 ? `choose from ${quote(offered.sort().join(", "))}` : "remove it";
    throw new Blocked("UnknownProfile", `spec.acme.profile: the CA has no profile ${profile}; ${cure}`);
  }

  async #backOff(error: unknown): Promise<Step> {
    if (!(error instanceof RemoteFailure || error instanceof OrderFailure)) throw error;
    if (error instanceof AcmeProblem && error.type === "accountDoesNotExist") await this.#account.forgetUrl();
    const circumstances = this.#circumstances;
    const setback = afterSetback(error, this.#ledger.record, circumstances);
    const ending = endsOrder(error) && this.#ledger.succeededBy(undefined, circumstances.now);
    await this.#ledger.save({ ...setback, ...ending });
    const waiting = outcomeOf(pauseOn(this.#ledger.record, circumstances) ?? setback.backoff);
    this.#surroundings.log.warn({ ...waiting.failure }, "cannot get a certificate from the CA");
    return { waiting };
  }

  #noteIssued(): Promise<void> {
    const { order, issued } = this.#ledger.record;
    const { attempt, now } = this.#circumstances;
    const repeats = order?.isRepeat ? (issued?.repeats ?? 0) + 1 : 0;
    return this.#closeOrder({ issued: { attempt, at: now, repeats } });
  }

  #closeOrder(change?: Partial<AcmeRecord>): Promise<void> {
    return this.#ledger.save({
      ...change,
      ...this.#ledger.succeededBy(undefined, this.#surroundings.now()),
      backoff: undefined,
    });
  }

  get #circumstances(): Circumstances {
    const { terms, held, reissueBecause, request, state } = this.#turn;
    return {
      host: new URL(this.#issuer.server).host,
      attempt: hashOfValue([terms, this.#issuer, request ?? state.request]),
      isLacking: reissueBecause === "Missing" || reissueBecause === "Changed",
      expiresAt: held && Date.parse(held.notAfter),
      now: this.#surroundings.now(),
    };
  }
}

function outcomeOf({ until, failure: { reason, message } }: Pause): Outcome {
  return { callAt: until, failure: { reason, message: `${message}. The next try is at ${timeOf(until)}` } };
}

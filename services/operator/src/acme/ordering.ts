import { checkKeyPair, createRequest, type Issued } from "@chancery/certs";
import type { AcmeIssuer, Confidential } from "@chancery/model";
import type { Outcome } from "../certificates/mode.ts";
import { quote } from "../remote/remote-failure.ts";
import type { Account, PlacedOrder, Terms } from "./protocol/account.ts";
import { AcmeProblem, describeProblem } from "./protocol/problem.ts";
import { OrderFailure, PATIENCE_MS } from "./setbacks.ts";
import { planProofs, solverOf } from "./solvers/index.ts";
import type { Delay } from "./solvers/solver.ts";
import type { Ledger } from "./stored/ledger.ts";
import type { OpenOrder } from "./stored/record.ts";
import type { Surroundings } from "./surroundings.ts";

/** How often an order that waits for its proofs is read again, and the proofs put back. */
const REFRESH_MS = 2 * 60_000;
const POLL_MS = { least: 250, most: 30_000 };
/** Some CAs answer 500 to a `replaces` that they do not know. */
const MAX_ERRORS_WITH_REPLACES = 2;

export interface Errand {
  readonly issuer: AcmeIssuer;
  readonly names: readonly string[];
  readonly account: Account;
  readonly key: Confidential;
  /** The renewal id of the certificate that this one is to succeed. */
  readonly replaces: string | undefined;
}

export type Step = { readonly issued: Issued } | { readonly waiting: Outcome };

/** Takes a stored order as far as it can go without waiting. The CA's word decides each step, so any may be repeated. */
export class Ordering {
  readonly #errand: Errand;
  readonly #ledger: Ledger;
  readonly #surroundings: Surroundings;
  #order: OpenOrder;

  constructor(order: OpenOrder, errand: Errand, ledger: Ledger, surroundings: Surroundings) {
    this.#order = order;
    this.#errand = errand;
    this.#ledger = ledger;
    this.#surroundings = surroundings;
  }

  async advance(): Promise<Step> {
    const { url, proofs, isAnswered, pollAt = 0 } = this.#order;
    if (pollAt > this.#surroundings.now()) return this.#waitForCa();
    if (proofs && !isAnswered && this.#isFreshlyPresented) {
      const delay = await solverOf(proofs, this.#surroundings).delay();
      if (delay) return this.#wait(delay);
    }
    return this.#follow(url ? await this.#errand.account.order(url) : await this.#place());
  }

  async #follow(placed: PlacedOrder): Promise<Step> {
    const { account, key, names } = this.#errand;
    const order =
      placed.status === "ready" ? await account.finalize(placed, await createRequest(key, names)) : placed;
    if (order.status === "valid" && order.certificate)
      return { issued: await this.#collect(order.certificate) };
    if (order.status === "pending" && !this.#order.isAnswered) return this.#prove(order);
    if (order.status === "pending" || order.status === "processing") return this.#poll(order.retryAt);
    throw await this.#whyFailed(order);
  }

  async #place(): Promise<PlacedOrder> {
    const { account, names, issuer } = this.#errand;
    const terms = { names, profile: issuer.profile };
    // The last request may have arrived, though its answer did not.
    const placed = (this.#order.isSent && (await account.findOrder(terms))) || (await this.#send(terms));
    // A wait before the CA took the order, such as for a rate limit, is no sign that the order is stalled.
    await this.#save({ url: placed.url, startedAt: this.#surroundings.now() });
    return placed;
  }

  /** `replaces` exempts a renewal from rate limits, so an outage is no reason to leave it out. */
  async #send(terms: Terms): Promise<PlacedOrder> {
    const { account, replaces } = this.#errand;
    const { serverErrors = 0 } = this.#order;
    const predecessor = serverErrors < MAX_ERRORS_WITH_REPLACES ? replaces : undefined;
    await this.#save({ isSent: true });
    try {
      return await account.placeOrder(terms, predecessor);
    } catch (error) {
      if (!predecessor || !(error instanceof AcmeProblem) || error.retryAt) throw error;
      // Such as alreadyReplaced. The certificate is needed all the same.
      if (error.isFinal) return account.placeOrder(terms, undefined);
      if (error.type === "serverInternal") await this.#save({ serverErrors: serverErrors + 1 });
      throw error;
    }
  }

  async #prove(order: PlacedOrder): Promise<Step> {
    const { account, names, issuer } = this.#errand;
    const pending = (await account.authorizationsOf(order)).filter(({ status }) => status === "pending");
    const wanted = { names, dns01: issuer.dns01, key: account.key };
    const proofs = this.#order.proofs ?? (await planProofs(pending, wanted, this.#surroundings));
    const solver = solverOf(proofs, this.#surroundings);
    if (!this.#order.proofs) await this.#save({ proofs });
    if (!this.#isFreshlyPresented) {
      await solver.present();
      await this.#save({ presentedAt: this.#surroundings.now() });
    }
    const delay = await solver.delay();
    if (delay) return this.#wait(delay);

    let retryAt: number | undefined;
    for (const { type, status, url } of pending.flatMap(({ challenges }) => challenges)) {
      if (type === proofs.type && status === "pending") retryAt = await account.accept(url);
    }
    return this.#poll(retryAt, { isAnswered: true });
  }

  async #collect(url: string): Promise<Issued> {
    const { account, key, names } = this.#errand;
    const checked = checkKeyPair({
      certificate: Buffer.from(await account.download(url)),
      key: key.reveal(),
    });
    const unusable = (why: string) => new OrderFailure("UnusableCertificate", `the CA's certificate ${why}`);
    if (!checked.ok) throw unusable(`was refused: ${checked.message}`);
    const { chain, notAfter, names: granted } = checked.certificate;
    const missing = names.find((name) => !granted.includes(name));
    if (missing) throw unusable(`lacks the name ${missing}`);
    if (Date.parse(notAfter) <= this.#surroundings.now()) throw unusable(`expired at ${notAfter}`);
    return { certificate: chain, key };
  }

  async #whyFailed(order: PlacedOrder): Promise<OrderFailure> {
    for (const { identifier, challenges } of await this.#errand.account.authorizationsOf(order)) {
      const error = challenges.find((challenge) => challenge.error)?.error;
      if (!error) continue;
      const message = `the CA could not validate ${quote(identifier.value)}: ${describeProblem(error)}`;
      return new OrderFailure("AuthorizationFailed", message);
    }
    const why = order.error ? describeProblem(order.error) : "it may have expired";
    return new OrderFailure("OrderFailed", `the CA calls the order ${order.status}: ${why}`);
  }

  async #poll(retryAt: number | undefined, change?: Partial<OpenOrder>): Promise<Step> {
    await this.#save({ ...change, pollAt: Math.max(retryAt ?? 0, this.#nextLook) });
    return this.#waitForCa();
  }

  #waitForCa(): Step {
    return this.#wait({ message: "Waiting for the CA to validate and sign" }, this.#order.pollAt);
  }

  #wait({ message, reason }: Delay, callAt = this.#nextLook): Step {
    const isOverdue = this.#surroundings.now() > this.#order.startedAt + PATIENCE_MS;
    const blame = reason ?? (isOverdue ? "Stalled" : undefined);
    return {
      waiting: { callAt, ...(blame ? { failure: { reason: blame, message } } : { progress: message }) },
    };
  }

  /** Ever less often, as the order ages. */
  get #nextLook(): number {
    const now = this.#surroundings.now();
    const age = now - this.#order.startedAt;
    return now + Math.round(Math.min(Math.max(age / 4, POLL_MS.least), POLL_MS.most));
  }

  get #isFreshlyPresented(): boolean {
    const { presentedAt } = this.#order;
    return presentedAt !== undefined && this.#surroundings.now() < presentedAt + REFRESH_MS;
  }

  async #save(change: Partial<OpenOrder>): Promise<void> {
    const order = { ...this.#order, ...change };
    await this.#ledger.save({ order });
    this.#order = order;
  }
}

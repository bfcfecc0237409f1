import type { AccountKey, ExternalAccount } from "./account-key.ts";
import { type Answer, type Ca, locationOf, read } from "./ca.ts";
import * as messages from "./messages.ts";

const MAX_LIST_PAGES = 100;
/** How many of an account's latest orders are searched for one whose URL was lost. */
const MAX_ORDERS_SEARCHED = 50;

export interface Terms {
  readonly names: readonly string[];
  readonly profile: string | undefined;
}

export interface PlacedOrder extends messages.Order {
  readonly url: string;
  /** When the CA would like to be asked again. */
  readonly retryAt: number | undefined;
}

/** Gives the account's URL. A key that has an account already gets that one. */
export async function register(
  ca: Ca,
  key: AccountKey,
  { email, external }: { email: string | undefined; external: ExternalAccount | undefined },
): Promise<string> {
  const { newAccount } = await ca.directory();
  const answer = await ca.post({ key, account: undefined }, newAccount, {
    termsOfServiceAgreed: true,
    contact: email && [`mailto:${email}`],
    externalAccountBinding: external && (await key.bindTo(external, newAccount)),
  });
  return locationOf(answer);
}

/** What an account can ask of its CA. */
export class Account {
  readonly #ca: Ca;
  readonly key: AccountKey;
  readonly url: string;

  constructor(ca: Ca, key: AccountKey, url: string) {
    this.#ca = ca;
    this.key = key;
    this.url = url;
  }

  async placeOrder({ names, profile }: Terms, replaces: string | undefined): Promise<PlacedOrder> {
    const { newOrder, renewalInfo } = await this.#ca.directory();
    const identifiers = names.map((value) => ({ type: "dns", value }));
    const answer = await this.#post(newOrder, { identifiers, profile, replaces: renewalInfo && replaces });
    return orderIn(answer, locationOf(answer));
  }

  /** An unfinished order on these terms, if the CA lists an account's orders. */
  async findOrder({ names, profile }: Terms): Promise<PlacedOrder | undefined> {
    for (const url of (await this.#latestOrders()).reverse()) {
      const order = await this.order(url);
      const ordered = order.identifiers.map(({ value }) => value);
      const isSame = ordered.length === names.length && names.every((name) => ordered.includes(name));
      const isOpen = order.status === "pending" || order.status === "ready";
      if (isOpen && isSame && (!profile || order.profile === profile)) return order;
    }
    return undefined;
  }

  async order(url: string): Promise<PlacedOrder> {
    return orderIn(await this.#post(url), url);
  }

  async authorizationsOf(order: messages.Order): Promise<messages.Authorization[]> {
    const authorizations = [];
    for (const url of order.authorizations) {
      authorizations.push(read(messages.authorization, await this.#post(url)));
    }
    return authorizations;
  }

  /** Tells the CA to validate a challenge. Gives when it would like to be asked for the outcome. */
  async accept(challengeUrl: string): Promise<number | undefined> {
    return (await this.#post(challengeUrl, {})).retryAt;
  }

  async finalize({ url, finalize }: PlacedOrder, request: Uint8Array): Promise<PlacedOrder> {
    return orderIn(await this.#post(finalize, { csr: Buffer.from(request).toString("base64url") }), url);
  }

  async download(certificateUrl: string): Promise<string> {
    return (await this.#post(certificateUrl)).body;
  }

  async #latestOrders(): Promise<string[]> {
    let latest: string[] = [];
    let next = read(messages.account, await this.#post(this.url)).orders;
    for (let page = 0; next && page < MAX_LIST_PAGES; page++) {
      const answer = await this.#post(next);
      latest = latest.concat(read(messages.orderList, answer).orders ?? []).slice(-MAX_ORDERS_SEARCHED);
      const link = /<([^<>]*)>\s*;\s*rel="?next/.exec(`${answer.headers.link}`)?.[1];
      next = messages.httpsUrl.safeParse(link).data;
    }
    return latest;
  }

  #post(url: string, payload?: object): Promise<Answer> {
    return this.#ca.post({ key: this.key, account: this.url }, url, payload);
  }
}

const orderIn = (answer: Answer, url: string): PlacedOrder => ({
  ...read(messages.order, answer),
  url,
  retryAt: answer.retryAt,
});

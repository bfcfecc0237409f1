import type { AddressRecord, Confidential } from "@chancery/model";
import { z } from "zod";
import { bodyAs, callHttp, retryAtOf } from "../remote/http.ts";
import { quote, RemoteFailure } from "../remote/remote-failure.ts";
import { ADDRESS_TYPES, canonical, lackedBy } from "./addresses.ts";
import { type AddressBook, type DnsProvider, ForeignZone, type Place, type RecordSet } from "./provider.ts";

export const CLOUDFLARE_API = "https://api.cloudflare.com/client/v4";

const PAGE_SIZE = 50;
const MAX_PAGES = 20;
/** How long Cloudflare blocks a user who goes over its limit. */
const BLOCK_MS = 5 * 60_000;

const envelope = z.object({
  success: z.boolean(),
  errors: z.array(z.object({ code: z.number(), message: z.string() })).default([]),
  result: z.unknown().optional(),
  result_info: z.object({ total_pages: z.number().optional() }).nullish(),
});

const id = z.string().regex(/^\w+$/);
const zones = z.array(z.object({ id, name: z.string() }));
const records = z.array(
  z.object({
    id,
    name: z.string(),
    type: z.string(),
    content: z.string(),
    ttl: z.int().default(1),
    proxied: z.boolean().optional(),
    comment: z.string().nullish(),
    tags: z.array(z.string()).nullish(),
  }),
);

type Stored = AddressRecord & { readonly id: string };

export interface CloudflareOptions {
  /** The API's base URL. */
  readonly api: string;
  readonly token: Confidential;
  readonly signal: AbortSignal;
  readonly now: () => number;
}

class Refusal extends RemoteFailure {}

export class Cloudflare implements DnsProvider, AddressBook {
  readonly #options: CloudflareOptions;
  readonly #zoneIds = new Map<string, Promise<string | undefined>>();

  constructor(options: CloudflareOptions) {
    this.#options = options;
  }

  add(set: RecordSet, value: string, ttl: number): Promise<void> {
    const { name, type } = set;
    return this.#change(
      async () => this.#call("POST", await this.#pathOf(set), { name, type, ttl, content: `"${value}"` }),
      async () => (await this.#holding(set, value)).length > 0,
    );
  }

  async remove(set: RecordSet, value: string): Promise<void> {
    for (const recordId of await this.#holding(set, value)) {
      await this.#change(
        async () => this.#call("DELETE", `${await this.#pathOf(set)}/${recordId}`),
        async () => !(await this.#holding(set, value)).includes(recordId),
      );
    }
  }

  async read(place: Place): Promise<AddressRecord[]> {
    return (await this.#addressesAt(place)).map(({ id: _, ...record }) => record);
  }

  /** The API has no conditional write, so this reads just before it writes. */
  async replace(
    place: Place,
    before: readonly AddressRecord[],
    after: readonly AddressRecord[],
  ): Promise<void> {
    const stored = await this.#addressesAt(place);
    if (differ(stored, before)) throw new RemoteFailure(`the records of ${place.name} changed meanwhile`);
    await this.#change(
      async () => this.#call("POST", `${await this.#pathOf(place)}/batch`, batchOf(place, stored, after)),
      async () => !differ(await this.#addressesAt(place), after),
    );
  }

  async #addressesAt(place: Place): Promise<Stored[]> {
    const found = await this.#list(records, await this.#pathOf(place), { "name.exact": place.name });
    return found.flatMap(({ id, name, content, ttl, proxied = false, comment, tags, ...rest }) => {
      const type = ADDRESS_TYPES.find((one) => one === rest.type);
      if (!type || name !== place.name) return [];
      const notes = { ...(comment && { comment }), ...(tags?.length && { tags }) };
      return [{ id, type, value: canonical(content), ttl, proxied, ...notes }];
    });
  }

  /** The codes for "already there" and "already gone" are not documented, so a refusal is checked by reading. */
  async #change(write: () => Promise<unknown>, isDone: () => Promise<boolean>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (!(error instanceof Refusal && (await isDone()))) throw error;
    }
  }

  /** The ids of the records with this value. */
  async #holding(set: RecordSet, value: string): Promise<string[]> {
    const { name, type } = set;
    const found = await this.#list(records, await this.#pathOf(set), { "name.exact": name, type });
    return found
      .filter((record) => record.name === name && [value, `"${value}"`].includes(record.content))
      .map((record) => record.id);
  }

  async #pathOf({ zone }: Place): Promise<string> {
    const asked =
      this.#zoneIds.get(zone) ??
      this.#list(zones, "/zones", { name: zone }).then((all) => all.find(({ name }) => name === zone)?.id);
    this.#zoneIds.set(zone, asked);
    const zoneId = await asked;
    if (!zoneId) throw new ForeignZone(`Cloudflare shows no zone ${zone}; give the token Zone Read on it`);
    return `/zones/${zoneId}/dns_records`;
  }

  async #list<T>(schema: z.ZodType<T[]>, path: string, filter: Record<string, string>): Promise<T[]> {
    const all: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const query = new URLSearchParams({ ...filter, page: `${page}`, per_page: `${PAGE_SIZE}` });
      const { result, result_info } = await this.#call("GET", `${path}?${query}`);
      const items = schema.safeParse(result).data;
      if (!items) throw new RemoteFailure("Cloudflare sent a list that cannot be read");
      all.push(...items);
      if (items.length === 0 || page === result_info?.total_pages) return all;
    }
    throw new RemoteFailure(`Cloudflare lists more than ${MAX_PAGES} pages for one name; remove old records`);
  }

  async #call(method: string, path: string, body?: object): Promise<z.output<typeof envelope>> {
    const { api, token, signal, now } = this.#options;
    const reply = await callHttp({
      method,
      url: new URL(api.replace(/\/$/, "") + path),
      headers: { authorization: `Bearer ${Buffer.from(token.reveal())}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
      signal,
    });
    if (reply.status === 429) {
      throw new RemoteFailure(
        "Cloudflare's rate limit is reached",
        retryAtOf(reply, now()) ?? now() + BLOCK_MS,
      );
    }
    const answer = bodyAs(envelope, reply);
    if (answer?.success && reply.status < 300) return answer;

    const [error] = answer?.errors ?? [];
    const why = error ? `: ${quote(error.message)} (code ${error.code})` : "";
    const message = `Cloudflare answered HTTP ${reply.status}${why}`;
    if (reply.status === 401 || reply.status === 403) {
      throw new RemoteFailure(`${message}; use an API token with Zone Read and DNS Edit`);
    }
    const retryAt = retryAtOf(reply, now());
    throw retryAt ? new RemoteFailure(message, retryAt) : new Refusal(message);
  }
}

const differ = (a: readonly AddressRecord[], b: readonly AddressRecord[]): boolean =>
  lackedBy(a, b).length + lackedBy(b, a).length > 0;

/**
 * A batch's changes reach Cloudflare's edge one by one, deletions first. So a record is patched wherever its type
 * stays, which leaves no gap and keeps `proxied` and every other setting.
 */
function batchOf({ name }: Place, stored: readonly Stored[], after: readonly AddressRecord[]) {
  const leaving = lackedBy(after, stored);
  const [patches, posts]: [object[], object[]] = [[], []];
  for (const { value: content, ...record } of lackedBy(stored, after)) {
    const index = leaving.findIndex(({ type }) => type === record.type);
    const [reused] = index < 0 ? [] : leaving.splice(index, 1);
    if (reused) patches.push({ id: reused.id, name, type: reused.type, ttl: reused.ttl, content });
    else posts.push({ ...record, name, content });
  }
  return { deletes: leaving.map(({ id }) => ({ id })), patches, posts };
}

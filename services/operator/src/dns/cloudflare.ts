import type { Confidential } from "@chancery/model";
import { z } from "zod";
import { bodyAs, callHttp, retryAtOf } from "../remote/http.ts";
import { quote, RemoteFailure } from "../remote/remote-failure.ts";
import type { DnsProvider, RecordSet } from "./provider.ts";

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
const records = z.array(z.object({ id, name: z.string(), type: z.string(), content: z.string() }));

export interface CloudflareOptions {
  /** The API's base URL. */
  readonly api: string;
  readonly token: Confidential;
  readonly signal: AbortSignal;
  readonly now: () => number;
}

class Refusal extends RemoteFailure {}

export class Cloudflare implements DnsProvider {
  readonly #options: CloudflareOptions;
  readonly #zoneIds = new Map<string, string>();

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

  async #pathOf({ zone }: RecordSet): Promise<string> {
    const zoneId =
      this.#zoneIds.get(zone) ??
      (await this.#list(zones, "/zones", { name: zone })).find(({ name }) => name === zone)?.id;
    if (!zoneId) throw new RemoteFailure(`Cloudflare shows no zone ${zone}; give the token Zone Read on it`);
    this.#zoneIds.set(zone, zoneId);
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

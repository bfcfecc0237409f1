import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { listen } from "../network/ports.ts";

export interface CloudflareRecord {
  id: string;
  name: string;
  type: string;
  content: string;
  ttl: number;
  proxied?: boolean;
  comment?: string;
}

interface Batch {
  deletes?: { id: string }[];
  patches?: (Partial<CloudflareRecord> & { id: string })[];
  posts?: CloudflareRecord[];
}

interface Answer {
  status: number;
  body: object | string;
  headers?: Record<string, string>;
}

/** A stand-in for the zone and record calls of Cloudflare's API v4, which cannot run here. */
export interface Cloudflare {
  api: string;
  token: string;
  records: CloudflareRecord[];
  /** Each call's method and path. */
  calls: string[];
  /** When it reaches 0, every call gets 429. */
  callsLeft: number;
  /** Replaces the answer to the next call of that method, which still takes effect if `applied`. */
  fault: (Answer & { method: string; applied?: boolean }) | undefined;
  stop(): Promise<void>;
}

/** Small, so that a few records make several pages. */
const MAX_PAGE_SIZE = 5;

const newId = () => randomBytes(16).toString("hex");

const success = (result: unknown, more?: object): Answer => ({
  status: 200,
  body: { success: true, errors: [], messages: [], result, ...more },
});

export const cloudflareError = (status: number, code: number, message: string): Answer => ({
  status,
  body: { success: false, errors: [{ code, message }], messages: [], result: null },
});

/** `onChange` lets a test mirror the records in a real DNS server. */
export async function startCloudflare(
  zoneName: string,
  onChange?: (change: "add" | "remove", record: CloudflareRecord) => Promise<void>,
): Promise<Cloudflare> {
  const zone = { id: newId(), name: zoneName, status: "active" };

  async function route(
    method: string,
    { pathname, searchParams: query }: URL,
    body: string,
  ): Promise<Answer> {
    const { records } = state;
    const path = pathname.replace("/client/v4", "").replace(zone.id, "ZONE");
    const matches = (filter: string, value: string) => (query.get(filter) ?? value) === value;
    if (method === "GET" && path === "/zones") return pageOf(matches("name", zone.name) ? [zone] : [], query);
    if (method === "GET" && path === "/zones/ZONE/dns_records") {
      const found = records.filter(({ name, type }) => matches("name.exact", name) && matches("type", type));
      return pageOf(found, query);
    }
    if (method === "POST" && path === "/zones/ZONE/dns_records") {
      const record: CloudflareRecord = { ...JSON.parse(body), id: newId() };
      if (record.ttl !== 1 && !(record.ttl >= 60)) return cloudflareError(400, 9021, "Invalid TTL.");
      if (records.some(({ name, content }) => name === record.name && content === record.content)) {
        return cloudflareError(400, 81058, "An identical record already exists.");
      }
      records.push(record);
      await onChange?.("add", record);
      return success(record);
    }
    if (method === "POST" && path === "/zones/ZONE/dns_records/batch") return runBatch(JSON.parse(body));
    const record = records.find(({ id }) => path === `/zones/ZONE/dns_records/${id}`);
    if (method !== "DELETE" || !record) return cloudflareError(404, 81044, "Record does not exist.");
    records.splice(records.indexOf(record), 1);
    await onChange?.("remove", record);
    return success({ id: record.id });
  }

  /** All or nothing. */
  async function runBatch({ deletes = [], patches = [], posts = [] }: Batch): Promise<Answer> {
    const before = [...state.records];
    if (![...deletes, ...patches].every(({ id }) => before.some((record) => record.id === id))) {
      return cloudflareError(404, 81044, "Record does not exist.");
    }
    const after = before
      .filter((record) => !deletes.some(({ id }) => id === record.id))
      .map((record) => {
        const patch = patches.find(({ id }) => id === record.id);
        return patch ? { ...record, ...patch } : record;
      })
      .concat(posts.map((record) => ({ ...record, id: newId() })));
    const addresses = after.filter(({ type }) => ["A", "AAAA", "CNAME"].includes(type));
    if (
      addresses.some(
        (one) => one.type === "CNAME" && addresses.some((other) => other !== one && other.name === one.name),
      )
    ) {
      return cloudflareError(400, 81053, "An A, AAAA, or CNAME record with that host already exists.");
    }
    state.records.splice(0, before.length, ...after);
    for (const record of after.filter((one) => !before.includes(one))) await onChange?.("add", record);
    for (const record of before.filter((one) => !after.includes(one))) await onChange?.("remove", record);
    return success({});
  }

  async function answer(method: string, url: URL, authorization: string | undefined, body: string) {
    state.calls.push(`${method} ${url.pathname}`);
    if (authorization !== `Bearer ${state.token}`) return cloudflareError(403, 9109, "Invalid access token");
    if (state.callsLeft === 0) {
      return { ...cloudflareError(429, 971, "Please wait"), headers: { "retry-after": "300" } };
    }
    state.callsLeft--;
    const { fault } = state;
    if (fault?.method !== method) return route(method, url, body);
    state.fault = undefined;
    if (fault.applied) await route(method, url, body);
    return fault;
  }

  const server = createServer(async (request, response) => {
    const { method = "", url = "", headers } = request;
    const reply = await answer(method, new URL(url, state.api), headers.authorization, await text(request));
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  const state: Cloudflare = {
    api: `http://127.0.0.1:${await listen(server, "127.0.0.1")}/client/v4`,
    token: newId(),
    records: [],
    calls: [],
    callsLeft: 1_200,
    fault: undefined,
    async stop() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
  return state;
}

function pageOf(all: readonly object[], query: URLSearchParams): Answer {
  const page = Number(query.get("page") ?? 1);
  const size = Math.min(Number(query.get("per_page") ?? MAX_PAGE_SIZE), MAX_PAGE_SIZE);
  const items = all.slice((page - 1) * size, page * size);
  const totals = { total_count: all.length, total_pages: Math.ceil(all.length / size) };
  return success(items, { result_info: { page, per_page: size, count: items.length, ...totals } });
}

import { readFile } from "node:fs/promises";
import type {
  BodyOf,
  CommandName,
  Commands,
  Failure,
  List,
  OutcomeOf,
  ParamsOf,
  QueryOf,
  ResponseOf,
  Routes,
} from "@chancery/console";
import { readCaBundle } from "@chancery/lifecycle";
import { isUntrusted, requestJson } from "./request-json.ts";

const PATHS = {
  status: "/api/v1/status",
  checks: "/api/v1/checks",
  certificates: "/api/v1/certificates",
  explain: "/api/v1/explain",
  object: "/api/v1/object",
  trace: "/api/v1/traces/{traceId}",
  history: "/api/v1/fleets/{fleet}/history",
  historyDiff: "/api/v1/fleets/{fleet}/history/diff",
  holds: "/api/v1/fleets/{fleet}/holds",
} satisfies { [Name in keyof Routes]?: Routes[Name]["path"] };

const COMMAND_PATHS: { [Name in CommandName]: Commands[Name]["path"] } = {
  removeCluster: "/api/v1/clusters/remove",
  revoke: "/api/v1/revocations/add",
  liftRevocation: "/api/v1/revocations/lift",
  freeze: "/api/v1/orders/freeze",
  rollback: "/api/v1/orders/rollback",
  release: "/api/v1/orders/release",
  blockKey: "/api/v1/keys/block",
};

type Question = keyof typeof PATHS;

const DEADLINE_MS = 15_000;
const PAGE_SIZE = 1_000;

export interface HubFlags {
  readonly console: string;
  readonly consoleCa?: string;
  readonly tokenFile?: string;
  readonly output: "text" | "json";
}

export class HubError extends Error {
  /** Away: asking again may help. Unknown: the hub has no such thing. Refused: the question must change. */
  readonly code: "away" | "unknown" | "refused";

  constructor(code: HubError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export interface Hub {
  /** Rejects with a HubError. */
  ask<Name extends Question>(
    question: Name,
    given?: Partial<QueryOf<Name> & ParamsOf<Name>>,
  ): Promise<ResponseOf<Name>>;
  tell<Name extends CommandName>(command: Name, given: BodyOf<Name>): Promise<OutcomeOf<Name>>;
}

export async function openHub(flags: HubFlags, deadlineMs = DEADLINE_MS): Promise<Hub> {
  const base = baseOf(flags.console);
  const token = flags.tokenFile === undefined ? undefined : await tokenIn(flags.tokenFile);
  const ca = flags.consoleCa === undefined ? undefined : await caIn(flags.consoleCa, base);
  const headers = { accept: "application/json", ...(token && { authorization: `Bearer ${token}` }) };

  async function send(url: URL, body?: object): Promise<{ status: number; body: unknown }> {
    try {
      return await requestJson(url, { headers, ca, body, signal: AbortSignal.timeout(deadlineMs) });
    } catch (error) {
      const why = whyUnreachable(error, deadlineMs);
      if (isUntrusted(error))
        throw new HubError(
          "refused",
          `cannot trust the console at ${base} (${why}); give its CA with --console-ca, and use a name that its certificate has`,
        );
      throw new HubError(
        "away",
        `cannot reach the console at ${base} (${why}); start \`chancery console\`, or give its address with --console`,
      );
    }
  }

  return {
    async ask<Name extends Question>(question: Name, given = {}) {
      const { status, body } = await send(urlOf(base + PATHS[question], given));
      if (status === 200 && body) return body as ResponseOf<Name>;
      throw errorOf(status, body ?? {}, base, token !== undefined, "read");
    },
    async tell<Name extends CommandName>(command: Name, given: BodyOf<Name>) {
      const { status, body } = await send(new URL(base + COMMAND_PATHS[command]), given);
      if (status === 200 && body) return body as OutcomeOf<Name>;
      throw errorOf(status, body ?? {}, base, token !== undefined, "write");
    },
  };
}

/** The first page, with the items of them all. */
export async function allPages<Page extends List<unknown>>(
  pageAt: (window: { offset: number; limit: number }) => Promise<Page>,
): Promise<Page> {
  const first = await pageAt({ offset: 0, limit: PAGE_SIZE });
  const items = [...first.items];
  for (let offset = PAGE_SIZE; offset < first.total; offset += PAGE_SIZE)
    items.push(...(await pageAt({ offset, limit: PAGE_SIZE })).items);
  return { ...first, items };
}

/** The text is not quoted back, since a URL may hold a password. */
function baseOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new Error("--console: write a URL such as http://HOST:PORT, and give a token with --token-file");
  return url.origin + url.pathname.replace(/\/$/, "");
}

async function caIn(file: string, base: string): Promise<string> {
  if (!base.startsWith("https:")) throw new Error("--console-ca needs an https:// URL in --console");
  return readCaBundle(file).catch((cause) => {
    throw new Error("--console-ca", { cause });
  });
}

async function tokenIn(file: string): Promise<string> {
  const problem = (what: string) =>
    new Error(
      `--token-file ${JSON.stringify(file)}: ${what}; name a file that holds only the console's token`,
    );
  const text = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) => {
    throw problem(`cannot read it (${error.code})`);
  });
  if (!/^[!-~]+$/.test(text.trim())) throw problem("it is not one word of ASCII");
  return text.trim();
}

/** What the path has no place for goes into the query. */
function urlOf(template: string, given: Record<string, unknown>): URL {
  const url = new URL(template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(given[name]))));
  for (const [name, values] of Object.entries(given)) {
    if (template.includes(`{${name}}`)) continue;
    for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
  }
  return url;
}

function whyUnreachable(error: unknown, deadlineMs: number): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "TimeoutError") return `no answer in ${deadlineMs / 1000}s`;
  if (error.cause) return whyUnreachable(error.cause, deadlineMs);
  return "code" in error ? String(error.code) : error.message;
}

function errorOf(
  status: number,
  { error, clusters }: Partial<Failure>,
  base: string,
  hasToken: boolean,
  need: "read" | "write",
): HubError {
  if (status === 401) {
    const problem = hasToken ? "does not accept this token" : "wants a token";
    return new HubError(
      "refused",
      `the console at ${base} ${problem}; give its ${need} token with --token-file`,
    );
  }
  if (status >= 500 || status === 429)
    return new HubError(
      "away",
      `the console at ${base} answered ${status}${error ? `: ${error}` : ""}; run \`chancery check\``,
    );
  if (typeof error !== "string")
    return new HubError(
      "refused",
      `${base} answered ${status}, and not as a console does; correct --console`,
    );
  if (clusters)
    return new HubError(
      "refused",
      `clusters ${clusters.join(", ")} each have an object of that name; choose one with --cluster`,
    );
  return new HubError(status === 404 ? "unknown" : "refused", error);
}

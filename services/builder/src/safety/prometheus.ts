import { z } from "zod";

/** Gives a few words on the first series, or undefined if there is none. Rejects if there is no answer. */
export type Ask = (query: string) => Promise<string | undefined>;

const TIMEOUT_MS = 5_000;
const MAX_WORDS = 300;

const series = z.object({
  metric: z.record(z.string(), z.string()),
  value: z.tuple([z.number(), z.string()]),
});

const answer = z.union([
  z.object({
    status: z.literal("success"),
    data: z.object({ resultType: z.literal("vector"), result: z.array(series) }),
  }),
  z.object({ status: z.literal("error"), error: z.string() }),
]);

/** The hub chooses the server, so that no cluster can have a builder call an address. */
export function askingPrometheus(base: URL): Ask {
  const url = new URL("api/v1/query", base.href.replace(/\/?$/, "/"));
  const login =
    url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  [url.username, url.password] = ["", ""];
  return async (query) => {
    const response = await fetch(url, {
      method: "POST",
      headers: login ? { authorization: `Basic ${login}` } : {},
      body: new URLSearchParams({ query, limit: "1" }),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { data } = answer.safeParse(await response.json().catch(() => undefined));
    if (!data) throw new Error(`Prometheus answered ${response.status} with no instant vector`);
    if (data.status === "error") throw new Error(data.error.slice(0, MAX_WORDS));
    const [first] = data.data.result;
    return first && `${JSON.stringify(first.metric)} = ${first.value[1]}`.slice(0, MAX_WORDS);
  };
}

/** A proxy chooses its node id, so all but letters and digits are written as escapes, which no quote can end. */
export function withCanaries(query: string, nodes: readonly string[]): string {
  const escaped = nodes.map((node) =>
    node.replace(/[^a-z0-9-]/giu, (one) => `\\\\x{${one.codePointAt(0)?.toString(16)}}`),
  );
  return query.replaceAll("$canaries", () => escaped.join("|"));
}

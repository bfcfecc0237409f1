import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { json } from "node:stream/consumers";

interface Asking {
  readonly headers: http.OutgoingHttpHeaders;
  readonly ca: string | undefined;
  readonly signal: AbortSignal;
  /** Makes it a POST. */
  readonly body?: object;
}

/** Not `fetch`, which takes no CA. A redirect is not followed: it leads to a login page, and not to the answer. */
export async function requestJson(
  url: URL,
  { body, ...asking }: Asking,
): Promise<{ status: number; body: unknown }> {
  // A connection of its own, since the server may be closing an idle one just then.
  const request = (url.protocol === "https:" ? https : http).request(url, {
    ...asking,
    method: body ? "POST" : "GET",
    agent: false,
  });
  if (body) request.setHeader("content-type", "application/json");
  request.end(JSON.stringify(body));
  try {
    const [response] = (await once(request, "response")) as [http.IncomingMessage];
    const isJson = response.headers["content-type"]?.includes("json");
    return { status: response.statusCode ?? 0, body: isJson ? await json(response) : undefined };
  } catch (error) {
    throw asking.signal.aborted ? asking.signal.reason : error;
  } finally {
    request.on("error", () => {}).destroy();
  }
}

/** Whether the server's certificate failed a check. */
export const isUntrusted = (error: unknown): boolean =>
  error instanceof Error && "code" in error && /CERT|UNABLE_TO_VERIFY/.test(String(error.code));

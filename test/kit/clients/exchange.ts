import { once } from "node:events";
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** One HTTP/1.1 request, with a deadline, and its whole reply. */
export async function exchange(options: https.RequestOptions, body?: string): Promise<Reply> {
  const { timeout = 30_000, ...rest } = options;
  const client = options.protocol === "https:" ? https : http;
  const request = client.request({ agent: false, ...rest });
  const deadline = setTimeout(() => request.destroy(new Error(`No reply within ${timeout} ms`)), timeout);
  try {
    // An error after the headers also fails the body, which is where it is reported.
    request.on("error", () => {}).end(body);
    const [response] = (await once(request, "response")) as [IncomingMessage];
    return { status: response.statusCode ?? 0, headers: response.headers, body: await text(response) };
  } finally {
    clearTimeout(deadline);
  }
}

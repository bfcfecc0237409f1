import { type IncomingHttpHeaders, type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import type { z } from "zod";
import { withDeadline } from "./deadline.ts";
import { RemoteFailure } from "./remote-failure.ts";

const MAX_BODY_BYTES = 2 ** 20;
/** The longest of Let's Encrypt's limits. */
const MAX_RETRY_AFTER_MS = 7 * 86_400_000;

export interface HttpCall {
  readonly method: string;
  readonly url: URL;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | undefined;
  /** PEM, trusted in place of the public roots. */
  readonly ca?: string | undefined;
  readonly signal: AbortSignal;
}

export interface HttpReply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

/** Follows no redirect, and reads at most 1 MiB. */
export function callHttp({ url, body, headers, signal: stopping, ...options }: HttpCall): Promise<HttpReply> {
  const request = url.protocol === "https:" ? secureRequest : plainRequest;
  return withDeadline(url.host, stopping, async (signal) => {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { ...options, signal, headers: { "user-agent": "chancery", ...headers } }, resolve)
        .on("error", reject)
        .end(body);
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new RemoteFailure(`${url.host} sent more than 1 MiB`);
      chunks.push(chunk);
    }
    return {
      status: response.statusCode ?? 0,
      headers: response.headers,
      body: Buffer.concat(chunks).toString(),
    };
  });
}

/** Undefined if the body is not JSON of that shape. */
export function bodyAs<T>(schema: z.ZodType<T>, { body }: HttpReply): T | undefined {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** When `Retry-After`, in seconds or as a date, allows the next call. */
export function retryAtOf({ headers }: Pick<HttpReply, "headers">, now: number): number | undefined {
  const written = headers["retry-after"] ?? "";
  const time = /^\d+$/.test(written) ? now + Number(written) * 1000 : Date.parse(written);
  return time > now ? Math.min(time, now + MAX_RETRY_AFTER_MS) : undefined;
}

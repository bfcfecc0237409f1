import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { Credentials } from "./credentials.ts";

/** What the API server says of a failure, in an answer or in a watch's ERROR event. */
export interface Status {
  readonly code?: number;
  readonly message?: string;
  readonly details?: { readonly name?: string; readonly retryAfterSeconds?: number };
}

export interface Call {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
  /** It is made again and again, and a failure is soon made up for. */
  readonly isPoll?: boolean;
}

export const JSON_BODY = { "Content-Type": "application/json" };
export const APPLY_PATCH = { "Content-Type": "application/apply-patch+yaml" };
export const MERGE_PATCH = { "Content-Type": "application/merge-patch+json" };

export const acceptOnly = (form: "PartialObjectMetadata" | "PartialObjectMetadataList") => ({
  Accept: `application/json;as=${form};g=meta.k8s.io;v=v1`,
});

const describeCall = (method: string, path: string): string => `${method} ${path.split("?")[0]}`;

export class ApiError extends Error {
  readonly status: Status;

  constructor(method: string, path: string, status: Status) {
    super(
      `${describeCall(method, path)} answered ${status.code}${status.message ? `: ${status.message}` : ""}`,
    );
    this.status = status;
  }
}

export const hasStatus = (error: unknown, ...codes: number[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.status.code ?? 0);

/** JSON.parse quotes the text around a fault, and here that may be part of a key. */
export function parseJson<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("the API server's answer is not JSON, or was cut short");
  }
}

/**
 * Calls the API server. The library's own clients decode whole objects into classes, and its `Watch`
 * has no deadline and hides errors, so it only supplies the credentials.
 */
export class ApiClient {
  readonly #credentials: Credentials;
  readonly #callTimeoutMs: number;
  readonly #mayWrite: () => boolean;
  /** A handshake costs more than a write or a poll. Other reads get a new connection, which cannot have died unnoticed. */
  readonly #keepingAgent = new https.Agent({ keepAlive: true, timeout: 30_000 });

  constructor(credentials: Credentials, callTimeoutMs: number, mayWrite = () => true) {
    this.#mayWrite = mayWrite;
    this.#credentials = credentials;
    this.#callTimeoutMs = callTimeoutMs;
  }

  text(path: string, signal: AbortSignal): Promise<string> {
    return this.#text({ method: "GET", path }, signal);
  }

  json<T>(path: string, signal: AbortSignal): Promise<T> {
    return this.send({ method: "GET", path }, signal);
  }

  async send<T>(call: Call, signal: AbortSignal): Promise<T> {
    return parseJson(await this.#text(call, signal));
  }

  /** Hands over the whole lines of each chunk as it arrives; the first call, with none, says the stream is open. */
  async lines(
    path: string,
    signal: AbortSignal,
    silenceMs: number,
    onLines: (lines: string[]) => void,
    headers: Call["headers"] = {},
  ) {
    let partial = "";
    await this.#call({ method: "GET", path, headers }, signal, silenceMs, (chunk, deadline) => {
      deadline.refresh();
      const lines = (partial + chunk).split("\n");
      partial = lines.pop() ?? "";
      onLines(lines.filter((line) => line !== ""));
    });
  }

  async #text(call: Call, signal: AbortSignal): Promise<string> {
    let body = "";
    await this.#call(call, signal, this.#callTimeoutMs, (chunk) => {
      body += chunk;
    });
    return body;
  }

  /** The request is over by the time this settles, however it ends. */
  async #call(
    call: Call,
    signal: AbortSignal,
    timeoutMs: number,
    onChunk: (chunk: string, deadline: NodeJS.Timeout) => void,
  ): Promise<void> {
    signal.throwIfAborted();
    const { method, path } = call;
    const attempt = new AbortController();
    const abort = () => attempt.abort(signal.reason);
    const giveUp = () =>
      attempt.abort(new Error(`${describeCall(method, path)} timed out after ${timeoutMs} ms`));
    const deadline = setTimeout(giveUp, timeoutMs);
    signal.addEventListener("abort", abort);
    try {
      const response = await this.#open(call, attempt.signal);
      const succeeded = [200, 201, 202].includes(response.statusCode ?? 0);
      if (!succeeded) throw new ApiError(method, path, await statusOf(response));
      onChunk("", deadline);
      for await (const chunk of response) onChunk(chunk, deadline);
    } catch (error) {
      throw attempt.signal.aborted ? attempt.signal.reason : error;
    } finally {
      clearTimeout(deadline);
      signal.removeEventListener("abort", abort);
      attempt.abort();
    }
  }

  async #open({ method, path, headers, body, isPoll }: Call, signal: AbortSignal): Promise<IncomingMessage> {
    // An exec plugin may hang.
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    const { server, options, isProxied } = await Promise.race([this.#credentials.current(), aborted]);
    if (method !== "GET" && !this.#mayWrite()) {
      throw new Error(`${describeCall(method, path)} was not sent, since this replica no longer leads`);
    }
    const text = body && JSON.stringify(body);
    const isSecure = server.startsWith("https:");
    const request = (isSecure ? https : http).request(server + path, {
      ...options,
      ...((body || isPoll) && isSecure && !isProxied && { agent: this.#keepingAgent }),
      method,
      // Node frames the body of a DELETE only if told its length.
      headers: { ...options.headers, ...headers, ...(text && { "Content-Length": Buffer.byteLength(text) }) },
      signal,
    });
    return new Promise((resolve, reject) => {
      request.on("response", (response) => resolve(response.setEncoding("utf8"))).on("error", reject);
      request.end(text);
    });
  }
}

async function statusOf(response: IncomingMessage): Promise<Status> {
  const body = (await response.toArray()).join("");
  try {
    return { ...parseJson<Status>(body), code: response.statusCode };
  } catch {
    return { code: response.statusCode };
  }
}

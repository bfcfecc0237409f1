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

export class ApiError extends Error {
  readonly status: Status;

  constructor(path: string, status: Status) {
    super(`GET ${path.split("?")[0]} answered ${status.code}${status.message ? `: ${status.message}` : ""}`);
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
 * Reads from the API server. The library's own clients decode whole objects into classes, and its `Watch`
 * has no deadline and hides errors, so it only supplies the credentials.
 */
export class ApiClient {
  readonly #credentials: Credentials;
  readonly #callTimeoutMs: number;

  constructor(credentials: Credentials, callTimeoutMs: number) {
    this.#credentials = credentials;
    this.#callTimeoutMs = callTimeoutMs;
  }

  async text(path: string, signal: AbortSignal): Promise<string> {
    let body = "";
    await this.#get(path, signal, this.#callTimeoutMs, (chunk) => {
      body += chunk;
    });
    return body;
  }

  async json<T>(path: string, signal: AbortSignal): Promise<T> {
    return parseJson(await this.text(path, signal));
  }

  /** Hands over the whole lines of each chunk as it arrives; the first call, with none, says the stream is open. */
  async lines(path: string, signal: AbortSignal, silenceMs: number, onLines: (lines: string[]) => void) {
    let partial = "";
    await this.#get(path, signal, silenceMs, (chunk, deadline) => {
      deadline.refresh();
      const lines = (partial + chunk).split("\n");
      partial = lines.pop() ?? "";
      onLines(lines.filter((line) => line !== ""));
    });
  }

  /** The connection is closed by the time this settles, however it ends. */
  async #get(
    path: string,
    signal: AbortSignal,
    timeoutMs: number,
    onChunk: (chunk: string, deadline: NodeJS.Timeout) => void,
  ): Promise<void> {
    signal.throwIfAborted();
    const call = new AbortController();
    const abort = () => call.abort(signal.reason);
    const giveUp = () => call.abort(new Error(`GET ${path.split("?")[0]} timed out after ${timeoutMs} ms`));
    const deadline = setTimeout(giveUp, timeoutMs);
    signal.addEventListener("abort", abort);
    try {
      const response = await this.#open(path, call.signal);
      if (response.statusCode !== 200) throw new ApiError(path, await statusOf(response));
      onChunk("", deadline);
      for await (const chunk of response) onChunk(chunk, deadline);
    } catch (error) {
      throw call.signal.aborted ? call.signal.reason : error;
    } finally {
      clearTimeout(deadline);
      signal.removeEventListener("abort", abort);
      call.abort();
    }
  }

  async #open(path: string, signal: AbortSignal): Promise<IncomingMessage> {
    // An exec plugin may hang.
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    const { server, options } = await Promise.race([this.#credentials.current(), aborted]);
    return new Promise((resolve, reject) => {
      const { get } = server.startsWith("https:") ? https : http;
      get(server + path, { ...options, signal }, (response) => resolve(response.setEncoding("utf8"))).on(
        "error",
        reject,
      );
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

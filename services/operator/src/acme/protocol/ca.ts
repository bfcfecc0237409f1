import type { AcmeIssuer } from "@chancery/model";
import type { z } from "zod";
import { bodyAs, callHttp, type HttpReply, retryAtOf } from "../../remote/http.ts";
import { RemoteFailure, Unreachable } from "../../remote/remote-failure.ts";
import type { AccountKey } from "./account-key.ts";
import * as messages from "./messages.ts";
import { AcmeProblem } from "./problem.ts";

const MAX_NONCE_TRIES = 10;
const UNKNOWN_ROOT = /^UNABLE_TO_|SELF_SIGNED/;

export interface Signer {
  readonly key: AccountKey;
  /** Its URL, once it has one. */
  readonly account: string | undefined;
}

export interface Answer extends HttpReply {
  readonly retryAt: number | undefined;
}

/** One conversation with a CA: its directory, nonces and errors. Every failure is a `RemoteFailure`. */
export class Ca {
  readonly #issuer: Pick<AcmeIssuer, "server" | "caBundle">;
  readonly #signal: AbortSignal;
  readonly #now: () => number;
  #directory: messages.Directory | undefined;
  #nonce: string | undefined;

  constructor(issuer: Pick<AcmeIssuer, "server" | "caBundle">, signal: AbortSignal, now: () => number) {
    this.#issuer = issuer;
    this.#signal = signal;
    this.#now = now;
  }

  async directory(): Promise<messages.Directory> {
    this.#directory ??= bodyAs(messages.directory, await this.#call("GET", this.#issuer.server));
    if (this.#directory) return this.#directory;
    throw new RemoteFailure(
      "spec.acme.server is no ACME directory with https URLs; copy the CA's URL for it",
    );
  }

  /** Undefined if the CA offers no renewal information. `retryAt` is when to ask again. */
  async renewalWindow(id: string) {
    const { renewalInfo } = await this.directory();
    if (!renewalInfo) return undefined;
    const answer = await this.#call("GET", `${renewalInfo.replace(/\/$/, "")}/${id}`);
    return { window: read(messages.renewalInfo, answer).suggestedWindow, retryAt: answer.retryAt };
  }

  async post({ key, account }: Signer, url: string, payload?: object): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      const signed = await key.sign({ url, account, nonce: await this.#takeNonce() }, payload);
      try {
        return await this.#call("POST", url, JSON.stringify(signed));
      } catch (error) {
        const isStale = error instanceof AcmeProblem && error.type === "badNonce" && !error.retryAt;
        if (!isStale || tries === MAX_NONCE_TRIES) throw error;
      }
    }
  }

  async #takeNonce(): Promise<string> {
    if (!this.#nonce) await this.#call("HEAD", (await this.directory()).newNonce);
    const nonce = this.#nonce;
    this.#nonce = undefined;
    if (!nonce) throw new RemoteFailure("the CA gave no nonce");
    return nonce;
  }

  async #call(method: string, address: string, body?: string): Promise<Answer> {
    const url = new URL(address);
    const headers = body ? { "content-type": "application/jose+json" } : undefined;
    const reply = await callHttp({
      method,
      url,
      headers,
      body,
      ca: this.#issuer.caBundle,
      signal: this.#signal,
    }).catch(explainDistrust);
    this.#nonce = reply.headers["replay-nonce"]?.toString() ?? this.#nonce;
    const retryAt = retryAtOf(reply, this.#now());
    if (reply.status < 300) return { ...reply, retryAt };
    const problem = bodyAs(messages.problem, reply);
    throw problem
      ? new AcmeProblem(problem, reply.status, retryAt)
      : new RemoteFailure(`${url.host} answered HTTP ${reply.status}`, retryAt);
  }
}

function explainDistrust(error: unknown): never {
  if (!(error instanceof Unreachable && UNKNOWN_ROOT.test(error.code))) throw error;
  throw new RemoteFailure(`${error.message}; put its root in spec.acme.caBundle`);
}

export function read<T>(schema: z.ZodType<T>, reply: HttpReply): T {
  const body = bodyAs(schema, reply);
  if (body === undefined) throw new RemoteFailure("the CA's answer does not follow the ACME protocol");
  return body;
}

export function locationOf({ headers }: HttpReply): string {
  const location = messages.httpsUrl.safeParse(headers.location).data;
  if (!location) throw new RemoteFailure("the CA's answer has no https Location");
  return location;
}

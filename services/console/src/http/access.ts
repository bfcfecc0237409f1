import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIPv4 } from "node:net";
import { HttpError } from "./http-error.ts";

export interface Tokens {
  readonly read?: string;
  /** It may read too. */
  readonly write?: string;
}

const FORWARDING_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

const isLoopback = (host: string): boolean =>
  isIPv4(host) ? host.startsWith("127.") : ["localhost", "::1", "[::1]"].includes(host);

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** Digests have one length, so the comparison gives away neither a token's content nor its size. */
const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

const isSame = (given: string, token: string | undefined): boolean =>
  token !== undefined && timingSafeEqual(digestOf(given), digestOf(token));

/** Who may ask what. A token that is given is asked for, even on loopback, where a proxy may stand in front. */
export class Access {
  readonly #tokens: Tokens;

  constructor(listenHost: string, tokens: Tokens) {
    if (!isLoopback(listenHost) && tokens.read === undefined) {
      throw new Error(
        `other hosts can reach ${listenHost}, so the console needs a token; pass --read-token-file, or listen on 127.0.0.1`,
      );
    }
    if (tokens.write !== undefined && tokens.write === tokens.read) {
      throw new Error("the read and write tokens are the same, so every reader could write; make two");
    }
    this.#tokens = tokens;
  }

  /** With no token, any site could point a name of its own at loopback, and read us as its own origin. */
  checkHost({ host = "" }: IncomingHttpHeaders): void {
    if (this.#tokens.read !== undefined || isLoopback(urlOf(`http://${host}`)?.hostname ?? "")) return;
    throw new HttpError(
      403,
      "Without a read token, the console answers only to localhost and loopback addresses.",
    );
  }

  /** Browsers set these headers themselves. Another port of the same host is another origin. */
  checkOrigin({ origin, host, "sec-fetch-site": site = "none" }: IncomingHttpHeaders): void {
    const isOurs = origin === undefined || (host !== undefined && urlOf(origin)?.host === host.toLowerCase());
    if (isOurs && (site === "none" || site === "same-origin")) return;
    throw new HttpError(403, "The console's API does not answer to another site's page.");
  }

  checkToken(method: string, headers: IncomingHttpHeaders): void {
    const { read, write } = this.#tokens;
    const reads = method === "GET" || method === "HEAD";
    if (read === undefined && reads) return;
    if (read === undefined && write === undefined) {
      // Loopback vouches for the people on this host, and not for whoever a proxy lets in.
      if (!FORWARDING_HEADERS.some((name) => name in headers)) return;
      throw new HttpError(
        403,
        "A change that comes through a proxy needs a token; start the console with --write-token-file.",
      );
    }

    const [, given] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "") ?? [];
    if (given === undefined) {
      throw new HttpError(401, "This console needs a token; send it as `Authorization: Bearer TOKEN`.");
    }
    const [isReader, isWriter] = [isSame(given, read), isSame(given, write)];
    if (!isReader && !isWriter) throw new HttpError(401, "That is not one of this console's tokens.");
    if (!reads && !isWriter) {
      throw new HttpError(403, "That token may only read; changes need the one in --write-token-file.");
    }
  }
}

const MAX_QUOTE_LENGTH = 300;

/** Another's server failed or refused. The message is fit for a status: it holds no key and no raw reply. */
export class RemoteFailure extends Error {
  /** The server asked to be left alone until then. */
  readonly retryAt: number | undefined;

  constructor(message: string, retryAt?: number) {
    super(message);
    this.retryAt = retryAt;
  }
}

/** No answer came. */
export class Unreachable extends RemoteFailure {
  /** Node's, such as `ECONNREFUSED`. */
  readonly code: string;

  constructor(peer: string, code: string) {
    super(`cannot reach ${peer} (${code})`);
    this.code = code;
  }
}

/** For a field that a protocol defines as its explanation: one line, of printable characters, cut short. */
export function quote(text: string): string {
  const line = text.replace(/[^\x21-\x7e]+/g, " ").trim();
  return line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH)}...` : line;
}

/** Node's code for a network error. Its message may repeat what the peer sent. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "an unknown error";
}

import { randomInt } from "node:crypto";
import { readCredential, type TlsFollower } from "@chancery/lifecycle";
import { describeError } from "@chancery/telemetry";
import {
  type Authenticator,
  type ConnectionOptions,
  connect,
  credsAuthenticator,
  ErrorCode,
  type NatsConnection,
  NatsError,
  nkeyAuthenticator,
} from "nats";

export const DEADLINE_MS = 5_000;

/** Each attempt to connect uses what the files hold then. */
export interface NatsAccess {
  readonly tls?: TlsFollower | undefined;
  /** The password of the URL's user, or a token if the URL names none. */
  readonly passwordFile?: string | undefined;
  /** A `.creds` file, or an NKey seed. */
  readonly credsFile?: string | undefined;
}

const CURES: Record<string, string> = {
  [ErrorCode.AuthorizationViolation]: "the server refuses these credentials; correct them",
  [ErrorCode.ServerOptionNotAvailable]: "the server offers no TLS; turn it on there",
};

/** Opens one connection to any of the servers. The client reads no credentials from a URL, so this does. */
export class Dialer {
  readonly #urls: URL[];
  readonly #access: NatsAccess;
  #turn: number;

  constructor(urls: string, access: NatsAccess) {
    this.#urls = urls.split(",").map((url) => new URL(url.trim()));
    this.#access = access;
    this.#turn = randomInt(this.#urls.length);
  }

  /** Free of credentials. */
  get servers(): string {
    return this.#urls.map(({ host }) => host).join(",");
  }

  /** The server that was used last is tried last, since it may be frozen. */
  async dial(): Promise<NatsConnection> {
    const credentials = await this.#credentials();
    const faults = new Set<string>();
    const first = this.#turn;
    for (const url of [...this.#urls.slice(first), ...this.#urls.slice(0, first)]) {
      this.#turn = (this.#turn + 1) % this.#urls.length;
      try {
        return await this.#dialOne(url, credentials);
      } catch (error) {
        faults.add((error instanceof NatsError && CURES[error.code]) || describeError(error));
      }
    }
    // Sorted, so that a lasting fault reads the same at each attempt and is logged once.
    throw new Error([...faults].sort().join("; "));
  }

  #dialOne({ host, hostname }: URL, credentials: ConnectionOptions): Promise<NatsConnection> {
    const { tls } = this.#access;
    const isSecure = tls !== undefined || this.#urls.some(({ protocol }) => protocol === "tls:");
    // Without `host`, the certificate of a server that is given by address is checked against "localhost".
    const secure = { ...tls?.secureOptions(), host: hostname.replace(/^\[|\]$/g, "") };
    return connect({
      ...credentials,
      ...(isSecure && { tls: secure }),
      servers: host,
      name: "chancery",
      // Reconnecting in the Link, not in the client, gives one recovery path and no publish replayed from a buffer.
      reconnect: false,
      ignoreClusterUpdates: true,
      timeout: DEADLINE_MS,
      pingInterval: 2_500,
      maxPingOut: 2,
      noAsyncTraces: true,
    });
  }

  async #credentials(): Promise<ConnectionOptions> {
    const { passwordFile, credsFile } = this.#access;
    if (credsFile) return { authenticator: await authenticatorIn(credsFile) };
    const url = this.#urls.find(({ username, password }) => username || password);
    const user = decodeURIComponent(url?.username ?? "");
    const pass = passwordFile ? await readCredential(passwordFile) : decodeURIComponent(url?.password ?? "");
    if (user && pass) return { user, pass };
    return user || pass ? { token: user || pass } : {};
  }
}

async function authenticatorIn(file: string): Promise<Authenticator> {
  const text = await readCredential(file);
  const bytes = Buffer.from(text.includes("\n") ? `${text}\n` : text);
  const authenticator = text.includes("USER JWT") ? credsAuthenticator(bytes) : nkeyAuthenticator(bytes);
  try {
    authenticator("a trial");
  } catch {
    throw new Error(`${file}: is neither a .creds file nor an NKey seed alone; copy it again`);
  }
  return authenticator;
}

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export interface RedisLocation {
  /** The server, or the Sentinels. */
  readonly endpoints: readonly [Endpoint, ...Endpoint[]];
  /** What the Sentinels call the master. Undefined without Sentinel. */
  readonly master: string | undefined;
  readonly isSecure: boolean;
  readonly username: string | undefined;
  readonly password: string | undefined;
  readonly db: number;
  /** Free of credentials. */
  readonly label: string;
}

const PARTS = /^(rediss?)(\+sentinel)?:\/\/(?:([^:/]*)(?::([^/]*))?@)?([^@/?#]+)((?:\/[^@/?#]*)*)$/i;

/** The text is not quoted back, since it may hold a password. */
export function parseRedisUrl(text: string): RedisLocation {
  try {
    return parse(text.trim());
  } catch {
    throw new Error(
      "write a URL such as redis://HOST:PORT or rediss://HOST:PORT, or redis+sentinel://HOST:PORT,HOST:PORT/MASTER",
    );
  }
}

function parse(text: string): RedisLocation {
  const [, scheme, sentinel, username, password, hosts = "", path = ""] = PARTS.exec(text) ?? [];
  const [first, ...others] = hosts.split(",").map((host) => endpointIn(host, sentinel ? 26_379 : 6_379));
  const segments = path.split("/").filter(Boolean).map(decodeURIComponent);
  const master = sentinel && segments.shift();
  const db = segments.join("/");
  if (!first || !/^\d*$/.test(db) || (sentinel ? !master : others.length > 0)) throw new Error("malformed");
  return {
    endpoints: [first, ...others],
    master,
    isSecure: scheme?.toLowerCase() === "rediss",
    username: username ? decodeURIComponent(username) : undefined,
    password: password ? decodeURIComponent(password) : undefined,
    db: Number(db),
    label: master ? `${hosts}/${master}` : hosts,
  };
}

function endpointIn(text: string, defaultPort: number): Endpoint {
  const { hostname, port } = new URL(`tcp://${text.trim()}`);
  if (!hostname) throw new Error("no host");
  return { host: hostname.replace(/^\[|\]$/g, ""), port: port ? Number(port) : defaultPort };
}

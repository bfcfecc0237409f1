// What the connection manager makes of a request before any route sees it.
import { isIP } from "node:net";
import { USUAL_PORT } from "../filters/redirect.ts";

export interface Request {
  readonly url: URL;
  readonly method: string;
  /** A `Host` among them is sent over a connection to the URL's host. */
  readonly headers: readonly (readonly [name: string, value: string])[];
}

export interface Arrival {
  readonly scheme: "http" | "https";
  readonly port: number;
  /** Clients send none for an IP address. */
  readonly serverName: string | undefined;
  readonly authority: string;
  /** The authority as virtual hosts see it. */
  readonly hostname: string;
  readonly path: string;
  /** Empty, or with its question mark. */
  readonly query: string;
  readonly method: string;
  /** Names are in lower case. */
  readonly headers: Request["headers"];
}

export const withoutPort = (authority: string): string => authority.replace(/:\d+$/, "");

/** The URL parser has resolved the dots. Envoy also merges slashes, and unescapes what needs no escape. */
const normalised = (path: string): string =>
  path.replaceAll(/\/{2,}/g, "/").replaceAll(/%([0-7][0-9a-f])/gi, (escaped, hex) => {
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return /[\w.~-]/.test(character) ? character : escaped;
  });

export function arrivalOf({ url, method, headers: given }: Request): Arrival {
  const scheme = url.protocol === "https:" ? "https" : "http";
  const sent = given.map(([name, value]) => [name.toLowerCase(), value] as const);
  const authority = (sent.find(([name]) => name === "host")?.[1] ?? url.host).replace(/\.(?=(:\d+)?$)/, "");
  return {
    scheme,
    port: Number(url.port || USUAL_PORT[scheme]),
    serverName: isIP(url.hostname.replaceAll(/[[\]]/g, "")) ? undefined : url.hostname.replace(/\.$/, ""),
    authority,
    hostname: withoutPort(authority).toLowerCase(),
    path: normalised(url.pathname),
    query: url.search,
    method,
    headers: [
      ...sent.filter(([name]) => name !== "x-forwarded-proto"),
      ["x-forwarded-proto", scheme],
      [":authority", authority],
      [":method", method],
    ],
  };
}

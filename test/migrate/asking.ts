import { Agent, type OutgoingHttpHeaders } from "node:http";
import { Agent as SecureAgent } from "node:https";
import { text } from "node:stream/consumers";
import type { ConnectionOptions } from "node:tls";
import { dialTcp } from "../kit/clients/target.ts";
import { type Answer, backendAddresses, request } from "../kit/index.ts";

export const [, OFFICE, STRANGER, BANNED] = backendAddresses;

export interface Question {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: string;
  /** The client's own address. */
  from?: string;
  servername?: string;
  tls?: ConnectionOptions;
}

/** The URL's port goes only into Host, and its path is sent as it is written. */
export function ask(
  address: string,
  url: string,
  { from = STRANGER, tls, servername, ...rest }: Question = {},
): Promise<Answer> {
  const [, scheme, host = "", path = "/"] = /^(https?):\/\/([^/]+)(\/.*)?$/.exec(url) ?? [];
  const common = { address, host, path, ...rest };
  if (scheme === "http") return request({ ...common, port: 80, agent: new Agent({ localAddress: from }) });
  return request({
    ...common,
    port: 443,
    agent: new SecureAgent({ localAddress: from }),
    servername: servername ?? host.replace(/\.?(:\d+)?$/, ""),
    tls: { rejectUnauthorized: false, ...tls },
  });
}

const SEEN_BY_CLIENTS = [
  "strict-transport-security",
  "access-control-allow-origin",
  "access-control-allow-credentials",
];
const OF_ONE_HOP = /^(connection|content-length|transfer-encoding|upgrade)$/;

/** All that a client or a backend could tell the two apart by, but for the words of an error page. */
export function observe({ status, headers, backend, echo }: Answer) {
  const received = Object.entries(echo?.headers ?? {})
    .filter(([name]) => !OF_ONE_HOP.test(name))
    .map(([name, value]) => [name, name === "x-request-id" && value !== "mine" ? "generated" : value]);
  return {
    // As a browser reads it: nginx writes a default port out, and leaves a bare "/" off.
    outcome: backend
      ? `${backend} ${echo?.path}`
      : `${status} ${headers.location ? new URL(headers.location) : ""}`.trim(),
    status,
    headers: Object.fromEntries(SEEN_BY_CLIENTS.map((name) => [name, headers[name]])),
    received: Object.fromEntries(received),
  };
}

/** Sends these bytes to port 80, and gives all that comes back until the connection ends. */
export async function raw(address: string, bytes: string): Promise<string> {
  const socket = await dialTcp({ address, port: 80 });
  socket.setTimeout(10_000, () => socket.destroy(new Error("No reply"))).write(bytes);
  return text(socket).catch((error) => (error.code === "ECONNRESET" ? "" : Promise.reject(error)));
}

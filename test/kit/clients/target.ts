import { once } from "node:events";
import type { OutgoingHttpHeaders } from "node:http";
import type { RequestOptions } from "node:https";
import { connect, type Socket } from "node:net";
import tls from "node:tls";
import { pki } from "../pki.ts";

/** Where a client connects, and what it asks for. */
export interface Target {
  address: string;
  port: number;
  /** Turns TLS on. The certificate must be valid for this name; "" sends no name. */
  servername?: string;
  /** Overrides of the TLS options, such as `ca` (by default `pki`'s) or `rejectUnauthorized`. */
  tls?: tls.ConnectionOptions;
  /** The Host header: by default `servername`, else the address. */
  host?: string;
  path?: string;
  headers?: OutgoingHttpHeaders;
}

export const CLIENT_TIMEOUT = 10_000;

export function isSecure(target: Target): boolean {
  return target.servername !== undefined || target.tls !== undefined;
}

export function authorityOf({ host, servername, address, port }: Target): string {
  return host ?? (servername || `${address}:${port}`);
}

export async function requestOptions(target: Target): Promise<RequestOptions> {
  const { address, port, path = "/", headers } = target;
  const plain = { host: address, port, path, headers: { host: authorityOf(target), ...headers } };
  return isSecure(target) ? { ...plain, protocol: "https:", ...(await tlsOptions(target)) } : plain;
}

export async function tlsOptions({ servername = "", tls }: Target): Promise<tls.ConnectionOptions> {
  return { servername, ca: await pki.ca(), ...tls };
}

export async function dialTcp({ address, port }: Target): Promise<Socket> {
  return established(connect({ host: address, port, noDelay: true }), "connect");
}

export async function dialTls(target: Target, ALPNProtocols: string[]): Promise<tls.TLSSocket> {
  const options = { host: target.address, port: target.port, ALPNProtocols, ...(await tlsOptions(target)) };
  return established(tls.connect(options).setNoDelay(), "secureConnect");
}

async function established<S extends Socket>(socket: S, event: string): Promise<S> {
  const giveUp = () => socket.destroy(new Error(`Not connected within ${CLIENT_TIMEOUT} ms`));
  const deadline = setTimeout(giveUp, CLIENT_TIMEOUT);
  await once(socket, event).finally(() => clearTimeout(deadline));
  return socket;
}

import { createSecureContext, type SecureContext } from "node:tls";
import { exchange } from "../../../kit/clients/exchange.ts";
import { CLIENT_TIMEOUT, dialTls, type Target } from "../../../kit/clients/target.ts";
import { pki } from "../../../kit/index.ts";
import { BACKEND_HEADER } from "../../../kit/servers/backend.ts";
import { type Host, HTTPS_PORT, ROUND_HEADER, roundIn } from "../deployment/hosts.ts";
import type { FleetProxy } from "../deployment/proxies.ts";

/** What a new client finds. `certificate` and `route` are the rounds in which they were made. */
export interface Visit {
  serial: string;
  certificate: number;
  route: number;
  /** The cluster whose backend answered. */
  cluster: string;
}

/** Making one costs more than a handshake. */
const trust: Promise<SecureContext> = pki.ca().then((ca) => createSecureContext({ ca }));

export async function targetOf({ envoy }: FleetProxy, { hostname }: Host): Promise<Target> {
  return {
    address: envoy.address,
    port: HTTPS_PORT,
    servername: hostname,
    tls: { secureContext: await trust },
  };
}

/** A full handshake, and one request on it. Throws unless the certificate is trusted and the answer is 200. */
export async function visit(proxy: FleetProxy, host: Host): Promise<Visit> {
  const socket = await dialTls(await targetOf(proxy, host), ["http/1.1"]);
  try {
    const { serialNumber: serial = "", subjectAltName } = socket.getPeerX509Certificate() ?? {};
    const over = { agent: undefined, createConnection: () => socket, timeout: CLIENT_TIMEOUT };
    const { status, headers, body } = await exchange({ ...over, headers: { host: host.hostname } });
    if (status !== 200) throw new Error(`status ${status} ${body}`.trim());
    const [route, cluster] = [Number(headers[ROUND_HEADER]), String(headers[BACKEND_HEADER])];
    return { serial, certificate: roundIn(subjectAltName), route, cluster };
  } finally {
    socket.destroy();
  }
}

import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect, isIPv6, type Socket } from "node:net";
import { connect as connectTls, TLSSocket } from "node:tls";
import { codeOf } from "../../remote/remote-failure.ts";
import type { Answer } from "./facts.ts";

const DEADLINE_MS = 5_000;
const TOO_SLOW = `nothing within ${DEADLINE_MS / 1000} s`;
export const UNCONNECTED = `no connection within ${DEADLINE_MS / 1000} s`;

export interface Target {
  readonly address: string;
  readonly url: URL;
  /** Whether the load balancer puts PROXY protocol's header first. */
  readonly isBehindProxyProtocol: boolean;
}

/** Sends one GET, follows no redirect, and reads no body. */
export async function probe(target: Target, stopping: AbortSignal): Promise<Answer> {
  const answer = await attempt(target, false, stopping);
  // From inside a cluster, kube-proxy takes a short cut past the load balancer that would have added the header.
  return answer.failure && answer.failure !== UNCONNECTED && target.isBehindProxyProtocol
    ? attempt(target, true, stopping)
    : answer;
}

async function attempt({ address, url }: Target, announces: boolean, stopping: AbortSignal): Promise<Answer> {
  stopping.throwIfAborted();
  const isSecure = url.protocol === "https:";
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const plain = connect({ host: address, port: isSecure ? 443 : 80, signal }).on("error", () => {});
  let isConnected = false;
  try {
    await once(plain, "connect", { signal });
    isConnected = true;
    if (announces) await new Promise((resolve) => plain.write(proxyHeaderOf(plain), resolve));
    // The certificate is compared with the other side's, not judged.
    const socket = isSecure
      ? connectTls({ socket: plain, servername: url.hostname, rejectUnauthorized: false })
      : plain;
    socket.on("error", () => {});
    if (isSecure) await once(socket, "secureConnect", { signal });
    const leaf = socket instanceof TLSSocket ? socket.getPeerX509Certificate() : undefined;
    const { statusCode: status = 0, headers } = await get(url, socket, signal);
    const certificate = leaf && {
      serial: leaf.serialNumber.toLowerCase(),
      fingerprint: leaf.fingerprint256,
      coversHost: leaf.checkHost(url.hostname) !== undefined,
    };
    return { address, status, location: headers.location?.slice(0, 512), certificate };
  } catch (error) {
    if (!signal.aborted) return { address, failure: codeOf(error) };
    return { address, failure: isConnected ? TOO_SLOW : UNCONNECTED };
  } finally {
    plain.destroy();
  }
}

const proxyHeaderOf = ({ localAddress = "", remoteAddress, localPort, remotePort }: Socket): string =>
  `PROXY ${isIPv6(localAddress) ? "TCP6" : "TCP4"} ${localAddress} ${remoteAddress} ${localPort} ${remotePort}\r\n`;

const get = (url: URL, socket: Socket, signal: AbortSignal) =>
  new Promise<IncomingMessage>((resolve, reject) => {
    const headers = { host: url.host, "user-agent": "chancery-cutover" };
    request({ path: url.pathname, headers, signal, createConnection: () => socket }, resolve)
      .on("error", reject)
      .end();
  });

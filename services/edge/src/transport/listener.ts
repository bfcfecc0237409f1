import { constants } from "node:crypto";
import { once } from "node:events";
import * as net from "node:net";
import * as tls from "node:tls";
import { type Address, formatAddress, type TlsFollower } from "@chancery/lifecycle";
import { type Caller, callerOf, UNCHECKED } from "../admission/caller.ts";
import { Refusal } from "../admission/refusal.ts";
import type { NoteRefusal } from "../admission/refusal-log.ts";
import { Pacer } from "../pacer.ts";

const HANDSHAKE_DEADLINE_MS = 10_000;
/** Room for a herd that arrives while the event loop is busy. */
const BACKLOG = 4_096;
/** A TLS handshake takes milliseconds. */
const CONNECTIONS_PER_TURN = 8;

export interface ListenerOptions {
  readonly address: Address;
  readonly tls: TlsFollower | undefined;
  readonly maxConnections: number;
  readonly noteRefusal: NoteRefusal;
  readonly onConnection: (socket: net.Socket, caller: Caller) => void;
}

export interface Listener {
  readonly address: Address;
  /** Leaves open connections alone. */
  close(): void;
}

/** As gRPC names a call's peer. */
export const peerOf = ({ remoteAddress, remotePort }: net.Socket): string => `${remoteAddress}:${remotePort}`;

/** Accepts connections, and says who each is from. */
export async function listen(options: ListenerOptions): Promise<Listener> {
  const { address, maxConnections, noteRefusal, onConnection } = options;
  const secure = options.tls && mutualTlsServer(options.tls, options);
  const pacer = new Pacer(CONNECTIONS_PER_TURN);
  const server = net.createServer({ noDelay: true }, (socket) =>
    onceItSpeaks(socket, () =>
      pacer.run(() => (secure ? secure.emit("connection", socket) : onConnection(socket, UNCHECKED))),
    ),
  );
  server.once("close", () => secure?.emit("close"));
  server.maxConnections = maxConnections;
  server.on("drop", (from) => {
    const refusal = new Refusal("full", `this edge has ${maxConnections} connections; add an edge`);
    noteRefusal(refusal, `${from?.remoteAddress}:${from?.remotePort}`);
  });

  await once(server.listen({ ...address, backlog: BACKLOG }), "listening").catch((cause) => {
    throw new Error(`cannot serve xDS on ${formatAddress(address)}; choose a free port`, { cause });
  });
  server.on("error", ({ message }) => noteRefusal(new Refusal("full", message), "unknown"));
  const { port } = server.address() as net.AddressInfo;
  return { address: { host: address.host, port }, close: () => void server.close() };
}

/** The work begins with a client's first bytes, and a herd sends those all at once. A silent one must not take a turn. */
function onceItSpeaks(socket: net.Socket, proceed: () => void): void {
  const deadline = setTimeout(() => socket.destroy(), HANDSHAKE_DEADLINE_MS).unref();
  socket.on("error", () => {});
  socket.once("readable", () => {
    clearTimeout(deadline);
    if (socket.readableLength > 0) proceed();
    else socket.destroy();
  });
}

/** New connections meet the newest certificate and CAs. Open ones are left alone. */
function mutualTlsServer(files: TlsFollower, { noteRefusal, onConnection }: ListenerOptions): tls.Server {
  // A resumed session would skip the check against the CAs.
  const context = () => ({ ...files.secureOptions(), secureOptions: constants.SSL_OP_NO_TICKET });
  const server = tls.createServer({
    ...context(),
    ALPNProtocols: ["h2"],
    requestCert: true,
    // Refused below instead, where the peer's address and the fault are both known.
    rejectUnauthorized: false,
    handshakeTimeout: HANDSHAKE_DEADLINE_MS,
  });

  function refuse(socket: tls.TLSSocket, problem: string): void {
    noteRefusal(new Refusal("handshake", problem), socket.remoteAddress ? peerOf(socket) : "unknown");
    socket.destroy();
  }
  server.on("secureConnection", (socket) => {
    const certificate = socket.getPeerX509Certificate();
    if (!certificate) refuse(socket, "it sent no client certificate; bootstrap the proxy with --tls-dir");
    else if (socket.authorized) onConnection(socket, callerOf(certificate));
    else
      refuse(
        socket,
        `the client certificate ${certificate.serialNumber.toLowerCase()} fails: ${socket.authorizationError}`,
      );
  });
  server.on("tlsClientError", ({ code }: NodeJS.ErrnoException, socket) => {
    // A load balancer's probe connects and hangs up.
    if (code === "ECONNRESET") socket.destroy();
    else refuse(socket, `the TLS handshake failed: ${code}`);
  });
  return server.once(
    "close",
    files.onChange(() => server.setSecureContext(context())),
  );
}

import * as http from "node:http";
import * as https from "node:https";
import type { Duplex } from "node:stream";
import type { TlsFollower } from "./follower.ts";

const HANDSHAKE_DEADLINE_MS = 10_000;

/** HTTPS if there are TLS files. New connections get the newest certificate, and open ones are left alone. */
export function createWebServer(tls: TlsFollower | undefined, onRequest: http.RequestListener): http.Server {
  return tls ? new FollowingServer(tls, onRequest) : http.createServer(onRequest);
}

class FollowingServer extends https.Server {
  readonly #sockets = new Set<Duplex>();

  constructor(tls: TlsFollower, onRequest: http.RequestListener) {
    super({ ...tls.secureOptions(), handshakeTimeout: HANDSHAKE_DEADLINE_MS }, onRequest);
    const unsubscribe = tls.onChange(() => this.setSecureContext(tls.secureOptions()));
    this.once("close", unsubscribe);
    this.on("connection", (socket: Duplex) => {
      this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
    });
  }

  /** Node's own leaves out those that have not finished a handshake, and they would hold up a shutdown. */
  override closeAllConnections(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}

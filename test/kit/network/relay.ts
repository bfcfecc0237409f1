import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { freePort, listen } from "./ports.ts";

/** A URL, `HOST:PORT`, or anything with an address and a port. */
export type RelayTarget = string | { address: string; port: number };

export interface Relay {
  address: string;
  port: number;
  /** The target's URL with the relay's host and port; `tcp://` if the target had no scheme. */
  url: string;
  /** How many connections it has ever accepted. */
  readonly connections: number;
  readonly openConnections: number;
  /** Passes nothing on, not even a close, as a dead link would. New connections hang too. */
  stall(): void;
  /** Stalls the connections that are open now and lets new ones through, as a forgetful NAT would. */
  stallOpen(): void;
  resume(): void;
  /** Resets every open connection. New ones are still accepted. */
  cut(): void;
  /** Applies to new connections. */
  retarget(target: RelayTarget): void;
  stop(): Promise<void>;
}

/** A TCP relay that plays network faults. Give it `hostAddress` if an isolated Envoy must dial it. */
export async function startRelay(target: RelayTarget, { address = "127.0.0.1" } = {}): Promise<Relay> {
  const links = new Set<Link>();
  let destination = toUrl(target);
  let stalled = false;
  let connections = 0;

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    connections++;
    const { hostname: host, port } = destination;
    const upstream = connect({ host, port: Number(port), allowHalfOpen: true, noDelay: true });
    const link = new Link(client, upstream, () => links.delete(link));
    links.add(link);
    if (!stalled) link.flow();
  });
  const port = await listen(server, address, await freePort());
  const each = (action: "flow" | "stall" | "cut") => {
    for (const link of links) link[action]();
  };

  return {
    address,
    port,
    url: `${destination.protocol}//${address}:${port}`,
    get connections() {
      return connections;
    },
    get openConnections() {
      return links.size;
    },
    stall() {
      stalled = true;
      each("stall");
    },
    stallOpen: () => each("stall"),
    resume() {
      stalled = false;
      each("flow");
    },
    cut: () => each("cut"),
    retarget(next) {
      destination = toUrl(next);
    },
    async stop() {
      each("cut");
      if (server.listening) await once(server.close(), "close");
    },
  };
}

class Link {
  readonly #client: Socket;
  readonly #upstream: Socket;
  readonly #onGone: () => void;
  #flowing = false;
  #broken = false;

  constructor(client: Socket, upstream: Socket, onGone: () => void) {
    this.#client = client;
    this.#upstream = upstream;
    this.#onGone = onGone;
    for (const socket of [client, upstream]) {
      socket.on("error", () => {
        this.#broken = true;
        if (this.#flowing) this.cut();
      });
      socket.on("close", () => {
        if (client.destroyed && upstream.destroyed) onGone();
      });
    }
  }

  flow(): void {
    if (this.#broken) this.cut();
    else if (!this.#flowing) this.#client.pipe(this.#upstream).pipe(this.#client);
    this.#flowing = true;
  }

  stall(): void {
    this.#flowing = false;
    this.#client.unpipe().pause();
    this.#upstream.unpipe().pause();
  }

  cut(): void {
    for (const socket of [this.#client, this.#upstream]) {
      if (socket.readyState === "open") socket.resetAndDestroy();
      else socket.destroy();
    }
    this.#onGone();
  }
}

function toUrl(target: RelayTarget): URL {
  if (typeof target !== "string") return new URL(`tcp://${target.address}:${target.port}`);
  return new URL(target.includes("://") ? target : `tcp://${target}`);
}

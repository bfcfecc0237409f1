import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { WebSocketServer } from "ws";
import { freePort, listen } from "../network/ports.ts";
import { hostAddress } from "../network/private-network.ts";

export const BACKEND_HEADER = "x-backend";

/** The JSON body of a backend's answer. */
export interface Echo {
  backend: string;
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
}

export interface Backend {
  name: string;
  address: string;
  port: number;
  readonly requests: number;
  stop(): Promise<void>;
}

/**
 * Answers each request with an `Echo`, and its name in `x-backend`. At any path it also echoes a
 * WebSocket's messages, and streams without end to a request that accepts `text/event-stream`.
 */
export async function startBackend(
  name: string,
  at: { address?: string; port?: number } = {},
): Promise<Backend> {
  let requests = 0;
  // An idle timeout would race with a proxy that reuses the connection, and show as a 503.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    requests++;
    const { method = "", url: path = "", headers } = request;
    response.setHeader(BACKEND_HEADER, name);
    if (headers.accept === "text/event-stream") return streamForever(response);
    const echo: Echo = { backend: name, method, path, headers };
    response.setHeader("content-type", "application/json");
    request.resume().on("end", () => response.end(JSON.stringify(echo)));
  });
  const { address = hostAddress } = at;
  const port = await listen(server, address, at.port ?? (await freePort()));
  const webSockets = new WebSocketServer({ server }).on("connection", (socket) => {
    socket.on("message", (data, binary) => socket.send(data, { binary }));
    socket.on("error", () => socket.terminate());
  });

  return {
    name,
    address,
    port,
    get requests() {
      return requests;
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      for (const socket of webSockets.clients) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}

function streamForever(response: ServerResponse): void {
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  const ticker = setInterval(() => response.write(`data: ${Date.now()}\n\n`), 100);
  response.on("close", () => clearInterval(ticker));
}

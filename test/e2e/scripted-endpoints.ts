import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createHttp2Server } from "node:http2";
import { freePort, listen } from "../kit/network/ports.ts";

export type ScriptedEndpoints = Awaited<ReturnType<typeof startScriptedEndpoints>>;

/** The endpoints of one Service. Each answers with its address, unless the path asks it to misbehave. */
export async function startScriptedEndpoints(addresses: readonly string[]) {
  const port = await freePort();
  const sick = new Set<string>();
  /** By the request's URL, query included. */
  const seen = new Map<string, IncomingMessage[]>();

  function answer(address: string, request: IncomingMessage, response: ServerResponse) {
    const { url = "" } = request;
    const tries = [...(seen.get(url) ?? []), request];
    seen.set(url, tries);
    const isFirst = tries.length === 1;
    if (url.startsWith("/silent")) return;
    if (url.startsWith("/reset-once") && isFirst) return void request.socket.destroy();
    if (url.startsWith("/stall-once") && isFirst) return;
    if (url.startsWith("/busy-once") && isFirst) response.statusCode = 503;
    if (url.startsWith("/health") && sick.has(address)) response.statusCode = 500;
    response.end(address);
  }

  const servers = addresses.map((address) => ({
    address,
    server: createServer({ keepAliveTimeout: 0 }, (request, response) => answer(address, request, response)),
  }));
  for (const { address, server } of servers) await listen(server, address, port);
  return {
    addresses,
    port,
    sick,
    seen: (url: string) => seen.get(url) ?? [],
    stop() {
      for (const { server } of servers) server.close().closeAllConnections();
    },
  };
}

export async function startHttp2Endpoint(address: string) {
  const server = createHttp2Server((request, response) => response.end(request.httpVersion));
  return { address, port: await listen(server, address, await freePort()), stop: () => server.close() };
}

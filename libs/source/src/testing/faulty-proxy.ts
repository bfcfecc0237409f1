import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { request as forward } from "node:https";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";
import type { Kubernetes } from "../../../../test/kit/index.ts";

export interface Call {
  readonly method: string;
  readonly url: URL;
  readonly resource: string;
  readonly isWatch: boolean;
  readonly response: ServerResponse;
}

/** Answers a call in the API server's place, or returns nothing to let it through. */
type Fault = (call: Call) => unknown;

export const answer = (response: ServerResponse, code: number) =>
  response.writeHead(code).end(JSON.stringify({ kind: "Status", code, message: "injected" }));

/** Stands before a real API server, records the calls, and plays the faults that the server cannot. */
export async function startFaultyProxy({ url: target, ca }: Kubernetes) {
  const calls: Call[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", target);
    const resource = url.pathname.split("/").at(-1) ?? "";
    const { method = "GET" } = request;
    const call = { method, url, resource, isWatch: url.searchParams.has("watch"), response };
    calls.push(call);
    if (proxy.fault?.(call)) return;
    const { host: _, ...headers } = request.headers;
    const upstream = forward(url, { ca, method, headers }, (reply) => {
      response.writeHead(reply.statusCode ?? 502).flushHeaders();
      pipeline(reply, response, () => {});
    });
    request.pipe(upstream);
    upstream.on("error", () => response.destroy());
    response.on("close", () => upstream.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const watches = (resource: string) => calls.filter((call) => call.isWatch && call.resource === resource);
  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    fault: undefined as Fault | undefined,
    calls,
    watches,
    lists: (resource: string) => calls.filter((call) => !call.isWatch && call.resource === resource),
    openWatches: (resource: string) => watches(resource).filter(({ response }) => !response.closed),
    cut: () => server.closeAllConnections(),
  };
  return proxy;
}

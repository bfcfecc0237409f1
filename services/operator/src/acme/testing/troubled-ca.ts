import { once } from "node:events";
import { createServer, request } from "node:https";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { pki } from "../../../../../test/kit/index.ts";
import { listen } from "../../../../../test/kit/network/ports.ts";

export const problem = (status, type, detail, headers = {}) => ({
  status,
  headers,
  body: JSON.stringify({ type: `urn:ietf:params:acme:error:${type}`, detail }),
});

/**
 * Pebble behind a relay, for the faults that it cannot play. `troubles` maps the start of a path to a function
 * that gives the answer, or nothing to hang up. It is passed one that asks Pebble.
 */
export async function troubledCa({ issuer: { server: directory, caBundle } }) {
  const paths = [];
  const troubles = new Map();
  const server = createServer(await pki.issue({ names: ["127.0.0.1"] }), async (incoming, response) => {
    const { method, url: path, headers } = incoming;
    const body = await buffer(incoming);
    async function forward() {
      const sent = request(directory, { method, path, headers, ca: caBundle }).end(body);
      const [reply] = await once(sent, "response");
      const { "content-length": _, ...kept } = reply.headers;
      return { status: reply.statusCode, headers: kept, body: String(await buffer(reply)) };
    }
    paths.push(path);
    const [, trouble = forward] = [...troubles].find(([start]) => path.startsWith(start)) ?? [];
    const answer = await trouble(forward);
    if (answer) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.destroy();
  });
  const port = await listen(server, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  return { issuer: { server: `https://127.0.0.1:${port}/dir`, caBundle }, paths, troubles };
}

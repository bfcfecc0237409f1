// Tests of the product rest on these clients finding nothing, so each must be seen to find something.

import { createServer, type ServerHttp2Session } from "node:http2";
import { expect, onTestFinished, test } from "vitest";
import { eventually, holdStream, holdWebSocket, startBackend, startLoad, startRelay } from "../index.ts";
import { listen } from "../network/ports.ts";

async function backendBehindRelay() {
  const backend = await startBackend("blue");
  const relay = await startRelay(backend);
  onTestFinished(() => relay.stop().then(backend.stop));
  return { relay, target: { address: relay.address, port: relay.port } };
}

test("load reports a kept-alive connection that was cut, and carries on", async () => {
  const { relay, target } = await backendBehindRelay();
  const load = await startLoad({ ...target, protocols: ["http1-keep-alive"] });
  await eventually(() => expect(load.report.total).toBeGreaterThan(3));
  expect(load.report.errors).toEqual([]);
  expect(relay.connections).toBe(1);

  relay.cut();
  await eventually(() => expect(relay.connections).toBe(2));
  const { errors, total, statuses, backends } = await load.stop();
  expect(errors).not.toEqual([]);
  expect({ statuses, backends }).toEqual({ statuses: { 200: total }, backends: { blue: total } });
});

test("load reports a graceful GOAWAY", async () => {
  const sessions: ServerHttp2Session[] = [];
  const server = createServer((_, response) => response.end()).on("session", (session) =>
    sessions.push(session),
  );
  onTestFinished(() => void server.close());
  const port = await listen(server, "127.0.0.1");
  const load = await startLoad({ address: "127.0.0.1", port, protocols: ["http2"] });
  expect(load.report).toMatchObject({ statuses: { 200: 1 }, errors: [] });

  sessions[0]?.close();
  await eventually(() => expect(sessions).toHaveLength(2));
  expect((await load.stop()).errors).toContainEqual(expect.stringContaining("GOAWAY"));
});

test("load that runs out before it is stopped says so", async () => {
  const { target } = await backendBehindRelay();
  const load = await startLoad({ ...target, protocols: ["http1-new-connection"], maxRequests: 3 });
  await eventually(() => expect(load.report.errors).toEqual([expect.stringContaining("maxRequests")]));
  expect((await load.stop()).total).toBe(3);
});

test.each([
  ["WebSocket", holdWebSocket],
  ["stream", holdStream],
])("a held %s notices a cut connection", async (_, hold) => {
  const { relay, target } = await backendBehindRelay();
  const held = await hold(target);
  await held.assertAlive();
  relay.cut();
  await expect(held.assertAlive()).rejects.toThrow(/was closed|failed/);
});

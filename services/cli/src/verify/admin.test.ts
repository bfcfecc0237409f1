import { createServer, type RequestListener } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../../test/kit/network/ports.ts";
import { askAdmin, plainSerial } from "./admin.ts";

test("a serial is the same in any case and with any padding", () => {
  expect(["0A1B", "a1b", "000a1b", "00"].map(plainSerial)).toEqual(["a1b", "a1b", "a1b", "0"]);
});

test.each<[string, RequestListener, number]>([
  ["/server_info answered 404", (_, response) => response.writeHead(404).end(), 30_000],
  ["/server_info is not Envoy's", (_, response) => response.end("<html>"), 30_000],
  ["names no node.cluster", (_, response) => response.end("null"), 30_000],
  ["no answer within 0.2 s", (_, response) => response.write("{"), 200],
])("a server that is not Envoy's admin interface gives: %s", async (message, answer, timeoutMs) => {
  const server = createServer(answer);
  const at = { host: "127.0.0.1", port: await listen(server, "127.0.0.1") };
  onTestFinished(() => server.close().closeAllConnections());
  await expect(askAdmin(at, timeoutMs)).rejects.toThrow(message);
});

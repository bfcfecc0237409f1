import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { trace } from "@opentelemetry/api";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createLogger } from "./logger.ts";
import { startTelemetry, type Telemetry } from "./telemetry.ts";

const PATIENCE = { timeout: 30_000 };

let backEnd: Server;
let answer: (response: ServerResponse) => void;
let bodies: string[];
let logged: string[];
let telemetry: Telemetry;

const accept = (response: ServerResponse) => void response.end("{}");
const exported = (name: string) => bodies.join().split(`"name":"${name}"`).length - 1;

beforeEach(async () => {
  [bodies, logged] = [[], []];
  backEnd = createServer(async (request, response) => {
    bodies.push(await text(request));
    answer(response);
  });
  await once(backEnd.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", `http://127.0.0.1:${(backEnd.address() as AddressInfo).port}`);
  vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json");
  vi.stubEnv("OTEL_BSP_SCHEDULE_DELAY", "1");
  // No export ends by itself while a test runs.
  for (const name of ["OTEL_EXPORTER_OTLP_TIMEOUT", "OTEL_BSP_EXPORT_TIMEOUT"]) vi.stubEnv(name, "3600000");
  const log = createLogger("info", { write: (line) => logged.push(JSON.parse(line).msg) });
  telemetry = await startTelemetry("chancery-test", log);
});

afterEach(() => {
  backEnd.close().closeAllConnections();
  trace.disable();
  vi.unstubAllEnvs();
});

test("stopping exports what is waiting, and the command line is no part of it", async () => {
  answer = accept;
  telemetry.tracer.span("last").end();
  await telemetry.tracer.stop();
  expect(exported("last")).toBe(1);
  expect(bodies.join()).not.toContain("process.command");
  expect(logged).toEqual([]);
});

test("while the back end does not answer, 2,048 spans wait and the rest are dropped", async () => {
  const held: ServerResponse[] = [];
  answer = (response) => void held.push(response);
  telemetry.tracer.span("first").end();
  await vi.waitFor(() => expect(held).toHaveLength(1), PATIENCE);
  for (let n = 0; n < 20_000; n++) telemetry.tracer.span("flood").end();

  answer = accept;
  held.forEach(accept);
  await vi.waitFor(() => expect(exported("flood")).toBeGreaterThanOrEqual(2_048), PATIENCE);
  await telemetry.tracer.stop();
  expect(exported("flood")).toBe(2_048);
});

test("every failed export is counted, and only the first is logged", async () => {
  answer = (response) => void response.writeHead(500).end();
  for (let failures = 1; failures <= 5; failures++) {
    telemetry.tracer.span("lost").end();
    await vi.waitFor(async () => {
      expect((await telemetry.metrics.scrape()).text).toContain(`span_export_failures_total ${failures}\n`);
    }, PATIENCE);
  }
  await telemetry.tracer.stop();
  expect(logged).toEqual([expect.stringContaining("cannot export spans")]);
});

test("stopping gives up on a back end that never answers", async () => {
  answer = () => {};
  telemetry.tracer.span("lost").end();
  await telemetry.tracer.stop();
  expect(logged).toEqual(["cannot export the last spans"]);
});

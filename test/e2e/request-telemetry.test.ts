import { randomBytes, randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PLAIN_OPERATORS } from "../../libs/gateway-api/src/policies/features/log-format.ts";
import {
  askOnce,
  eventually,
  freePort,
  type Jaeger,
  manifests as m,
  request,
  startBackend,
  startJaeger,
  startTcpBackend,
} from "../kit/index.ts";
import { startLogCollector } from "../kit/servers/log-collector.ts";
import { suite } from "../kit/suite.ts";
import { type Served, serve } from "./served.ts";

const address = "127.0.0.1";
const otlp = (name: string, serviceName?: string) => ({ backendRef: { name, port: 80 }, serviceName });

const EVERY_OPERATOR = [
  ...PLAIN_OPERATORS,
  ...["REQ", "RESP", "TRAILER", "REQUEST_HEADER", "RESPONSE_HEADER", "RESPONSE_TRAILER"].map(
    (name) => `${name}(a?:b):9`,
  ),
  ...["START_TIME", "EMIT_TIME"].flatMap((name) => [
    name,
    `${name}(%a%A%b%B%d%e%F%H%I%j%m%M%p%s%S%T%y%Y%z%Z %f%3f%E3S%E*S%Ez)`,
  ]),
  ...["PATH", "PATH(WQ)", "PATH(NQ)"],
].map((operator) => `%${operator}%`);

/** Each is the policy of a listener with a port of its own. */
const POLICIES = {
  usual: { accessLogs: [{}, { format: "JSON" }] },
  own: {
    accessLogs: [
      { text: "100%% of %REQ(:PATH)% got %RESPONSE_CODE%" },
      { format: "JSON", fields: { 'a "failure"': "%REQ(:PATH)%" }, minStatus: 400 },
    ],
  },
  every: { accessLogs: [{ text: `every %PATH% ${EVERY_OPERATOR.join(" ")}` }] },
  faulty: { accessLogs: [{ text: "%NO_SUCH_OPERATOR%" }, { otlp: otlp("missing") }] },
  sent: {
    accessLogs: [
      { text: "sent %REQ(:PATH)%", otlp: otlp("logs") },
      { format: "JSON", otlp: otlp("logs", "edge") },
    ],
  },
  traced: { tracing: { otlp: otlp("jaeger", "edge"), attributes: { share: "100%" } }, requestId: "Preserve" },
  following: { tracing: { otlp: otlp("jaeger"), samplePercent: 0 } },
  half: { tracing: { otlp: otlp("jaeger"), samplePercent: 50 } },
  stream: { accessLogs: [{ format: "JSON" }], tracing: { otlp: otlp("jaeger") } },
};

type Name = keyof typeof POLICIES;

suite("access logs and request tracing", ["envoy", "jaeger"], () => {
  const running: { stop(): unknown }[] = [];
  const ports = {} as Record<Name, number>;
  let served: Served;
  let jaeger: Jaeger;
  let logs: Awaited<ReturnType<typeof startLogCollector>>;

  beforeAll(async () => {
    const [echo, stream] = [await startBackend("echo"), await startTcpBackend("stream")];
    [jaeger, logs] = await Promise.all([startJaeger(), startLogCollector()]);
    const names = Object.keys(POLICIES) as Name[];
    for (const name of names) ports[name] = await freePort();
    const services = {
      echo,
      stream,
      logs,
      jaeger: { address, port: Number(new URL(jaeger.endpoints.grpc).port) },
    };
    const listeners = names.map((name) =>
      (name === "stream" ? m.tcpListener : m.httpListener)({ name, port: ports[name] }),
    );
    served = await serve(
      ...Object.entries(services).flatMap(([name, at]) => [m.service(name), m.endpointSlice(name, at)]),
      m.listenerSet("set", { gateway: "web", listeners }),
      m.httpRoute("echo", { listenerSet: "set", path: "/found", backend: "echo" }),
      m.tcpRoute("stream", { listenerSet: "set", backend: "stream" }),
    );
    running.push(echo, stream, jaeger, logs, served);
    served.write(
      "policies",
      ...names.map((name) => m.trafficPolicy(name, `ListenerSet/set/${name}`, POLICIES[name])),
    );
    await eventually(async () => expect((await visit("traced")).traceparent).toBeDefined());
    await eventually(async () =>
      expect(await served.envoy().stats("total_listeners_warming")).toEqual({
        "listener_manager.total_listeners_warming": 0,
      }),
    );
  });

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  /** Asks for a path that no other request has. */
  async function visit(name: Name, headers = {}, prefix = "/found") {
    const path = `${prefix}/${randomUUID()}`;
    const { status, echo } = await request({ address, port: ports[name], host: "a.test", path, headers });
    return {
      path,
      status,
      traceparent: echo?.headers.traceparent?.toString(),
      id: echo?.headers["x-request-id"],
    };
  }

  const linesWith = (text: string, count: number) =>
    eventually(() => {
      const lines = served
        .envoy()
        .output()
        .split("\n")
        .filter((line) => line.includes(text));
      expect(lines).toHaveLength(count);
      return lines;
    });

  describe.each(["running", "fresh"])("on a %s Envoy", (age) => {
    beforeAll(() => (age === "fresh" ? served.replaceEnvoy() : undefined));

    test("a request is logged as text and as JSON", async () => {
      const { path, id } = await visit("usual", { "user-agent": 'a "quoted" agent' });
      const [text, json = ""] = await linesWith(path, 2);
      expect(text).toMatch(
        new RegExp(`^\\[20.+Z\\] 127.0.0.1 a.test "GET ${path} HTTP/1.1" 200 - 0 \\d+ .+ ${id} `),
      );
      expect(JSON.parse(json)).toMatchObject({
        client: address,
        path,
        status: 200,
        request_id: id,
        rule: "local/HTTPRoute/default/echo/rule/0",
        user_agent: 'a "quoted" agent',
      });
    });

    test("a log has its own format, and may keep to failures", async () => {
      const [found, lost] = [await visit("own"), await visit("own", {}, "/lost")];
      const [text, json = ""] = await linesWith(lost.path, 2);
      expect([text, JSON.parse(json)]).toEqual([
        `100% of ${lost.path} got 404`,
        { 'a "failure"': lost.path },
      ]);
      expect(await linesWith(found.path, 1)).toEqual([`100% of ${found.path} got 200`]);
    });

    test("Envoy knows every operator that is let through", async () => {
      const [line] = await linesWith(`every ${(await visit("every")).path}`, 1);
      expect(line).not.toContain("%");
    });

    test("a faulty format gives way to the default one, and closes nothing", async () => {
      const { path } = await visit("faulty");
      expect((await linesWith(path, 1))[0]).toContain(`"GET ${path} HTTP/1.1" 200`);
    });

    test("a stream is logged when it ends", async () => {
      expect(await askOnce({ address, port: ports.stream })).toBe("stream");
      const [line = ""] = await linesWith("/stream/80/tcp", 1);
      expect(JSON.parse(line)).toMatchObject({ client: address, bytes_sent: "stream".length });
    });

    test("entries go to a collector", async () => {
      const { path } = await visit("sent");
      await eventually(() => {
        expect(logs.entries).toContainEqual({
          service: "local.default.web",
          body: `sent ${path}`,
          attributes: {},
        });
        expect(logs.entries).toContainEqual({
          service: "edge",
          attributes: expect.objectContaining({ path, status: "200" }),
        });
      });
    });

    test("a request is a span, which its backend's spans go under, whatever its ID", async () => {
      const { traceparent = "", id } = await visit("traced", { "x-request-id": "mine" });
      const [, traceId = "", spanId, flags] = traceparent.split("-");
      expect([id, flags]).toEqual(["mine", "01"]);
      expect(await eventually(() => jaeger.spans(traceId))).toMatchObject([
        { service: "edge", spanId, tags: { share: "100%", "http.status_code": "200" } },
      ]);
    });

    test("a caller's decision is followed, and the rest are sampled", async () => {
      const [traceId, parentSpanId] = [randomBytes(16).toString("hex"), randomBytes(8).toString("hex")];
      const isSampled = async (name: Name, headers = {}) =>
        (await visit(name, headers)).traceparent?.endsWith("-01");
      expect(await isSampled("following", { "x-client-trace-id": "please" })).toBe(false);
      expect(await isSampled("traced", { traceparent: `00-${traceId}-${parentSpanId}-00` })).toBe(false);
      expect(await isSampled("following", { traceparent: `00-${traceId}-${parentSpanId}-01` })).toBe(true);
      expect(await eventually(() => jaeger.spans(traceId))).toMatchObject([
        { service: "local.default.web", parentSpanId },
      ]);
      const decisions = await Promise.all(Array.from({ length: 40 }, () => isSampled("half")));
      expect(new Set(decisions)).toEqual(new Set([true, false]));
    });
  });
});

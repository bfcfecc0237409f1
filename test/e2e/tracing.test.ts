import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, startOtlpReceiver, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, FLEET, inKubernetes } from "./deployment.ts";
import { expectRouted, expectServed, routeOf } from "./hosts.ts";

suite("tracing", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let receiver, pipeline, hub, envoy;

  beforeAll(async () => {
    receiver = await startOtlpReceiver();
    pipeline = await startPipeline({ env: receiver.env });
    hub = await deploy(pipeline, inKubernetes, ["a", "b", "c"]);
    envoy = await hub.startProxy();
    await expectRouted([envoy], "a", hub.blue);
  });

  afterAll(async () => {
    await pipeline?.stop();
    await receiver?.stop();
  });

  /** Rotates a certificate, and gives the trace id that the watcher logs for it. */
  async function rotate(host) {
    const seen = hub.watcher.logs().length;
    await hub.rotate(host);
    const isIt = ({ object, trace_id }) => trace_id && object?.endsWith(`/${host}`);
    return eventually(() => hub.watcher.logs().slice(seen).find(isIt).trace_id);
  }

  const named = (trace, name) => receiver.spans(trace).filter((span) => span.name === name);

  async function subscribed(host, options) {
    const client = hub.openXds(options);
    client.subscribe("secret", [`eu/default/${host}`]);
    await eventually(() => expect(client.responses).toHaveLength(1));
    return client;
  }

  test("one trace links every hop, and each service logs its id", async () => {
    const trace = await rotate("a");
    await expectServed([envoy], "a", hub.leaves.a);
    await eventually(() => expect(receiver.spans(trace)).toHaveLength(6));

    const hops = [];
    for (let parent, left = 6; left > 0; left--) {
      parent = receiver.spans(trace).find((span) => span.parentSpanId === parent?.spanId);
      hops.push(`${parent?.service} ${parent?.name}`);
    }
    expect(hops).toEqual([
      ...["chancery-watcher observe", "chancery-watcher publish"],
      ...["chancery-builder build", "chancery-builder commit"],
      ...["chancery-edge push", "chancery-edge ack"],
    ]);
    expect(named(trace, "ack")[0].attributes["chancery.node"]).toBe("proxy-1");
    for (const service of [hub.builder, hub.edge])
      await service.waitForLog((line) => line.trace_id === trace);
  });

  test("changes that are built together are linked", async () => {
    // A builder that is held up finds several changes waiting, though it may wake between two of them.
    await eventually(async () => {
      hub.builder.signal("SIGSTOP");
      const traces = [await rotate("a"), await rotate("b"), await rotate("c")];
      await eventually(() => expect(named(traces[2], "publish")).toHaveLength(1));
      hub.builder.signal("SIGCONT");
      const builds = await eventually(() => traces.map((trace) => named(trace, "build")[0].links));
      const links = builds.flatMap((ofOne, index) => ofOne.map(({ traceId }) => [traces[index], traceId]));
      expect(links).not.toEqual([]);
      for (const [from, to] of links) expect(links).toContainEqual([to, from]);
    });
    await expectServed([envoy], "c", hub.leaves.c);
  });

  test("40 streams give two ACK spans, the first and the slowest, and all are counted", async () => {
    const clients = await Promise.all(
      Array.from({ length: 39 }, (_, n) => subscribed("b", { node: `n${n}` })),
    );
    const trace = await rotate("b");
    const delivered = await hub.edge.waitForLog((line) => line.trace_id === trace);
    expect(delivered).toMatchObject({ streams: 40, accepted: 40, refused: 0 });

    const answers = () => named(trace, "ack").map(({ attributes }) => attributes["chancery.answer"]);
    await eventually(() => expect(answers().sort()).toEqual(["first", "slowest"]));
    await eventually(async () => {
      const [{ notice }] = await hub.store.reports.progress(FLEET).read();
      expect(notice.progress).toEqual([
        { accepted: delivered.revision, answered: delivered.revision, proxies: 40 },
      ]);
    });
    for (const client of clients) client.stop();
  });

  test("every NACK has a failed span in the change's trace, and a log line", async () => {
    const judge = ({ nonce }) => (nonce === "1" ? undefined : "not today");
    for (const node of ["x", "y", "z"]) await subscribed("c", { node, judge });
    const trace = await rotate("c");

    await eventually(() => expect(named(trace, "nack")).toHaveLength(3));
    const [{ spanId }] = named(trace, "push");
    for (const span of named(trace, "nack"))
      expect(span).toMatchObject({ failed: true, parentSpanId: spanId });
    expect(await hub.edge.waitForLog("a proxy refused")).toMatchObject({
      trace_id: trace,
      error: "not today",
    });
  });

  /** Writes a route as a traced pipeline would, and gives the ids of the writer's trace and span. */
  async function applyTraced(route, flags) {
    const [traceId, spanId] = [16, 8].map((size) => randomBytes(size).toString("hex"));
    const annotations = { "chancery.dev/traceparent": `00-${traceId}-${spanId}-${flags}` };
    await hub.source.apply({ ...route, metadata: { ...route.metadata, annotations } });
    return { traceId, spanId };
  }

  test("a writer's annotation joins its trace to ours", async () => {
    const { traceId, spanId } = await applyTraced(routeOf("a", "green"), "01");
    await eventually(() => {
      const spans = receiver.spans(traceId);
      expect(spans.find(({ name }) => name === "observe").parentSpanId).toBe(spanId);
      expect(spans.map(({ name }) => name)).toContain("ack");
    });
  });

  test("a trace that its writer did not sample keeps its id to the last hop", async () => {
    const { traceId } = await applyTraced(routeOf("a", "blue"), "00");
    for (const service of [hub.watcher, hub.builder, hub.edge])
      await service.waitForLog((line) => line.trace_id === traceId);
  });
});

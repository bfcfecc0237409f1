import { createServer } from "node:net";
import { afterEach, expect, test } from "vitest";
import { eventually, freePort, startJaeger, startPipeline } from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { deploy, FLEET, inDirectory } from "./deployment.ts";
import { expectRouted } from "./hosts.ts";

let pipeline;

afterEach(() => pipeline?.stop());

async function deployExportingTo(endpoint, env = {}) {
  pipeline = await startPipeline({
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_BSP_SCHEDULE_DELAY: "50", ...env },
  });
  const hub = await deploy(pipeline, inDirectory, ["a"]);
  const envoy = await hub.startProxy();
  await expectRouted([envoy], "a", hub.blue);
  return { hub, envoy };
}

suite("a real Jaeger", ["jaeger", "nats", "redis", "envoy", "network"], () => {
  test("gets a rotation's whole trace, each hop under the one before", async ({ onTestFinished }) => {
    const jaeger = await startJaeger();
    onTestFinished(jaeger.stop);
    const { hub, envoy } = await deployExportingTo(jaeger.endpoints.http);
    const seen = hub.watcher.logs().length;
    await hub.rotate("a", [envoy]);
    const isRotation = ({ object, trace_id }) => trace_id && object?.endsWith("Secret/default/a");
    const trace = await eventually(() => hub.watcher.logs().slice(seen).find(isRotation).trace_id);

    await eventually(async () => expect(await jaeger.spans(trace)).toHaveLength(6));
    const spans = await jaeger.spans(trace);
    const nameAt = (id) => spans.find(({ spanId }) => spanId === id)?.name ?? id;
    const hops = spans.map(({ service, name, parentSpanId }) => [name, [service, nameAt(parentSpanId)]]);
    expect(Object.fromEntries(hops)).toEqual({
      observe: ["chancery-watcher", undefined],
      publish: ["chancery-watcher", "observe"],
      build: ["chancery-builder", "publish"],
      commit: ["chancery-builder", "build"],
      push: ["chancery-edge", "commit"],
      ack: ["chancery-edge", "push"],
    });
    expect(spans.find(({ name }) => name === "ack").tags).toMatchObject({
      "chancery.fleet": FLEET,
      "chancery.node": "proxy-1",
    });
  });
});

suite("a tracing back end in trouble", ["nats", "redis", "envoy", "network"], () => {
  async function expectCleanStop(service) {
    expect(await service.stop()).toBe(0);
    expect(service.output()).not.toContain("not every part stopped");
  }

  test("one that never answers holds up neither changes nor stopping", async ({ onTestFinished }) => {
    const exports = [];
    const mute = createServer((socket) => exports.push(socket.on("error", () => {}).resume()));
    onTestFinished(() => void mute.close());
    const { hub, envoy } = await deployExportingTo(`http://127.0.0.1:${await listen(mute, "127.0.0.1")}`, {
      OTEL_EXPORTER_OTLP_TIMEOUT: "3600000",
      OTEL_BSP_EXPORT_TIMEOUT: "3600000",
    });
    await hub.rotate("a", [envoy]);
    await eventually(() => expect(exports).toHaveLength(pipeline.services.length));

    for (let round = 0; round < 5; round++) await hub.rotate("a", [envoy]);
    // Each service is still in its first export.
    expect(exports.map(({ closed }) => closed)).toEqual([false, false, false]);
    await Promise.all(pipeline.services.map(expectCleanStop));
  });

  test("one that is down holds up neither, and each service says so", async () => {
    const { hub, envoy } = await deployExportingTo(`http://127.0.0.1:${await freePort()}`, {
      OTEL_EXPORTER_OTLP_TIMEOUT: "100",
    });
    await hub.rotate("a", [envoy]);
    for (const service of pipeline.services) await service.waitForLog("cannot export spans");
    await hub.rotate("a", [envoy]);
    await Promise.all(pipeline.services.map(expectCleanStop));
  });
});

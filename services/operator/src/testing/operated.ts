import { MemoryBus } from "@chancery/bus";
import { createLogger, silentTelemetry } from "@chancery/telemetry";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import { Operator } from "../operator.ts";
import { update } from "./reports.ts";

/** Operators of one cluster, for which the test plays the builder. */
export function operated(openWriter) {
  const bus = new MemoryBus();
  let sequence = 0;
  return {
    bus,
    publish: (key, fields, fleet = "f") => bus.statuses("eu").publish(update(key, fleet, ++sequence, fields)),
    async start(settings = {}) {
      const logs = [];
      const log = createLogger("warn", { write: (line) => logs.push(JSON.parse(line)) });
      const telemetry = { ...silentTelemetry(), log };
      const operator = new Operator({ cluster: "eu", writer: openWriter(log), bus, telemetry, ...settings });
      onTestFinished(() => operator.stop());
      await eventually(() => expect(operator.unreadyBecause()).toBeUndefined());
      const scrape = async () => (await telemetry.metrics.scrape()).text;
      const idle = () =>
        eventually(async () => expect(await scrape()).toMatch(/^chancery_status_writes_waiting 0$/m));
      return { logs, scrape, idle, stop: () => operator.stop() };
    },
  };
}

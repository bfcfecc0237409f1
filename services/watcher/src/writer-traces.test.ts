import { MemoryBus } from "@chancery/bus";
import { expect, test } from "vitest";
import { eventually, manifests } from "../../../test/kit/index.ts";
import { recordOf, watched } from "./testing/watched.ts";

const service = (port, digit, name = "blue") => ({
  ...recordOf(manifests.service(name, { ports: [{ port }] })),
  traceparent: `00-${digit.repeat(32)}-${digit.repeat(16)}-01`,
});

test("an annotation captures the write that set it, and no listing or later change", async () => {
  const bus = new MemoryBus();
  const joined = [];
  bus.follow(
    (_, { type, traceparent }) => type === "update" && joined.push(/^00-(.)\1{31}/.exec(traceparent)?.[1]),
  );
  const watcher = await watched(bus).run([service(1, "a")]);

  async function write(...upserts) {
    const before = joined.length;
    watcher.tell({ upserts });
    await eventually(() => expect(joined).toHaveLength(before + 1));
    return joined.at(-1);
  }
  expect(joined).toEqual([undefined]);
  expect(await write(service(2, "a"))).toBeUndefined();
  expect(await write(service(3, "b"))).toBe("b");
  expect(await write(service(4, "b"))).toBeUndefined();
  // The annotation alone is no change, and is spent all the same.
  expect(await write(service(4, "c"), service(1, "d", "green"))).toBe("d");
  expect(await write(service(5, "c"))).toBeUndefined();
});

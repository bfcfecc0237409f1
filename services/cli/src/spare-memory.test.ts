import { ServedResource } from "@chancery/xds";
import { expect, test } from "vitest";
import { spareMemory } from "./spare-memory.ts";

test("a small resource that is kept keeps no slab of other buffers", () => {
  spareMemory();
  const body = ServedResource.empty("endpoints", "a".repeat(300)).asDeltaResponse();
  for (const kept of [
    body,
    Buffer.concat([body, body]),
    Buffer.from(body),
    Buffer.from("ab".repeat(99), "hex"),
  ])
    expect(kept.buffer.byteLength).toBeLessThanOrEqual(2 * kept.byteLength);
});

import { setFlagsFromString } from "node:v8";

/** Changes two of Node's defaults, which suit a process that keeps little for long. */
export function spareMemory(): void {
  // Left alone, V8 lets a heap reach four times what is live before it collects.
  const given = [...process.execArgv, process.env.NODE_OPTIONS].join(" ");
  if (!/heap.growing.percent/.test(given)) setFlagsFromString("--heap-growing-percent=40");

  // Small buffers are cut from shared slabs of up to 64 KiB, and each resource that we keep would keep its whole slab.
  Buffer.poolSize = 0;
}

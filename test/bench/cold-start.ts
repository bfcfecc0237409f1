import { type Envoy, eventually } from "../kit/index.ts";
import type { Host } from "./hosts.ts";
import { visit } from "./visitor.ts";

const TIMEOUT = 600_000;

/**
 * Seconds until every host is served. Visiting thousands takes longer than starting them, so the
 * clock stops when Envoy is ready, and runs on only for a host that then fails its visit.
 */
export async function timeColdStart(hosts: Host[], envoy: Envoy, startedAt: number): Promise<number> {
  await envoy.ready(TIMEOUT);
  let servedAt = performance.now();

  for (const host of hosts) {
    const visitor = visit(envoy, host);
    let attempts = 0;
    const expectAnswer = async () => {
      attempts++;
      const { status } = await visitor.get();
      if (status !== 200) throw new Error(`${host.hostname} answers ${status}`);
    };
    await eventually(expectAnswer, { timeout: startedAt + TIMEOUT - performance.now() }).finally(
      visitor.leave,
    );
    if (attempts > 1) servedAt = performance.now();
  }
  return (servedAt - startedAt) / 1000;
}

import { Resolver } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { eventually, request } from "../kit/index.ts";

const PAUSE_MS = 25;
const MAX_REQUESTS = 30_000;

/** Asks for a host over HTTPS again and again, each time on a new connection, and keeps an address for its TTL. */
export function startCachingClient(host, nameServer, tls = {}) {
  const failures = [];
  let cached = { address: "", until: 0 };
  let lastServedBy;
  let isStopped = false;

  async function addressOf() {
    if (performance.now() < cached.until) return cached.address;
    const resolver = new Resolver();
    resolver.setServers([nameServer]);
    const [{ address, ttl }] = await resolver.resolve4(host, { ttl: true });
    cached = { address, until: performance.now() + ttl * 1000 };
    return address;
  }

  async function run() {
    for (let sent = 0; !isStopped; sent++) {
      if (sent === MAX_REQUESTS) return failures.push("the client was left running");
      try {
        const address = await addressOf();
        const { status } = await request({ address, port: 443, servername: host, tls });
        if (status === 200) lastServedBy = address;
        else failures.push(`${status} from ${address}`);
      } catch (error) {
        failures.push(String(error));
      }
      await sleep(PAUSE_MS);
    }
  }

  const running = run();
  onTestFinished(async () => {
    isStopped = true;
    await running;
  });
  return {
    failures,
    /** Waits for a request that is answered there after this call. */
    async reaches({ address }) {
      lastServedBy = undefined;
      await eventually(() => expect(lastServedBy).toBe(address));
    },
  };
}

import { type Relay, startRelay } from "../../../kit/index.ts";

/** One client's way to some servers on loopback, which can be stalled as a whole. */
export interface Link {
  /** By each server's port, that of the relay in front of it. */
  detours: Record<number, number>;
  stall(): void;
  resume(): void;
  stop(): Promise<unknown>;
}

export async function startLink(ports: readonly number[]): Promise<Link> {
  const relays = await Promise.all(ports.map((port) => startRelay({ address: "127.0.0.1", port })));
  const each = (action: (relay: Relay) => unknown) => relays.map(action);
  return {
    detours: Object.fromEntries(ports.map((port, index) => [port, relays[index].port])),
    stall: () => void each((relay) => relay.stall()),
    resume: () => void each((relay) => relay.resume()),
    stop: () => Promise.all(each((relay) => relay.stop())),
  };
}

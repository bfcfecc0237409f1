import { once } from "node:events";
import { connect } from "node:net";
import type { Builder } from "@chancery/builder";
import type { Bulletin } from "@chancery/bus";
import type { Edge } from "@chancery/edge";
import { type Address, type Stoppable, Worker } from "@chancery/lifecycle";
import type { Telemetry } from "@chancery/telemetry";

/** By then the proxies' own health checks have found the hub fit. Those that come back are sent again as much later. */
const FIT_FOR_MS = 8_000;
/** Builders speak every second. */
const HEARD_WITHIN_MS = 3_000;
const CONNECT_WITHIN_MS = 2_000;

export interface HandbackParts {
  readonly builder: Builder;
  readonly edge: Edge;
  readonly hub: Address;
  readonly telemetry: Telemetry;
}

async function isReachable(address: Address): Promise<boolean> {
  const socket = connect(address);
  const connected = once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_WITHIN_MS) });
  return connected
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/**
 * Sends a fleet's proxies back once the hub would serve them what the standby does. So the move takes nothing back,
 * and a hub that has lost a hold or a block does not get them until it has it again.
 */
export class Handback implements Stoppable {
  readonly #parts: HandbackParts;
  readonly #worker: Worker;
  /** By fleet. */
  readonly #heard = new Map<string, { served: string; at: number }>();
  readonly #fitSince = new Map<string, number>();

  constructor(parts: HandbackParts) {
    const { edge, telemetry } = parts;
    this.#parts = parts;
    this.#worker = new Worker(() => this.#review(), {
      task: "send proxies back to the hub",
      log: telemetry.log,
      everyMs: 500,
    });
    telemetry.metrics.gauge(
      "standby_serving",
      "Whether a fleet has proxies at this standby",
      ["fleet"],
      () => {
        const inUse = edge.fleetsInUse();
        return Array.from(new Set([...inUse, ...this.#heard.keys()]), (fleet) => [
          { fleet },
          Number(inUse.includes(fleet)),
        ]);
      },
    );
    void this.#worker.kick();
  }

  hear({ fleet, served }: Bulletin): void {
    this.#heard.set(fleet, { served, at: performance.now() });
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  async #review(): Promise<void> {
    const { builder, edge, hub, telemetry } = this.#parts;
    const isLive = (fleet: string) => {
      const heard = this.#heard.get(fleet);
      return heard !== undefined && heard.served !== "" && performance.now() - heard.at < HEARD_WITHIN_MS;
    };
    const candidates = edge.fleetsInUse().filter(isLive);
    const fit = candidates.length > 0 && (await isReachable(hub)) ? candidates : [];
    for (const fleet of this.#fitSince.keys()) if (!fit.includes(fleet)) this.#fitSince.delete(fleet);
    for (const fleet of fit) {
      const since = this.#fitSince.get(fleet) ?? performance.now();
      this.#fitSince.set(fleet, since);
      if (
        performance.now() - since < FIT_FOR_MS ||
        this.#heard.get(fleet)?.served !== builder.fingerprintOf(fleet)
      )
        continue;
      this.#fitSince.delete(fleet);
      edge.dismiss(fleet, "the hub has caught up; go back to it");
      telemetry.log.info({ fleet }, "sent a fleet's proxies back to the hub");
    }
  }
}

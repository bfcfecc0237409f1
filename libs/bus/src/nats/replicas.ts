import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import { NatsError, type StreamConfig } from "nats";
import type { Connected, Link } from "./link.ts";
import { describeStream } from "./stream-plan.ts";

/** Two would stop when either is lost, so it is three or one. */
const REPLICAS = 3;
const WIDEN_EVERY_MS = 10_000;

/** JetStream's codes for: no suitable peers, insufficient resources, and not clustered. */
const TOO_FEW_SERVERS = [10_005, 10_023, 10_074];
const NAME_IN_USE = 10_058;

const codeOf = (error: unknown): number => (error instanceof NatsError && error.api_error?.err_code) || 0;

/** Three replicas if the servers can hold them now, else one. A stream that exists is left as it is. */
export async function addReplicated({ manager }: Connected, config: Partial<StreamConfig>): Promise<void> {
  await manager.streams
    .add({ ...config, num_replicas: REPLICAS })
    .catch((error) => {
      if (!TOO_FEW_SERVERS.includes(codeOf(error))) throw error;
      return manager.streams.add({ ...config, num_replicas: 1 });
    })
    .catch((error) => {
      if (codeOf(error) !== NAME_IN_USE) throw error;
    });
}

/** Widens the streams that were made while a cluster of servers was short of nodes. */
export function keepReplicated(link: Link, log: Logger): Stoppable {
  async function widen(): Promise<void> {
    if (link.downBecause || !link.current.nats.info?.cluster) return;
    const { streams } = link.current.manager;
    for await (const { config } of streams.list()) {
      if (!describeStream(config.name) || config.num_replicas >= REPLICAS) continue;
      await streams.update(config.name, { num_replicas: REPLICAS });
      log.info({ stream: config.name }, "gave a stream three replicas");
    }
  }

  const worker = new Worker(widen, {
    task: "give every stream three replicas",
    log,
    everyMs: WIDEN_EVERY_MS,
  });
  void worker.kick();
  return worker;
}

import { streamOf } from "../../../../libs/bus/src/nats/format.ts";
import type { Fault } from "./fault.ts";

const natsNodeLost: Fault = {
  name: "nats-node-lost",
  async inject({ random, clusters, nats, carriesOn }) {
    const node = await nats.leaderOf(streamOf(random.pick(clusters).name));
    await node.kill();
    await carriesOn();
    await node.start();
  },
};

const redisMasterKilled: Fault = {
  name: "redis-master-killed",
  async inject({ redis, carriesOn }) {
    const master = await redis.master();
    await master.kill();
    await carriesOn();
    await master.start();
  },
};

/** It closes no connection, and wakes believing that it is still the master. */
const redisMasterFrozen: Fault = {
  name: "redis-master-frozen",
  async inject({ redis, carriesOn }) {
    const master = await redis.master();
    master.signal("SIGSTOP");
    await carriesOn().finally(() => master.signal("SIGCONT"));
  },
};

/** The old master goes on taking writes for a while, and they are lost. */
const redisFailover: Fault = {
  name: "redis-failover",
  inject: ({ redis }) => redis.failover(),
};

export const failoverFaults: Fault[] = [natsNodeLost, redisMasterKilled, redisMasterFrozen, redisFailover];

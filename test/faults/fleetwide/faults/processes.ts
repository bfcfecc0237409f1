import type { Service } from "../deployment/service.ts";
import type { Fault, Scene } from "./fault.ts";
import { busiestBuilder, busiestEdge, leadingWatcher } from "./victims.ts";

/** Another replica must take over before it is started again. */
const killed = (role: string, victimIn: (scene: Scene) => Promise<Service>): Fault => ({
  name: `${role}-killed`,
  restarts: true,
  async inject(scene) {
    const victim = await victimIn(scene);
    await victim.process.kill();
    await scene.carriesOn();
    await victim.start();
  },
});

/** It wakes with what it knew, to find that another has taken its work. */
const paused = (role: string, victimIn: (scene: Scene) => Promise<Service>): Fault => ({
  name: `${role}-paused`,
  async inject(scene) {
    const { process } = await victimIn(scene);
    process.signal("SIGSTOP");
    await scene.carriesOn().finally(() => process.signal("SIGCONT"));
  },
});

const aLeadingWatcher = ({ random, clusters }: Scene) => leadingWatcher(random.pick(clusters));

const operatorKilled: Fault = {
  name: "operator-killed",
  restarts: true,
  async inject({ random, clusters, flows }) {
    const { operator } = random.pick(clusters);
    await operator.process.kill();
    await flows();
    await operator.start();
  },
};

const balancerKilled: Fault = {
  name: "balancer-killed",
  async inject({ balancer, lasts }) {
    await balancer.kill();
    await lasts();
    await balancer.start();
  },
};

const apiServerAway: Fault = {
  name: "api-server-away",
  async inject({ random, clusters, lasts }) {
    const { api } = random.pick(clusters);
    await api.stopApiServer();
    await lasts();
    await api.start();
  },
};

/** All but the proxies and etcd. Redis returns with whatever it last dumped, and nothing waits for what it depends on. */
const everythingRestarted: Fault = {
  name: "everything-restarted",
  restarts: true,
  async inject({ services, clusters, nats, redis, balancer }) {
    const killable = [
      ...services.map(({ process }) => process),
      ...nats.nodes,
      ...redis.servers,
      ...redis.sentinels,
    ];
    await Promise.all([
      ...[...killable, balancer].map((part) => part.kill()),
      ...clusters.map(({ api }) => api.stopApiServer()),
    ]);
    const parts = [...services, ...nats.nodes, redis, balancer, ...clusters.map(({ api }) => api)];
    await Promise.all(parts.map((part) => part.start()));
  },
};

export const processFaults: Fault[] = [
  killed("watcher", aLeadingWatcher),
  operatorKilled,
  killed("builder", busiestBuilder),
  killed("edge", busiestEdge),
  balancerKilled,
  paused("builder", busiestBuilder),
  paused("watcher", aLeadingWatcher),
  apiServerAway,
  everythingRestarted,
];

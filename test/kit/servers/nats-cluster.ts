import { connect, type JetStreamManager, type StreamInfo } from "nats";
import { eventually } from "../eventually.ts";
import { freePort } from "../network/ports.ts";
import { type Nats, startNats } from "./nats.ts";

export interface NatsCluster {
  /** Of every node, as `--nats` takes them. */
  url: string;
  /** Each can be killed, frozen and started again. */
  nodes: Nats[];
  /** The node that leads a stream now. */
  leaderOf(stream: string): Promise<Nats>;
  /** Waits until the stream has three replicas, all current, so that any one may be lost. */
  replicated(stream: string): Promise<void>;
  stop(): Promise<void>;
}

export interface NatsClusterOptions {
  /** Given to every node. */
  args?: string[];
  /** Who may ask about streams, if the nodes want a login. */
  login?: { user: string; pass: string };
}

const PATIENCE = { timeout: 60_000, interval: 100 };

/** Three JetStream nodes that have elected a leader. */
export async function startNatsCluster({ args = [], login }: NatsClusterOptions = {}): Promise<NatsCluster> {
  const routes = await Promise.all([0, 1, 2].map(async () => `nats://127.0.0.1:${await freePort()}`));
  const nodes = await Promise.all(
    routes.map((route, index) => {
      const cluster = ["--cluster_name", "test", "--cluster", route, "--routes", routes.join(",")];
      return startNats({ args: ["--name", `${index}`, ...cluster, ...args] });
    }),
  );
  const servers = nodes.map(({ url }) => url);

  async function ask<T>(question: (manager: JetStreamManager) => Promise<T>): Promise<T> {
    const client = await connect({ servers, ...login, reconnect: false, timeout: 2_000 });
    try {
      return await question(await client.jetstreamManager({ timeout: 1_000 }));
    } finally {
      await client.close();
    }
  }
  const groupOf = async (stream: string): Promise<StreamInfo["cluster"]> =>
    (await ask(({ streams }) => streams.info(stream))).cluster;

  await eventually(() => ask(({ streams }) => streams.names().next()), PATIENCE);
  return {
    url: servers.join(","),
    nodes,
    leaderOf: (stream) =>
      eventually(async () => {
        const leader = nodes[Number.parseInt((await groupOf(stream))?.leader ?? "", 10)];
        if (!leader) throw new Error(`${stream} has no leader`);
        return leader;
      }, PATIENCE),
    replicated: (stream) =>
      eventually(async () => {
        const group = await groupOf(stream);
        const followers = group?.replicas?.filter(({ current, offline }) => current && !offline);
        if (followers?.length !== 2) throw new Error(`${stream} is held by ${JSON.stringify(group)}`);
      }, PATIENCE),
    stop: async () => void (await Promise.all(nodes.map((node) => node.kill()))),
  };
}

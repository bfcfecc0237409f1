import type { Fault, Scene } from "./fault.ts";

/** Takes whatever copy it needs, and gives what then loses the data. */
type Loss = (scene: Scene) => Promise<() => Promise<unknown>>;

const all = <T, R>(parts: readonly T[], action: (part: T, index: number) => Promise<R>) =>
  Promise.all(parts.map(action));

/** Every replica goes down before any returns, or the others would refill it. */
const LOSSES: Record<string, Loss> = {
  "nats-wiped":
    async ({ nats: { nodes } }) =>
    async () => {
      await all(nodes, (node) => node.kill());
      await all(nodes, (node) => node.wipe());
    },

  async "nats-restored"({ nats: { nodes }, flows }) {
    await all(nodes, (node) => node.stop());
    const copies = await all(nodes, (node) => node.save());
    await flows();
    return async () => {
      await all(nodes, (node) => node.kill());
      await all(nodes, (node, index) => node.restore(copies[index]));
    };
  },

  "redis-wiped":
    async ({ redis }) =>
    async () =>
      (await redis.master()).flush(),

  async "redis-restored"({ redis, flows }) {
    const copy = await (await redis.master()).save();
    await flows();
    return async () => {
      await all(redis.servers, (server) => server.kill());
      await all(redis.servers, (server) => server.restore(copy));
    };
  },
};

/** The last good certificate is then in neither the source nor the copy, which has an older one. */
async function spoilSecret({ random, clusters, flows, afterwards }: Scene): Promise<void> {
  const { site } = random.pick(clusters);
  const host = random.pick(site.residents);
  await site.rest();
  await flows();
  await site.spoil(host);
  afterwards(() => site.mend(host));
  site.keepChanging();
  await flows();
}

export const lossFaults: Fault[] = Object.entries(LOSSES).flatMap(([name, prepare]) => [
  { name, inject: async (scene) => void (await (await prepare(scene))()) },
  {
    name: `${name}-with-bad-secret`,
    async inject(scene) {
      const lose = await prepare(scene);
      await spoilSecret(scene);
      await lose();
    },
  },
]);

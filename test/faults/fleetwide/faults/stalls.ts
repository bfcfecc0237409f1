import type { Link } from "../deployment/link.ts";
import type { Fault, Scene } from "./fault.ts";
import { busiestBuilder, busiestEdge, leadingWatcher } from "./victims.ts";

type Hop = Pick<Link, "stall" | "resume"> | undefined;

/** `meanwhile` is `carriesOn` where another replica has a link of its own and must take over. */
const stalled = (
  name: string,
  meanwhile: (scene: Scene) => Promise<void>,
  hopIn: (scene: Scene) => Hop | Promise<Hop>,
): Fault => ({
  name: `${name}-stalled`,
  async inject(scene) {
    const hop = await hopIn(scene);
    if (!hop) throw new Error(`There is no hop ${name}`);
    hop.stall();
    await meanwhile(scene).finally(() => hop.resume());
  },
});

const lasts = (scene: Scene) => scene.lasts();
const carriesOn = (scene: Scene) => scene.carriesOn();

/** Sends the proxies round the edges, so that some bring newer content to the one that is cut off. */
async function proxiesMove({ front, lasts }: Scene): Promise<void> {
  await lasts();
  front.cut();
  await lasts();
}

const ofWatcher = async ({ random, clusters }: Scene) => (await leadingWatcher(random.pick(clusters))).links;
const ofOperator = ({ random, clusters }: Scene) => random.pick(clusters).operator.links;

export const stallFaults: Fault[] = [
  stalled("watcher-api", carriesOn, async (scene) => (await ofWatcher(scene)).api),
  stalled("watcher-nats", lasts, async (scene) => (await ofWatcher(scene)).nats),
  stalled("operator-api", lasts, (scene) => ofOperator(scene).api),
  stalled("operator-nats", lasts, (scene) => ofOperator(scene).nats),
  stalled("builder-nats", carriesOn, async (scene) => (await busiestBuilder(scene)).links.nats),
  stalled("builder-redis", carriesOn, async (scene) => (await busiestBuilder(scene)).links.redis),
  stalled("edge-redis", proxiesMove, async (scene) => (await busiestEdge(scene)).links.redis),
  stalled("balancer-edge", lasts, async (scene) => (await busiestEdge(scene)).inbound),
  stalled("proxy-balancer", lasts, ({ front }) => front),
];

import type { Fault } from "./fault.ts";
import { busiestBuilder, leadingWatcher } from "./victims.ts";

const HALF_A_MINUTE = 30_000;

/** Work passes from processes whose clocks are ahead to ones whose clocks are a minute behind theirs. */
export const clocksApart: Fault = {
  name: "clocks-apart",
  restarts: true,
  async inject(scene) {
    const { random, clusters, services, edges, flows, carriesOn, afterwards } = scene;
    const leaders = await Promise.all([leadingWatcher(random.pick(clusters)), busiestBuilder(scene)]);
    const ahead = [...leaders, random.pick(edges)];
    for (const service of services)
      await service.shiftClock(ahead.includes(service) ? HALF_A_MINUTE : -HALF_A_MINUTE);
    afterwards(() => Promise.all(services.map((service) => service.shiftClock(0))));
    await flows();

    await Promise.all(leaders.map(({ process }) => process.stop()));
    await carriesOn();
    await Promise.all(leaders.map((leader) => leader.start()));
  },
};

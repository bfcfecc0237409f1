import { MemoryBus } from "@chancery/bus";
import { expect, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { playHub, site } from "../testing/played-hub.ts";
import { playWatcher } from "../testing/played-watcher.ts";
import { rankOf } from "./lease.ts";

const FLEET = "east.default.web";

test("a builder that has lost a fleet publishes none of its statuses, even to a bus that lacks them", async () => {
  const hub = playHub();
  const [higher, lower] = ["one", "other"].sort((a, b) => rankOf(FLEET, b) - rankOf(FLEET, a));
  // Each has a bus of its own, so that it shows who published.
  const ownBus = new MemoryBus();
  for (const bus of [hub.bus, ownBus]) await playWatcher(bus).publish(...site("first"));
  const statuses = ownBus.statuses("east");
  const ofFleet = async () => (await statuses.stored()).filter(({ fleet }) => fleet === FLEET);
  hub.start(lower, { bus: ownBus });
  await eventually(async () => expect(await ofFleet()).not.toEqual([]));

  const heir = hub.start(higher);
  await eventually(async () => expect((await hub.reportOf(higher)).ownedFleets).toEqual([FLEET]));
  for (const status of await ofFleet()) await statuses.purge(status);
  const rounds = vi.spyOn(statuses, "ensure").mockResolvedValue("wiped");
  await eventually(() => expect(rounds.mock.calls.length).toBeGreaterThan(1));
  expect(await ofFleet()).toEqual([]);

  await heir.stop();
  await eventually(async () => expect(await ofFleet()).not.toEqual([]));
});

import { MemoryBus } from "@chancery/bus";
import { clustersBehind } from "@chancery/model";
import { createMemoryStore, SUBJECTS } from "@chancery/store";
import { beforeEach, expect, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { chain, hubFileOf, playHub } from "../testing/played-hub.ts";
import { playWatcher } from "../testing/played-watcher.ts";
import { gateway, httpsListener, write } from "../testing/writes.ts";

const FLEET = "shop";
let hub, east;

const membersAre = (...clusters) =>
  hubFileOf({
    clusters: clusters.map((name) => ({ name })),
    fleets: [{ name: FLEET, members: clusters.map((cluster) => ({ cluster, hostnames: ["*"] })) }],
  });

async function join(cluster, epoch = 1) {
  const watcher = playWatcher(hub.bus, { cluster, epoch });
  const listeners = [httpsListener({ secret: "a", hostname: `${cluster}.test` })];
  const objects = [fleet(FLEET, "Global"), classOf(FLEET), gateway("web", { listeners })];
  await watcher.publish(chain(cluster), ...objects.map((object) => write(object)));
  return watcher;
}

async function builtOnce() {
  const first = hub.start("first", { hubFile: membersAre("east", "west") });
  await hub.expectServed(FLEET, "east", "west");
  await first.stop();
}

const removalsIn = async () =>
  (await hub.store.snapshots.history(FLEET)).flatMap(({ changes }) => changes.filter(({ after }) => !after));

beforeEach(async () => {
  hub = playHub();
  east = await join("east");
  await join("west");
});

test("a member that has never joined blocks nobody, and one that leaves or is removed takes only its part", async () => {
  await join("south");
  const hubFile = membersAre("east", "west", "south", "north");
  hub.start("b", { hubFile });
  await hub.expectServed(FLEET, "east", "south", "west");
  const before = await hub.store.snapshots.head(FLEET);

  Object.assign(hubFile, membersAre("east", "south"));
  await hub.expectServed(FLEET, "east", "south");
  await hub.decide({ [SUBJECTS.removal("south")]: "1", [SUBJECTS.binding("south")]: "" });
  await hub.expectServed(FLEET, "east");
  await east.publish(chain("rotated"));
  await hub.expectServed(FLEET, "rotated");
  expect(clustersBehind((await hub.store.snapshots.head(FLEET)).positions, before.positions)).toEqual([]);
});

test("a member that NATS has lost is built from memory, so the others go on and its part stays", async () => {
  await builtOnce();
  hub.bus = new MemoryBus();
  await (await join("east", 2)).publish(chain("rotated"));
  hub.start("second", { hubFile: membersAre("east", "west") });
  await hub.expectServed(FLEET, "rotated", "west");
  expect(await removalsIn()).toEqual([]);
});

test("a member that is in neither NATS nor memory is not taken for empty", async () => {
  await builtOnce();
  hub.bus = new MemoryBus();
  hub.store = { ...hub.store, memory: createMemoryStore().memory };
  await (await join("east", 2)).publish(chain("rotated"));
  const claims = vi.spyOn(hub.store.snapshots, "claim");
  hub.start("second", { hubFile: membersAre("east", "west") });
  await eventually(() => expect(claims.mock.calls.length).toBeGreaterThan(1));
  expect(await hub.certificatesOf(FLEET)).toEqual(["east", "west"]);

  await join("west", 2);
  await hub.expectServed(FLEET, "rotated", "west");
});

test("a fleet that the hub file no longer names is left as it is, and one with no members is emptied", async () => {
  const hubFile = membersAre("east", "west");
  hub.start("b", { hubFile });
  await hub.expectServed(FLEET, "east", "west");
  await eventually(async () => expect((await hub.reportOf("b")).ownedFleets).toContain(FLEET));
  hubFile.current = { ...hubFile.current, fleets: [] };
  await eventually(async () => expect((await hub.reportOf("b")).ownedFleets).not.toContain(FLEET));
  expect(await removalsIn()).toEqual([]);

  hubFile.current = { ...hubFile.current, fleets: [{ name: FLEET, members: [] }] };
  await hub.expectServed(FLEET);
  await eventually(async () => expect(await hub.store.snapshots.fleets()).not.toContain(FLEET));
});

test("a builder that was started without the hub file leaves a global fleet as it is", async () => {
  await builtOnce();
  const sweeps = vi.spyOn(hub.store.snapshots, "fleets");
  hub.start("forgetful");
  await eventually(() => expect(sweeps.mock.calls.length).toBeGreaterThan(2));
  expect((await hub.rulings()).hubFile).toBeUndefined();
  expect(await removalsIn()).toEqual([]);
});

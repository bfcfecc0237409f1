import { MemoryBus } from "@chancery/bus";
import { createMemoryStore } from "@chancery/store";
import { beforeEach, expect, test, vi } from "vitest";
import { eventually } from "../../../test/kit/eventually.ts";
import { rankOf } from "./ownership/lease.ts";
import { chain, playHub, site } from "./testing/played-hub.ts";
import { playWatcher } from "./testing/played-watcher.ts";
import { deletion, httpRoute, refusal, write } from "./testing/writes.ts";

const FLEET = "east.default.web";
let hub, east;

beforeEach(async () => {
  hub = playHub();
  east = playWatcher(hub.bus);
  await east.publish(...site("first"));
});

test("a standby that missed the last good form takes it from memory, and never commits its own", async () => {
  const lossy = new MemoryBus();
  let isLosing = false;
  hub.bus.follow((name, message) => isLosing || lossy.cluster(name).publish(message));
  const [owner, standby] = ["one", "other"].sort((a, b) => rankOf(FLEET, b) - rankOf(FLEET, a));
  const owning = hub.start(owner);
  await hub.expectServed(FLEET, "first");
  hub.start(standby, { bus: lossy });
  await hub.expectReported(standby, "east", { complete: true });

  isLosing = true;
  await east.publish(chain("second"));
  await hub.expectServed(FLEET, "second");
  const { revision } = await hub.store.snapshots.head(FLEET);
  isLosing = false;
  await east.publish(refusal(chain("bad"), "alone"));
  await owning.stop();
  await eventually(async () => expect((await hub.reportOf(standby)).ownedFleets).toEqual([FLEET]));

  await east.publish(write(httpRoute("shop", { gateway: "web", backend: "shop" })));
  const { changes } = await eventually(async () => {
    const read = await hub.store.snapshots.read(FLEET, revision);
    expect(read.form).toBe("changes");
    return read;
  });
  expect([...changes.keys()].filter((key) => key.startsWith("secret/"))).toEqual([]);
  expect(await hub.certificatesOf(FLEET)).toEqual(["second"]);
});

test("a standby that has fallen behind does not fill a wiped store with its older state", async () => {
  const cutOff = new MemoryBus();
  await playWatcher(cutOff).publish(...site("first"));
  const [owner, standby] = ["one", "other"].sort((a, b) => rankOf(FLEET, b) - rankOf(FLEET, a));
  const owning = hub.start(owner);
  await hub.expectServed(FLEET, "first");
  const { snapshots } = hub.store;
  hub.start(standby, { bus: cutOff, store: { ...hub.store, memory: createMemoryStore().memory } });
  await hub.expectReported(standby, "east", { complete: true });
  const head = vi.spyOn(snapshots, "head");
  await east.publish(chain("second"));
  await eventually(() =>
    expect(head.mock.settledResults.map(({ value }) => value?.positions.east.sequence)).toContain(
      east.sequence(),
    ),
  );

  const [index, commit] = [
    vi.spyOn(snapshots, "index").mockResolvedValue(undefined),
    vi.spyOn(snapshots, "commit"),
  ];
  await owning.stop();
  const claim = vi.spyOn(snapshots, "claim");
  await eventually(() =>
    expect([index.mock.calls.length > 0, claim.mock.calls.length > 1]).toEqual([true, true]),
  );
  expect(commit).not.toHaveBeenCalled();
});

test("with NATS wiped and the cluster away, a new builder builds the same from memory, refusals included", async () => {
  const route = write(httpRoute("shop", { gateway: "web", backend: "shop" }));
  await east.publish(refusal(route, "with stand-in"));
  const first = hub.start("first");
  await hub.expectServed(FLEET, "first");
  await east.publish(refusal(chain("bad"), "alone"));
  const tables = async () => [
    new Map([...(await hub.store.snapshots.index(FLEET)).entries].map(([key, { id }]) => [key, id])),
    await hub.store.reports.objects("east", "all").all(),
  ];
  await eventually(async () => expect((await tables())[1].get("Secret/default/a").heldBack).toBe(true));
  const before = await tables();
  await first.stop();

  hub.bus = new MemoryBus();
  hub.store = { ...hub.store, reports: createMemoryStore().reports };
  hub.start("second");
  await hub.expectReported("second", "east", { complete: true });
  await eventually(async () => expect((await hub.reportOf("second")).ownedFleets).toEqual([FLEET]));
  await eventually(async () => expect(await tables()).toEqual(before));

  const returned = playWatcher(hub.bus, { epoch: 2 });
  await returned.publish(...site("second"), deletion(route));
  await hub.expectServed(FLEET, "second");
  await eventually(async () => expect((await tables())[1].has("HTTPRoute/default/shop")).toBe(false));
});

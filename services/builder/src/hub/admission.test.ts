import { createMemoryStore, SUBJECTS } from "@chancery/store";
import { beforeEach, expect, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { chain, hubFileOf, playHub, site } from "../testing/played-hub.ts";
import { playWatcher } from "../testing/played-watcher.ts";

const FLEET = "east.default.web";
const REVOCATION = SUBJECTS.revocation({ cluster: "east" });
let hub, east;

const listing = (...clusters) => hubFileOf({ clusters });

beforeEach(async () => {
  hub = playHub();
  east = playWatcher(hub.bus, { uid: "real" });
  await east.publish(...site("first"));
});

test("a cluster is built only while it is listed, and keeps its last state when it is dropped", async () => {
  const hubFile = listing();
  east.keepRunning();
  hub.start("b", { hubFile });
  await hub.expectReported("b", "east", { refusal: "unlisted", complete: false });
  expect(await hub.store.snapshots.fleets()).toEqual([]);

  Object.assign(hubFile, listing({ name: "east" }));
  await hub.expectServed(FLEET, "first");
  Object.assign(hubFile, listing());
  await hub.expectReported("b", "east", { refusal: "unlisted", complete: true });
  await east.publish(chain("second"));
  await hub.expectReported("b", "east", {
    epoch: (await hub.bus.cluster("east", "real").lastHeartbeat()).position.epoch,
  });
  expect(await hub.certificatesOf(FLEET)).toEqual(["first"]);
});

test("a new hub file takes effect only when every builder holds it", async () => {
  const [one, other] = [listing(), listing()];
  east.keepRunning();
  hub.start("one", { hubFile: one });
  hub.start("other", { hubFile: other });
  await Promise.all(["one", "other"].map((id) => hub.expectReported(id, "east", { refusal: "unlisted" })));

  Object.assign(one, listing({ name: "east" }));
  const reads = vi.spyOn(hub.store.decisions, "read");
  await eventually(() => expect(reads.mock.calls.length).toBeGreaterThan(4));
  const { held, inEffect } = (await hub.reportOf("one")).hubFile;
  expect(held).not.toBe(inEffect);
  expect((await hub.rulings()).hubFile.clusters).toEqual([]);

  Object.assign(other, listing({ name: "east" }));
  await hub.expectServed(FLEET, "first");
});

test("a clone is refused and reported, until the hub file gives it the name", async () => {
  const hubFile = listing({ name: "east" });
  hub.start("b", { hubFile });
  await hub.expectServed(FLEET, "first");
  const [clone, refused] = [playWatcher(hub.bus, { uid: "clone", epoch: 9 }), vi.fn()];
  hub.bus.cluster("east", "clone").onRefusal(refused);
  await clone.publish(...site("cloned"));
  clone.keepRunning();
  await hub.expectReported("b", "east", { uid: "real", claimants: ["clone"] });
  expect(refused).toHaveBeenCalledWith("real");
  expect(await hub.certificatesOf(FLEET)).toEqual(["first"]);

  Object.assign(hubFile, listing({ name: "east", uid: "clone" }));
  await hub.expectServed(FLEET, "cloned");
  const history = await hub.store.snapshots.history(FLEET);
  expect(history.flatMap(({ changes }) => changes.filter(({ after }) => !after))).toEqual([]);
});

test("a running builder writes its decisions back to a wiped store, over a newcomer's", async () => {
  hub.start("b");
  await hub.expectServed(FLEET, "first");
  await hub.decide({ [REVOCATION]: '{"cluster":"east"}' });
  await hub.expectReported("b", "east", { refusal: "revoked" });

  Object.assign(hub.store.decisions, createMemoryStore().decisions);
  await hub.store.decisions.record([
    { subject: SUBJECTS.binding("east"), value: "clone", turn: 1, madeAt: Date.now() },
  ]);
  await eventually(async () => {
    const rulings = await hub.rulings();
    expect([rulings.isKnown, rulings.bindingOf("east"), rulings.revocations()]).toEqual([
      true,
      "real",
      [{ cluster: "east" }],
    ]);
  });
});

test("a revoked cluster's last state outlasts the builder, and it catches up when that is lifted", async () => {
  const first = hub.start("first");
  await hub.expectServed(FLEET, "first");
  await hub.decide({ [REVOCATION]: '{"cluster":"east"}' });
  await hub.expectReported("first", "east", { refusal: "revoked" });
  await east.publish(chain("second"));
  east.keepRunning();
  await first.stop();

  hub.store = { ...hub.store, snapshots: createMemoryStore().snapshots };
  hub.start("second");
  await hub.expectServed(FLEET, "first");
  await hub.decide({ [REVOCATION]: "" });
  await hub.expectServed(FLEET, "second");
});

test("a removed cluster leaves nothing on any builder, and its name is free", async () => {
  await playWatcher(hub.bus, { cluster: "west" }).publish(...site("west"));
  for (const id of ["one", "other"]) hub.start(id);
  await Promise.all(["one", "other"].map((id) => hub.expectReported(id, "east", { objects: 3 })));
  await hub.expectServed(FLEET, "first");

  await hub.decide({ [SUBJECTS.removal("east")]: "1", [SUBJECTS.binding("east")]: "" });
  await eventually(async () => {
    for (const id of ["one", "other"])
      expect((await hub.reportOf(id)).clusters).toMatchObject([{ name: "west" }]);
    expect(await hub.store.snapshots.fleets()).toEqual(["west.default.web"]);
    expect((await hub.store.snapshots.index(FLEET)).entries.size).toBe(0);
    expect((await hub.store.memory.recall("east")).accepted.size).toBe(0);
    expect((await hub.store.reports.objects("east", "all").all()).size).toBe(0);
    expect(await hub.bus.cluster("east", "real").storedUpdates()).toEqual([]);
    expect(await hub.bus.statuses("east").stored()).toEqual([]);
  });

  const rebuilt = playWatcher(hub.bus, { uid: "rebuilt" });
  await rebuilt.publish(...site("rebuilt"));
  rebuilt.keepRunning();
  await hub.expectServed(FLEET, "rebuilt");
});

test("a removal that was made while no builder ran is carried out by the next", async () => {
  const first = hub.start("first");
  await hub.expectServed(FLEET, "first");
  await first.stop();
  await hub.decide({ [SUBJECTS.removal("east")]: "1", [SUBJECTS.binding("east")]: "" });
  hub.start("second");
  await hub.expectServed(FLEET);
});

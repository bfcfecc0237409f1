import { createLogger } from "@chancery/telemetry";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { eventually, startNats } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { type Bus, connectNatsBus, type Heartbeat, MemoryBus, type Update } from "./index.ts";

const at = (sequence: number) => ({ epoch: 1_800_000_000_000, sequence });

const update = (sequence: number, key: string, record = "{}"): Update => ({
  type: "update",
  position: at(sequence),
  key,
  hash: `hash-${sequence}`,
  record,
  file: "",
  continued: false,
  observedAt: 1.5,
  publishedAt: 2.5,
  watchDelay: 4,
  traceparent: "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01",
});

const heartbeat = (sequence: number): Heartbeat => ({
  type: "heartbeat",
  position: at(sequence),
  digest: "digest",
  sentAt: 3.5,
  sourceContactAt: 3,
  watchDelay: 4,
  roundTrip: 0.5,
  unreadableFiles: ["a.yaml"],
  absentKinds: ["TCPRoute"],
  unreadableKinds: ["ConfigMap"],
  refusedFor: "",
});

const [A, B, C] = ["Service/default/a", "Service/default/b", "Service/default/c"];

function contract(connect: () => Promise<Bus>) {
  let bus, cluster, stream;
  let clusters = 0;

  beforeEach(async () => {
    bus = await connect();
    cluster = `cluster-${++clusters}`;
    stream = bus.cluster(cluster);
    await stream.ensure();
  });
  afterEach(() => bus.stop());

  const publish = (...messages) => Promise.all(messages.map((message) => stream.publish(message)));

  /** What a new follower gets of one cluster, up to the first time that it has caught up. */
  async function replay(name = cluster, meanwhile = async () => {}) {
    const got = [];
    const following = bus.follow(
      (from, message, caughtUp) => from === name && got.push({ message, caughtUp }),
    );
    await meanwhile();
    await eventually(() => expect(got.at(-1)?.caughtUp).toBe(true));
    await following.stop();
    return got;
  }

  test("a new stream holds nothing", async () => {
    expect(await stream.lastHeartbeat()).toBeUndefined();
    expect(await stream.storedUpdates()).toEqual([]);
  });

  test("thousands of messages keep the order of the calls, with no wait between them", async () => {
    const updates = Array.from({ length: 2_500 }, (_, n) => update(n + 1, `Service/default/s${n}`));
    const offsets = await publish(...updates);
    expect(offsets).toEqual(updates.map((_, n) => n + 1));
    expect(await stream.storedUpdates()).toEqual(updates);
    expect((await replay()).map(({ message }) => message)).toEqual(updates);
  });

  test("what is overwritten while the stream is being read is not missed", async () => {
    const listing = (from) =>
      Array.from({ length: 1_500 }, (_, n) => update(from + n, `Service/default/s${n}`));
    await publish(...listing(1));
    const reading = stream.storedUpdates();
    await stream.lastHeartbeat();
    await publish(...listing(2_000));
    expect(await reading).toHaveLength(1_500);
  });

  test("a late follower gets the last update per key and the last heartbeat", async () => {
    await publish(update(1, A), update(2, B), heartbeat(2), update(3, A), heartbeat(3));
    await stream.ensure();
    expect(await stream.lastHeartbeat()).toEqual(heartbeat(3));
    expect(await replay()).toEqual([
      { message: update(2, B), caughtUp: false },
      { message: update(3, A), caughtUp: false },
      { message: heartbeat(3), caughtUp: true },
    ]);
  });

  test("a follower finds a cluster that joins later, and gets nothing of another under its name", async () => {
    await publish(update(1, A));
    const late = bus.cluster(`${cluster}-late`);
    const got = await replay(`${cluster}-late`, async () => {
      await late.ensure();
      await late.publish(update(1, B));
    });
    expect(got).toEqual([{ message: update(1, B), caughtUp: true }]);
  });

  test("a purge drops only what is before its offset, and only its key if it names one", async () => {
    const [a, b, c] = await publish(update(1, A), update(2, B), update(3, C));
    await stream.purge(a);
    await stream.purge(b, B);
    expect(await stream.storedUpdates()).toHaveLength(3);
    await stream.purge(b + 1, B);
    expect(await stream.storedUpdates()).toEqual([update(1, A), update(3, C)]);
    await stream.purge(c);
    expect(await stream.storedUpdates()).toEqual([update(3, C)]);
  });

  test("names with dots never collide", async () => {
    const keys = [
      "Secret/a/b.c",
      "Secret/a/b-c",
      "Secret/a/b",
      "Secret/a.b/c",
      "Secret//a.b.c",
      "Secret/a/b.c.d",
    ];
    const offsets = await publish(...keys.map((key, n) => update(n + 1, key)));
    await stream.purge(offsets.at(-1) + 1, "Secret/a/b");
    expect((await stream.storedUpdates()).map(({ key }) => key)).toEqual(keys.toSpliced(2, 1));
  });

  test("a record of the stated limit is carried", async () => {
    const largest = update(1, `Secret/default/${"n".repeat(253)}`, "x".repeat(stream.maxRecordBytes));
    await publish(largest);
    expect(await stream.storedUpdates()).toEqual([largest]);
  });

  test("a request to republish reaches its own cluster's watcher", async () => {
    const asked = [];
    stream.onRepublishRequest((above) => asked.push(above));
    bus.requestRepublish("elsewhere", at(1));
    bus.requestRepublish(cluster, at(2));
    await eventually(() => expect(asked).toEqual([at(2)]));
  });

  test("a clone can neither read, replace nor purge what the cluster of its name has published", async () => {
    const clone = bus.cluster(cluster, "clone-uid");
    await publish(update(1, A), heartbeat(1));
    expect([await clone.lastHeartbeat(), await clone.storedUpdates()]).toEqual([undefined, []]);
    await clone.publish(update(7, A));
    await clone.purge((await clone.publish(heartbeat(7))) + 1);

    expect([await stream.lastHeartbeat(), await stream.storedUpdates()]).toEqual([
      heartbeat(1),
      [update(1, A)],
    ]);
    const got = [];
    bus.follow((name, { type }, _, uid) => name === cluster && got.push(`${type} of ${uid}`));
    await eventually(() =>
      expect(got).toEqual(["update of directory", "heartbeat of directory", "heartbeat of clone-uid"]),
    );
  });

  test("a refusal, or a request that names a UID, reaches only that cluster", async () => {
    const heard = [];
    for (const uid of ["real", "clone"]) {
      bus.cluster(cluster, uid).onRefusal((boundTo) => heard.push(`${uid} is refused for ${boundTo}`));
      bus.cluster(cluster, uid).onRepublishRequest((_, byUid) => heard.push(`${uid} is asked, ${byUid}`));
    }
    bus.refuse(cluster, { uid: "clone", boundTo: "real" });
    bus.requestRepublish(cluster, at(1), "real");
    await eventually(() => expect(heard).toEqual(["clone is refused for real", "real is asked, true"]));
  });

  test("a forgotten cluster has no objects and no statuses, and can be forgotten again", async () => {
    const statuses = bus.statuses(cluster);
    const content = await statuses.ensure();
    await statuses.publish({ position: at(1), key: A, fleet: "", status: "{}" });
    await publish(update(1, A), heartbeat(1));
    await bus.forget(cluster);
    await bus.forget(cluster);

    expect(await stream.lastHeartbeat()).toBeUndefined();
    await stream.ensure();
    expect(await statuses.ensure()).not.toBe(content);
    expect([await stream.storedUpdates(), await statuses.stored()]).toEqual([[], []]);
  });

  test("the last status per fleet and object is kept, and reaches a reader that came before the stream", async () => {
    const statuses = bus.statuses(cluster);
    const status = (fleet, sequence) => ({
      position: at(sequence),
      key: A,
      fleet,
      status: `{"n":${sequence}}`,
    });
    const got = new Map();
    const following = statuses.follow((one) => got.set(one.fleet, one));
    const content = await statuses.ensure();
    for (const one of [status("eu.a.b", 1), status("", 2), status("eu.a.b", 3)]) await statuses.publish(one);

    await eventually(() =>
      expect(Object.fromEntries(got)).toEqual({ "": status("", 2), "eu.a.b": status("eu.a.b", 3) }),
    );
    expect(await statuses.isFollowed()).toBe(true);
    await following.stop();
    await eventually(async () => expect(await statuses.isFollowed()).toBe(false));
    await statuses.purge({ fleet: "", key: A });
    expect(await statuses.stored()).toEqual([status("eu.a.b", 3)]);
    expect(await statuses.ensure()).toBe(content);
    expect(await stream.storedUpdates()).toEqual([]);
  });
}

describe("the bus in memory", () => contract(async () => new MemoryBus()));

suite("the bus on NATS", ["nats"], () => {
  let nats;
  beforeAll(async () => {
    nats = await startNats();
  });
  afterAll(() => nats?.stop());
  contract(() => connectNatsBus(nats.url, createLogger("silent")));

  test("a status stream's content gets a new name when NATS has gone back", async () => {
    const bus = await connectNatsBus(nats.url, createLogger("silent"));
    const statuses = bus.statuses("rewound");
    await statuses.ensure();
    const saved = await nats.save();
    const before = await eventually(() => statuses.ensure());
    await nats.restore(saved);
    await eventually(async () => expect(await statuses.ensure()).not.toBe(before));
    await bus.stop();
  });
});

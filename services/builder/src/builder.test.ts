import { MemoryBus } from "@chancery/bus";
import { createMemoryStore } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { eventually } from "../../../test/kit/eventually.ts";
import { Builder } from "./builder.ts";
import { Cluster } from "./cluster.ts";
import { hubFileOf } from "./testing/played-hub.ts";
import { playWatcher } from "./testing/played-watcher.ts";
import { deletion, gateway, gatewayClass, httpsListener, refusal, secret, write } from "./testing/writes.ts";

const FLEET = "east.default.web";
const web = write(gateway("web", { listeners: [httpsListener({ secret: "a" })] }));
const chain = (text) => write(secret("a", text));
let bus, store, update, publish, loseMessage, sequence;

async function copyOfBus() {
  const copy = new MemoryBus();
  await bus.follow((name, message) => copy.cluster(name).publish(message)).stop();
  return copy;
}

function start(id, options = {}) {
  const builder = new Builder({
    id,
    bindAddress: "::",
    bus,
    store,
    telemetry: silentTelemetry(),
    ...options,
  });
  onTestFinished(() => builder.stop());
  return builder;
}

const expectStored = (text) =>
  eventually(async () => {
    const { changes } = await store.snapshots.read(FLEET, 0);
    const keys = [...changes.values()].flatMap(({ resource }) => resource.sealedKey?.jwe ?? []);
    expect(keys).toEqual([`sealed key of ${text}`]);
  });

beforeEach(async () => {
  [bus, store] = [new MemoryBus(), createMemoryStore()];
  ({ update, publish, loseMessage, sequence } = playWatcher(bus));
  await publish(chain("first"), write(gatewayClass()), web);
});

test.each([
  ["NATS", () => bus],
  ["the memory alone", () => new MemoryBus()],
])("a second builder is ready once it has built what is in %s, and no sooner", async (_, busOf) => {
  const first = start("first");
  await expectStored("first");
  await first.stop();
  const second = start("second", { bus: busOf() });
  await eventually(() => expect(second.unreadyBecause()).toBeUndefined());
  expect(second.fingerprintOf(FLEET)).toBe(first.fingerprintOf(FLEET));
});

test("a cluster that never joins keeps no builder unready", async () => {
  const builder = start("first", { hubFile: hubFileOf({ clusters: [{ name: "east" }, { name: "west" }] }) });
  await eventually(() => expect(builder.unreadyBecause()).toBeUndefined());
});

test("a standby takes over, and changes no version", async () => {
  const first = start("first");
  await expectStored("first");
  const before = await store.snapshots.index(FLEET);
  start("second");
  await first.stop();
  await publish(chain("second"));
  await expectStored("second");

  const { commits, changes } = await store.snapshots.read(FLEET, before.head.revision);
  expect([commits.length, changes.size]).toEqual([1, 1]);
});

test("a commit whose answer is lost is not made twice, and the next one follows it", async () => {
  start("only");
  await expectStored("first");
  const { revision } = await store.snapshots.head(FLEET);
  const commit = store.snapshots.commit.bind(store.snapshots);
  vi.spyOn(store.snapshots, "commit").mockImplementationOnce(async (...args) => {
    await commit(...args);
    throw new Error("timed out");
  });
  for (const text of ["second", "third"]) {
    await publish(chain(text));
    await expectStored(text);
  }
  expect((await store.snapshots.read(FLEET, revision)).commits).toHaveLength(2);
});

test("a builder that has read less than the store was built from waits", async () => {
  const stale = await copyOfBus();
  await publish(chain("second"));
  const first = start("first");
  await expectStored("second");
  await first.stop();

  const { memory } = createMemoryStore();
  const [asked, commit] = [vi.fn(), vi.spyOn(store.snapshots, "commit")];
  stale.cluster("east").onRepublishRequest(asked);
  const behind = start("behind", { bus: stale, store: { ...store, memory } });
  const heartbeat = await stale.cluster("east").lastHeartbeat();
  await eventually(async () => {
    await stale.cluster("east").publish({ ...heartbeat });
    expect(asked).toHaveBeenCalledWith({ epoch: 1, sequence: sequence() }, true);
  });
  await behind.stop();
  expect(commit).not.toHaveBeenCalled();
});

test("what was built after a gap, before any heartbeat, is not undone by an older copy of the stream", async () => {
  const older = await copyOfBus();
  const first = start("first");
  await expectStored("first");
  loseMessage();
  await update(chain("second"));
  await expectStored("second");
  await first.stop();

  const asked = vi.fn();
  older.cluster("east").onRepublishRequest(asked);
  start("second", { bus: older });
  const heartbeat = await older.cluster("east").lastHeartbeat();
  await eventually(async () => {
    await older.cluster("east").publish({ ...heartbeat });
    expect(asked).toHaveBeenCalledWith({ epoch: 1, sequence: sequence() }, true);
  });
  await expectStored("second");
});

test("a refused Secret's last good form outlasts builders, until the Secret is deleted", async () => {
  const refused = refusal(chain("bad"), "alone");
  const secretCount = async () =>
    [...(await store.snapshots.read(FLEET, 0)).changes.values()].filter(({ resource }) => resource.sealedKey)
      .length;
  for (const id of ["first", "second", "third"]) {
    store = { ...createMemoryStore(), memory: store.memory };
    const builder = start(id);
    await expectStored("first");
    await builder.stop();
    await publish(refused);
  }
  start("last", { secretGraceMs: 0 });
  await eventually(async () =>
    expect((await store.memory.recall("east")).position.sequence).toBe(sequence()),
  );
  await publish(deletion(refused));
  await eventually(async () => expect(await secretCount()).toBe(0));
  expect([...(await store.memory.recall("east")).accepted.keys()]).not.toContain("Secret/default/a");
});

test("a deleted Gateway's fleet is emptied and retired, and comes back with the Gateway", async () => {
  start("only");
  await expectStored("first");
  await publish(deletion(web));
  await eventually(async () => expect(await store.snapshots.fleets()).toEqual([]));
  expect((await store.snapshots.index(FLEET)).entries.size).toBe(0);
  await publish(web);
  await expectStored("first");
});

test("a heartbeat that is read again does not end a cluster's silence", async () => {
  const cluster = new Cluster("east", {
    bus,
    memory: store.memory,
    log: silentTelemetry().log,
    onProgress() {},
  });
  onTestFinished(() => cluster.stop());
  const read = () => bus.follow((_, message, ...rest) => cluster.receive({ ...message }, ...rest)).stop();
  await read();
  await eventually(() => expect(cluster.silence.watcherSilence).toBeGreaterThan(50));
  await read();
  expect(cluster.silence.watcherSilence).toBeGreaterThan(50);
});

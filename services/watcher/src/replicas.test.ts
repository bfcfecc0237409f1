import { MemoryBus } from "@chancery/bus";
import { expect, test } from "vitest";
import { eventually, manifests } from "../../../test/kit/index.ts";
import { gatewayOf, newSealer, playedLeadership, recordOf, secretOf, watched } from "./testing/watched.ts";

const serviceOn = (port) => recordOf(manifests.service("shop", { ports: [{ port }] }));
const kubeSystem = (uid, file = "") =>
  recordOf({ apiVersion: "v1", kind: "Namespace", metadata: { name: "kube-system", uid } }, file);

/** Resolves with the stream's next heartbeat. */
async function nextHeartbeat(stream) {
  const last = await stream.lastHeartbeat();
  await eventually(async () => expect(await stream.lastHeartbeat()).not.toBe(last));
  return stream.lastHeartbeat();
}

test("a standby is ready and publishes nothing, and lists what is current once it leads", async () => {
  const [cluster, leadership] = [watched(), playedLeadership()];
  const watcher = await cluster.run([serviceOn(1)], [], { leadership });
  watcher.tell({ upserts: [serviceOn(2)] });
  await watcher.ready();
  expect(cluster.sent).toEqual([]);
  leadership.win();
  await eventually(async () =>
    expect((await cluster.live())["Service/default/shop"].object.spec.ports[0].port).toBe(2),
  );
});

test("a leader whose Lease has lapsed holds its changes, says that it is out of touch, and goes on if it wins again", async () => {
  const bus = new MemoryBus();
  const [cluster, leadership] = [watched(bus), playedLeadership()];
  leadership.win();
  const watcher = await cluster.run([], [], { leadership });
  leadership.lapse();
  const lapsedAt = Date.now();
  watcher.tell({ upserts: [serviceOn(1)] });

  const { sourceContactAt, position } = await nextHeartbeat(bus.cluster("eu"));
  expect(sourceContactAt).toBeLessThan(lapsedAt + 10);
  expect(cluster.sent).toEqual([]);
  leadership.win();
  await eventually(() => expect(cluster.sent).toEqual(["+Service/default/shop"]));
  expect((await bus.cluster("eu").lastHeartbeat()).position.epoch).toBe(position.epoch);
});

test("a new leader does not list while it has yet to seal what its predecessor published", async () => {
  const bus = new MemoryBus();
  const cluster = watched(bus);
  const serials = [];
  bus.follow(
    (_, { key, record }) =>
      key?.startsWith("Secret") && serials.push(JSON.parse(record).object.certificate.serial),
  );
  const listing = [manifests.gatewayClass(), gatewayOf("a"), await secretOf("a")].map((one) => recordOf(one));
  const [leadership, real] = [playedLeadership(), await newSealer()];
  let [gate, open] = [Promise.resolve(), () => {}];
  const sealer = { keyId: real.keyId, seal: (...args) => gate.then(() => real.seal(...args)) };
  const watchers = [await cluster.run(listing), await cluster.run(listing, [], { leadership, sealer })];

  gate = new Promise((resolve) => (open = resolve));
  const renewal = { upserts: [recordOf(await secretOf("a"))] };
  for (const watcher of watchers) watcher.tell(renewal);
  await eventually(() => expect(serials).toHaveLength(2));
  await watchers[0].stop();
  leadership.win();
  // Two looks at the stream after the one that fences, by when it would have listed.
  let looks = 0;
  const stream = bus.cluster("eu");
  const read = stream.lastHeartbeat.bind(stream);
  stream.lastHeartbeat = () => read().finally(() => looks++);
  await eventually(() => expect(looks).toBeGreaterThan(2));
  open();
  await eventually(() => expect(serials).toEqual([serials[0], serials[1], serials[1]]));
});

test("a refused watcher says why, withdraws its objects and keeps claiming, until the hub asks for it by UID", async () => {
  const bus = new MemoryBus();
  const [cluster, stream] = [watched(bus, "clone"), bus.cluster("eu", "clone")];
  const watcher = await cluster.run([kubeSystem("clone"), serviceOn(1)]);
  bus.refuse("eu", { uid: "clone", boundTo: "real" });
  bus.requestRepublish("eu", { epoch: 1, sequence: 1 });
  await eventually(async () => expect(await stream.storedUpdates()).toEqual([]));
  expect(watcher.unreadyBecause()).toMatch(
    /eu belongs to .* real, and this is .* clone; .*clusters remove eu/,
  );
  expect(await nextHeartbeat(stream)).toMatchObject({ digest: "", refusedFor: "real" });

  bus.requestRepublish("eu", { epoch: 1, sequence: 1 }, "clone");
  await watcher.ready();
  expect(Object.keys(await cluster.live())).toContain("Service/default/shop");
});

test("a watcher whose cluster is rebuilt publishes under the new UID", async () => {
  const bus = new MemoryBus();
  const watcher = await watched(bus, "old").run([kubeSystem("old")]);
  watcher.tell({ upserts: [kubeSystem("new"), serviceOn(1)] });
  await eventually(async () => expect(await bus.cluster("eu", "new").storedUpdates()).toHaveLength(2));
  expect(await bus.cluster("eu", "old").storedUpdates()).toHaveLength(1);
});

test("a copy of kube-system in a file does not give a directory that cluster's UID", async () => {
  const bus = new MemoryBus();
  await watched(bus).run([kubeSystem("real", "dump.yaml")]);
  expect(await bus.cluster("eu", "real").lastHeartbeat()).toBeUndefined();
  expect(await bus.cluster("eu").storedUpdates()).toHaveLength(1);
});

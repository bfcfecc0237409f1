import { MemoryBus } from "@chancery/bus";
import { expect, test, vi } from "vitest";
import { eventually, manifests } from "../../../test/kit/index.ts";
import { gatewayOf, newSealer, recordOf, secretOf, watched } from "./testing/watched.ts";

const [CLASS, GATEWAY, A, B] = [
  "GatewayClass//chancery",
  "Gateway/default/web",
  "Secret/default/a",
  "Secret/default/b",
];
const [a, b] = [recordOf(await secretOf("a")), recordOf(await secretOf("b"))];
const ourClass = recordOf(manifests.gatewayClass());
const gateway = recordOf(gatewayOf("a"));

const expectLive = (cluster, keys) =>
  eventually(async () => expect(Object.keys(await cluster.live()).sort()).toEqual(keys.toSorted()));

/** A valid route of about 20 KiB. */
function largeRoute() {
  const headers = Array.from({ length: 5 }, (_, n) => ({ name: `x-${n}`, value: "v".repeat(4_000) }));
  const filters = [{ type: "RequestHeaderModifier", requestHeaderModifier: { set: headers } }];
  return recordOf(
    manifests.httpRoute("large", { gateway: "web", hostnames: ["a.example.test"], rules: [{ filters }] }),
  );
}

test("a Secret is published before its referrer, and withdrawn after it", async () => {
  const cluster = watched();
  const watcher = await cluster.run([gateway, ourClass, a, b]);
  watcher.tell({ upserts: [recordOf(gatewayOf("b"))] });
  await expectLive(cluster, [CLASS, GATEWAY, B]);
  watcher.tell({ deletions: [gateway.ref] });
  await expectLive(cluster, [CLASS]);
  expect(cluster.sent).toEqual([
    ...[`+${A}`, `+${CLASS}`, `+${GATEWAY}`],
    ...[`+${B}`, `+${GATEWAY}`, `-${A}`],
    ...[`-${GATEWAY}`, `-${B}`],
  ]);
});

test("a Secret that is written again unchanged is not published again, though it seals differently", async () => {
  const cluster = watched();
  const watcher = await cluster.run([ourClass, gateway, a]);
  cluster.sent.length = 0;
  watcher.tell({ upserts: [{ ...a }, recordOf(manifests.service("blue"))] });
  await eventually(() => expect(cluster.sent).toEqual(["+Service/default/blue"]));
});

test("an oversized route is refused with a stand-in that fails closed, and blocks nothing", async () => {
  const bus = new MemoryBus();
  bus.cluster("eu").maxRecordBytes = 8 * 1024;
  const cluster = watched(bus);
  await cluster.run([largeRoute(), ourClass, gateway, a]);
  const live = await cluster.live();
  expect(live[A].object.sealedKey).toBeDefined();
  const { refusal, object } = live["HTTPRoute/default/large"];
  expect(refusal.message).toMatch(/over the limit of 8 KiB/);
  expect(object.spec).toMatchObject({
    hostnames: ["a.example.test"],
    rules: [{ filters: [], backendRefs: [] }],
  });
});

test("a watcher that starts while the bus is away goes by the limit that the bus turns out to have", async () => {
  const bus = new MemoryBus();
  const stream = bus.cluster("eu");
  const ensure = vi.spyOn(stream, "ensure").mockRejectedValue(new Error("away"));
  const cluster = watched(bus);
  const watcher = cluster.start([largeRoute()]);
  await eventually(() => expect(ensure).toHaveBeenCalled());
  stream.maxRecordBytes = 8 * 1024;
  ensure.mockRestore();
  await watcher.ready();
  expect((await cluster.live())["HTTPRoute/default/large"].refusal).toBeDefined();
});

test("a Secret that cannot be sealed is refused, and the listing is whole", async () => {
  const cluster = watched();
  const sealer = { seal: () => Promise.reject(new Error("might quote the key")) };
  await cluster.run([ourClass, gateway, a], [], { sealer });
  await expectLive(cluster, [CLASS, GATEWAY, A]);
  expect((await cluster.live())[A].refusal.message).not.toContain("might quote");
});

test.each([
  ["file", "team/site.yaml"],
  ["subdirectory", "team"],
])(
  "a watcher that starts on an unreadable %s keeps what it held, until it can be read",
  async (_, broken) => {
    const cluster = watched();
    const inTeam = [gateway, a].map((record) => ({ ...record, file: "team/site.yaml" }));
    const gone = recordOf(manifests.service("gone"), "team-b/site.yaml");
    await (await cluster.run([ourClass, gone, ...inTeam])).stop();
    const before = await cluster.live();

    const watcher = await cluster.run([ourClass], [broken]);
    await expectLive(cluster, [CLASS, GATEWAY, A]);
    expect((await cluster.live())[A]).toEqual(before[A]);

    watcher.tell({ upserts: [inTeam[0]] });
    await expectLive(cluster, [CLASS, GATEWAY]);
  },
);

test("a watcher that starts on a refused Gateway keeps its Secrets out, and lets no other out", async () => {
  const cluster = watched();
  await (await cluster.run([ourClass, gateway, a, b])).stop();
  const watcher = await cluster.run([ourClass, recordOf(gatewayOf("b", { gatewayClassName: 7 })), a, b]);
  await expectLive(cluster, [CLASS, GATEWAY, A]);

  watcher.tell({ upserts: [recordOf(gatewayOf("b"))] });
  await expectLive(cluster, [CLASS, GATEWAY, B]);
});

test("an update that the stream refused is sent again", async () => {
  const bus = new MemoryBus();
  const cluster = watched(bus);
  const watcher = await cluster.run([]);
  vi.spyOn(bus.cluster("eu"), "publish").mockRejectedValueOnce(new Error("timeout"));
  watcher.tell({ upserts: [ourClass] });
  await expectLive(cluster, [CLASS]);
});

test("a new listing stands above what the builder has seen, whatever the clock says", async () => {
  const bus = new MemoryBus();
  const cluster = watched(bus);
  await cluster.run([ourClass]);
  const epoch = Date.now() + 3_600_000;
  bus.requestRepublish("eu", { epoch, sequence: 5 });
  await eventually(async () =>
    expect((await bus.cluster("eu").lastHeartbeat()).position.epoch).toBe(epoch + 1),
  );
  await expectLive(cluster, [CLASS]);
});

test("a later watcher does not undo a change that it sees only after the earlier one has published it", async () => {
  const bus = new MemoryBus();
  const cluster = watched(bus);
  const ports = [];
  bus.follow((_, { record }) => record && ports.push(JSON.parse(record).object.spec.ports[0].port));
  const serviceOn = (port) => recordOf(manifests.service("shop", { ports: [{ port }] }));

  const earlier = await cluster.run([serviceOn(1)]);
  earlier.tell({ upserts: [serviceOn(2)] });
  await eventually(() => expect(ports).toEqual([1, 2]));

  const later = cluster.start([serviceOn(1)]);
  const { position } = await bus.cluster("eu").lastHeartbeat();
  // It sees the change as soon as it has said anything at all.
  const hearing = bus.follow((_, message) => {
    if (message.position.epoch > position.epoch) later.tell({ upserts: [serviceOn(2)] });
  });
  await later.ready();
  await hearing.stop();
  expect(ports).toEqual([1, 2, 2]);
});

test("a mended file counts as unreadable until its objects are published", async () => {
  const bus = new MemoryBus();
  const real = await newSealer();
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const sealer = { keyId: real.keyId, seal: (...args) => gate.then(() => real.seal(...args)) };
  const watcher = await watched(bus).run([ourClass], ["all.yaml"], { sealer });
  const named = [];
  bus.follow((_, { unreadableFiles }) => unreadableFiles && named.push(unreadableFiles));

  watcher.tell({ upserts: [gateway, a] });
  await eventually(() => expect(named.length).toBeGreaterThan(1));
  expect(named.at(-1)).toEqual(["all.yaml"]);
  open();
  await eventually(() => expect(named.at(-1)).toEqual([]));
});

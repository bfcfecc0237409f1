import { expect, test } from "vitest";
import { eventually, manifests } from "../../../test/kit/index.ts";
import { newSealer, recordOf, secretOf, watched } from "./testing/watched.ts";

const NAMES = Array.from({ length: 12 }, (_, n) => `s${n}`);
const [GATEWAY, ROUTE, SLICE] = ["Gateway/", "HTTPRoute/", "EndpointSlice/"];

const issue = (names) => Promise.all(names.map(async (name) => recordOf(await secretOf(name))));
const [first, renewed] = [await issue(NAMES), await issue(NAMES)];
const ourClass = recordOf(manifests.gatewayClass());
const route = recordOf(manifests.httpRoute("shop", { gateway: "web" }));
const service = recordOf(manifests.service("shop"));
const slice = recordOf(manifests.endpointSlice("shop", { address: "10.0.0.1", port: 80 }));

function gatewayOf(names, name = "web") {
  const listeners = names.map((secret) => manifests.httpsListener({ name: secret, secret }));
  return recordOf(manifests.gateway(name, { listeners }));
}

/** Tells a running watcher of each batch in turn, the later ones while it is sealing. Gives all that it then sent. */
async function sentAfter(listing, ...batches) {
  const cluster = watched();
  const real = await newSealer();
  let onSeal = () => {};
  function seal(...args) {
    onSeal();
    return real.seal(...args);
  }
  const watcher = await cluster.run([ourClass, ...listing], [], { sealer: { keyId: real.keyId, seal } });
  cluster.sent.length = 0;
  onSeal = () => batches.length > 0 && watcher.tell(batches.shift());
  onSeal();
  return {
    cluster,
    async all(count) {
      await eventually(() => expect(cluster.sent).toHaveLength(count));
      const placeOf = (text) => cluster.sent.findIndex((line) => line.includes(text));
      return { sent: cluster.sent, placeOf };
    },
  };
}

test("endpoints and routes overtake a mass renewal", async () => {
  const run = await sentAfter(
    [gatewayOf(NAMES), ...first],
    { upserts: renewed },
    { upserts: [slice, route] },
  );
  const { placeOf } = await run.all(NAMES.length + 2);
  expect([placeOf(SLICE), placeOf(ROUTE)]).toEqual([1, 2]);
});

test("a renewed Secret still goes before a new referrer, which overtakes the other Secrets", async () => {
  const later = { upserts: [gatewayOf(["s10", "s11"], "other")] };
  const run = await sentAfter([gatewayOf(NAMES), ...first], { upserts: renewed }, later);
  const { sent } = await run.all(NAMES.length + 1);
  expect(sent.slice(1, 3).sort()).toEqual(["+Secret/default/s10", "+Secret/default/s11"]);
  expect(sent[3]).toBe("+Gateway/default/other");
});

test("only endpoints overtake a Gateway that waits for its Secrets", async () => {
  const run = await sentAfter([], { upserts: [gatewayOf(NAMES), ...first] }, { upserts: [route, slice] });
  const { placeOf } = await run.all(NAMES.length + 3);
  expect([SLICE, GATEWAY, ROUTE].map(placeOf)).toEqual([0, NAMES.length + 1, NAMES.length + 2]);
});

test("endpoints overtake neither a change to their own Service, nor anything when they are deleted", async () => {
  const old = recordOf(manifests.endpointSlice("old", { address: "10.0.0.2", port: 80 }));
  const later = { upserts: [service, slice], deletions: [old.ref] };
  const run = await sentAfter([old], { upserts: [gatewayOf(NAMES), ...first] }, later);
  const { placeOf } = await run.all(NAMES.length + 4);
  expect(placeOf(`+${SLICE}`)).toBeGreaterThanOrEqual(NAMES.length);
  expect(placeOf(`-${SLICE}`)).toBeGreaterThan(placeOf(GATEWAY));
});

test("a Secret that changes again while its Gateway waits goes out once, in its later form", async () => {
  const run = await sentAfter([], { upserts: [gatewayOf(NAMES), ...first] }, { upserts: [renewed[0]] });
  await run.all(NAMES.length + 1);
  const alone = watched();
  await alone.run([ourClass, gatewayOf(NAMES), renewed[0]]);
  const [got, wanted] = [await run.cluster.live(), await alone.live()].map(
    (live) => live["Secret/default/s0"],
  );
  expect(got.object.certificate).toEqual(wanted.object.certificate);
});

test("a Secret that is deleted while it waits is withdrawn, and never published again", async () => {
  const later = { deletions: [renewed[5].ref] };
  const run = await sentAfter([gatewayOf(NAMES), ...first], { upserts: renewed }, later);
  const { sent } = await run.all(NAMES.length);
  expect(sent.filter((line) => line.endsWith("/s5"))).toEqual(["-Secret/default/s5"]);
});

test("a new seal key seals every Secret again, and a renewal overtakes that", async () => {
  const cluster = watched();
  const watcher = await cluster.run([ourClass, gatewayOf(NAMES), ...first]);
  const sealer = await newSealer();
  cluster.sent.length = 0;
  watcher.sealTo(sealer);
  watcher.tell({ upserts: [renewed[9]] });

  await eventually(async () => {
    const keyIds = Object.values(await cluster.live()).flatMap(({ object }) => object.sealedKey?.keyId ?? []);
    expect(keyIds).toEqual(NAMES.map(() => sealer.keyId));
  });
  expect(cluster.sent).toHaveLength(NAMES.length);
  expect(cluster.sent.indexOf("+Secret/default/s9")).toBeLessThan(2);
});

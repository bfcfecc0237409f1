import { setTimeout as sleep } from "node:timers/promises";
import { MemoryBus } from "@chancery/bus";
import { KubernetesWriter, LeaseElector } from "@chancery/source";
import { silentTelemetry } from "@chancery/telemetry";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, manifests, startKubernetes, startRelay } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { ElectedOperator, LEASE_SECONDS } from "./elected-operator.ts";
import { SECRET } from "./object-types.ts";
import { inCluster } from "./testing/certificates.ts";
import { parent, parentRef, update } from "./testing/reports.ts";
import { grantOperatorRights } from "./testing/rights.ts";

const SHOP = { dnsNames: ["shop.test"] };

suite("replicas of an operator", ["kubernetes"], () => {
  let kubernetes;

  beforeAll(async () => {
    kubernetes = await startKubernetes();
    await grantOperatorRights(kubernetes);
  });
  afterAll(() => kubernetes?.stop());

  /** It reaches its Lease through a relay, and all else directly. */
  async function startReplica(identity, bus, leaseSeconds?) {
    const telemetry = silentTelemetry();
    const { log } = telemetry;
    const { token, kubeconfig } = kubernetes.restricted;
    const relay = await startRelay(kubernetes);
    const relayed = kubernetes.writeKubeconfig({ url: `https://127.0.0.1:${relay.port}`, token });
    const name = "chancery-operator-eu";
    const leadership = new LeaseElector({ kubeconfig: relayed, log, name, identity, leaseSeconds });
    const writers = [];
    function openWriter(mayWrite) {
      writers.push(new KubernetesWriter({ kubeconfig, log, mayWrite }));
      return writers.at(-1);
    }
    const operator = new ElectedOperator({ cluster: "eu", leadership, openWriter, bus, telemetry });
    onTestFinished(() => operator.stop().then(() => relay.stop()));
    await eventually(() => expect(operator.unreadyBecause()).toBeUndefined());
    const scrape = async () => (await telemetry.metrics.scrape()).text;
    const leads = (value) =>
      eventually(async () =>
        expect(await scrape()).toContain(`chancery_operator_leader{cluster="eu"} ${value}`),
      );
    return { operator, relay, writers, scrape, leads };
  }

  test("only the leader works, and the next one writes what a gap left undone", async () => {
    const { declare, becomes, statusOf } = await inCluster(kubernetes);
    const bus = new MemoryBus();
    const first = await startReplica("first", bus);
    await first.leads(1);
    await declare("shop", SHOP);
    const { serial } = await becomes("shop", "Valid");

    first.relay.stall();
    await first.leads(0);
    expect(await first.scrape()).not.toContain('name="shop"');
    await declare("cart", SHOP);
    const route = manifests.httpRoute("shop", { parentRefs: [parentRef("web")] });
    await kubernetes.apply(route);
    await bus
      .statuses("eu")
      .publish(update("HTTPRoute/default/shop", "f", 1, { status: { parents: [parent("web")] } }));

    expect([await statusOf("cart"), (await kubernetes.get(route)).status]).toEqual([undefined, undefined]);

    const second = await startReplica("second", bus);
    await becomes("cart", "Valid");
    await eventually(async () => expect((await kubernetes.get(route)).status?.parents).toHaveLength(1));

    first.relay.resume();
    await second.operator.stop();
    await first.leads(1);
    await eventually(async () => expect(await first.scrape()).toContain('name="cart"} 0'));
    expect(await statusOf("shop")).toMatchObject({ serial });
  });

  test("an API server that takes five seconds to answer ends no term", async () => {
    const { relay, writers, leads } = await startReplica("patient", new MemoryBus(), LEASE_SECONDS);
    await leads(1);
    relay.stall();
    await sleep(5_000);
    relay.resume();
    await leads(1);
    expect(writers).toHaveLength(1);
  });

  test("a replica that has not yet been told of its loss sends no write", async () => {
    const { namespace, get } = await inCluster(kubernetes);
    const { writers, leads } = await startReplica("paused", new MemoryBus());
    await leads(1);
    const create = (name) => writers.at(-1).objects.create(SECRET, { metadata: { namespace, name } });
    await eventually(() => create(`before-${writers.length}`));

    // No timer runs meanwhile, as in a process that is paused.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4100);
    await expect(create("after")).rejects.toThrow();
    expect(await get(SECRET, "after")).toBeUndefined();
  });
});

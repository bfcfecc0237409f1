import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, handshake, holdWebSocket, pki, startLoad, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deployHosts, inSeconds, leafFor } from "./certificate-hub.ts";
import { expectNothingRejected, FLEET } from "./deployment.ts";
import { expectFlawless, expectServed, targetOf } from "./hosts.ts";

const HOSTS = ["barrier", "expired", "early", "short", "reborn", "deleted"];

suite("what replaces a certificate", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deployHosts(pipeline, HOSTS);
    ({ envoy } = hub);
  });

  afterAll(() => pipeline?.stop());

  async function expectHeld(host, leaf, reason) {
    await hub.expectTold(`Secret/default/${host}`, reason);
    await hub.rotate("barrier", [envoy]);
    expect(await handshake(targetOf(envoy, host))).toMatchObject({ serial: leaf.serial, trusted: true });
  }

  test("an expired one does not", async () => {
    hub.put("expired", await leafFor("expired", { notAfter: inSeconds(-60) }));
    await expectHeld("expired", hub.leaves.expired, "the certificate expired at");
    await hub.expectTold("Gateway/default/web", "the certificate expired at");
  });

  test("a premature one does when its time comes, with no word from the source", async () => {
    const notBefore = inSeconds(3);
    const early = await leafFor("early", { notBefore });
    hub.put("early", early);
    await eventually(async () => expect(await hub.serialOf("early")).toBe(early.serial));
    expect(Date.now()).toBeGreaterThanOrEqual(notBefore.getTime());
  });

  test("one that lost its intermediate does not, even after a wipe and a restart, until it has it again", async () => {
    const issuer = pki.intermediate("Issuing CA");
    const whole = async (leaf) => ({ ...leaf, cert: leaf.cert + (await issuer.ca()) });
    const [full, short] = [await leafFor("short", {}, issuer), await leafFor("short", {}, issuer)];
    hub.put("short", await whole(full));
    await expectServed([envoy], "short", full);
    hub.put("short", short);
    await expectHeld("short", full, "lacks the intermediate");

    await pipeline.redis.flush();
    await eventually(async () =>
      expect((await hub.store.memory.recall("eu")).accepted.has("Secret/default/short")).toBe(true),
    );
    await hub.builder.restart();
    await expectHeld("short", full, "lacks the intermediate");
    await expectServed([await hub.startProxy({ sotw: true })], "short", full);

    hub.put("short", await whole(short));
    await expectServed([envoy], "short", short);
  });

  test("deleting a Secret and creating it again fails no request and closes nothing", async () => {
    const target = targetOf(envoy, "reborn");
    const [load, held] = [await startLoad({ ...target, pause: 5 }), await holdWebSocket(target)];
    hub.source.delete(hub.leaves.reborn.secret);
    await expectHeld("reborn", hub.leaves.reborn, "it was deleted");
    await hub.expectTold("Gateway/default/web", "it was deleted");
    await hub.rotate("reborn", [envoy]);

    await held.assertAlive();
    held.close();
    await expectFlawless([load]);
    expect(await envoy.stats(/^listener_manager\.listener_modified$/)).toEqual({
      "listener_manager.listener_modified": 0,
    });
  });

  test("a deleted Secret outlasts a restart, and is withdrawn from old and new proxies when its grace ends", async () => {
    hub.source.delete(hub.leaves.deleted.secret);
    await hub.expectTold("Secret/default/deleted", "it was deleted");
    await hub.builder.restart();
    await expectHeld("deleted", hub.leaves.deleted, "it was deleted");
    const { positions } = await hub.store.snapshots.head(FLEET);

    await hub.builder.stop();
    await pipeline.startBuilder(["--secret-grace", "2s"]);
    await hub.expectTold("Gateway/default/web", "Secret default/deleted does not exist");
    const fresh = await hub.startProxy();
    await expectServed([fresh], "barrier", hub.leaves.barrier);
    for (const proxy of [envoy, fresh]) {
      await eventually(() => expect(handshake(targetOf(proxy, "deleted"))).rejects.toThrow());
      await expectNothingRejected(proxy);
    }
    expect((await hub.store.snapshots.head(FLEET)).positions).toEqual(positions);
    await eventually(async () => expect(await hub.stateOf("Secret/default/deleted")).toBeUndefined());
  });
});

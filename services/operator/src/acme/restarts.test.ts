import { createPrivateKey, X509Certificate } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import { startBind } from "../../../../test/kit/servers/bind.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { encoded } from "../certificates/own-objects.ts";
import { SECRET } from "../object-types.ts";
import { dns01For, dyingAt } from "./testing/applicant.ts";
import { authorities } from "./testing/authorities.ts";
import { troubledCa } from "./testing/troubled-ca.ts";

const MAX_STEPS = 80;

suite("an order outlives its operator", ["pebble", "bind"], () => {
  const open = authorities({ reusesAuthorizations: true });

  test.each(["a first issuance", "a renewal"])(
    "%s that is stopped at any step makes one order, and leaves no record",
    { timeout: 300_000 },
    async (kind) => {
      let user = await open();
      const spec = user.specOf(["shop.test", "*.shop.test"]);
      let { held } = await user.settle(spec);
      for (let step = 0; step < MAX_STEPS; step++) {
        const before = ["orders", "accounts"].map(user.pebble.count);
        if (kind === "a renewal") await user.requestRenewal();
        else user = await open();
        const dying = dyingAt(step, user.objects);
        await user.settle(spec, dying);
        const resumed = await user.settle(spec);

        expect(resumed.failure, `step ${step}`).toBeUndefined();
        expect(resumed.held.serial).not.toBe(held.serial);
        held = resumed.held;
        const key = createPrivateKey((await user.entriesOf("shop"))["tls.key"]);
        expect(new X509Certificate(held.chain).checkPrivateKey(key)).toBe(true);
        const after = ["orders", "accounts"].map(user.pebble.count);
        expect(after, `step ${step}`).toEqual([before[0] + 1, before[1] + (kind === "a renewal" ? 0 : 1)]);
        expect(await user.bind.txt("_acme-challenge.shop.test"), `step ${step}`).toEqual([]);
        if (!dying.signal.aborted) return expect(step).toBeGreaterThanOrEqual(kind === "a renewal" ? 12 : 24);
      }
      expect.unreachable("it never ran to its end");
    },
  );

  test.each(["/sign-me-up", "/order-plz", "/chalZ", "/finalize-order", "/certZ"])(
    "a lost answer from %s costs no second order",
    async (path) => {
      const { settle, specOf, pebble, skipTo, added } = await open();
      const { issuer, troubles } = await troubledCa(pebble);
      troubles.set(path, async (forward) => {
        const answer = await forward();
        return answer.body.includes("badNonce") ? answer : undefined;
      });
      const spec = specOf(["lost.shop.test"], issuer);
      const { failure, callAt } = await settle(spec);
      expect(failure.reason).toBe("RequestFailed");
      troubles.clear();
      skipTo(callAt);
      expect((await settle(spec)).held.names).toEqual(["lost.shop.test"]);
      expect([added("accounts"), added("orders")]).toEqual([1, 1]);
    },
  );

  test("a name that is added is the only one to be proved", async () => {
    const { settle, specOf, added } = await open();
    await settle(specOf(["one.shop.test"]));
    expect((await settle(specOf(["one.shop.test", "two.shop.test"]))).held.names).toHaveLength(2);
    expect(added("validations")).toBe(2);
  });

  test.each([
    ["acme.json", "StateDamaged"],
    ["pending.key", "StateDamaged"],
    ["account.key", "AccountDamaged"],
  ])("a damaged %s is named, and neither quoted nor replaced", async (entry, reason) => {
    const { turn, specOf, objects, directory, get, entriesOf } = await open();
    const spec = specOf([`${entry}.shop.test`]);
    await turn(spec);
    const names = readdirSync(join(directory, "generated/Secret/default")).map((file) =>
      basename(file, ".yaml"),
    );
    const secrets = await Promise.all(names.map((name) => get(SECRET, name)));
    const secret = secrets.find(({ data }) => entry in data);
    await objects.update(SECRET, { ...secret, data: { ...secret.data, ...encoded({ [entry]: "private" }) } });
    expect((await turn(spec)).failure).toMatchObject({
      reason,
      message: expect.not.stringContaining("private"),
    });
    expect((await entriesOf(secret.metadata.name))[entry]).toBe("private");
  });

  /** An order whose record is in the zone, and that waits for a server which will never have it. */
  async function stuck(name) {
    const user = await open();
    const behind = await startBind({ zones: { "shop.test": [] } });
    onTestFinished(() => behind.stop());
    const dns01 = { ...dns01For(user.bind), nameServers: [user.bind.server, behind.server] };
    const spec = user.specOf([name], { dns01 });
    const record = `_acme-challenge.${name}`;
    expect((await user.turn(spec)).progress).toBe(`Waiting for TXT ${record} to reach ${behind.server}`);
    expect(await user.bind.txt(record)).toHaveLength(1);
    return { ...user, spec, behind, values: () => user.bind.txt(record) };
  }

  test("the CA is not told until every server has the record, and a long wait is a failure", async () => {
    const { turn, settle, spec, specOf, skipTo, now, added, values, behind } = await stuck("slow.shop.test");
    skipTo(now() + 11 * 60_000);
    expect((await turn(spec)).failure.reason).toBe("Stalled");
    expect(added("validations")).toBe(0);
    await behind.stop();
    expect((await turn(spec)).failure.message).toContain(
      "list servers that answer in spec.acme.dns01.nameServers",
    );
    const mended = specOf(["slow.shop.test"]);
    await eventually(async () => {
      skipTo(now() + 30_000);
      expect((await settle(mended)).held).toBeDefined();
    });
    expect([added("orders"), added("validations"), await values()]).toEqual([1, 1, []]);
  });

  test("an edit of the names withdraws the old order's record", async () => {
    const { settle, specOf, values } = await stuck("old.shop.test");
    expect((await settle(specOf(["new.shop.test"]))).held.names).toEqual(["new.shop.test"]);
    expect(await values()).toEqual([]);
  });

  test.each([
    ["went", undefined],
    ["took another mode", { dnsNames: ["gone.shop.test"] }],
  ])("a record goes if its TLSCertificate %s while no operator ran", async (_, successor) => {
    const { start, declare, values, entriesOf } = await stuck("gone.shop.test");
    if (successor) await declare("shop", successor);
    await start();
    await eventually(async () => expect(await values()).toEqual([]));
    expect(await entriesOf("shop-issuance")).not.toHaveProperty(["pending.key"]);
  });
});

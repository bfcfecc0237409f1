import { expect, test } from "vitest";
import { suite } from "../../../../test/kit/suite.ts";
import { renewNow } from "../certificates/renew-now.ts";
import { SECRET } from "../object-types.ts";
import { authorities, DAY } from "./testing/authorities.ts";
import { problem, troubledCa } from "./testing/troubled-ca.ts";

const MINUTE = 60_000;

suite("when the next order is placed", ["pebble", "bind"], () => {
  const open = authorities();

  async function declared(acme) {
    const user = await open();
    const ca = await troubledCa(user.pebble);
    const spec = user.specOf(["shop.test"], { ...ca.issuer, ...acme });
    await user.declare("shop", spec);
    const askToRenew = () => renewNow(user.objects, { namespace: "default", name: "shop" }, 0);
    return { ...user, ...ca, spec, askToRenew };
  }

  test.each(["a first order", "a renewal"])(
    "each request ends the wait after %s is refused",
    async (kind) => {
      const { settle, spec, troubles, paths, askToRenew } = await declared();
      if (kind === "a renewal") await settle(spec).then(askToRenew);
      troubles.set("/order-plz", () => problem(403, "caa", "not yours"));
      await settle(spec);
      for (let requests = 0; requests < 2; requests++) {
        paths.length = 0;
        expect([(await settle(spec)).failure.reason, paths]).toEqual(["OrderRefused", []]);
        await askToRenew();
        await settle(spec);
        expect(paths).toContain("/order-plz");
      }
    },
  );

  test("a Secret that keeps being deleted is ordered again ever more rarely", async () => {
    const { settle, spec, objects, get, added, skipTo, now, askToRenew } = await declared();
    async function lose() {
      await objects.delete(SECRET, await get(SECRET, "shop"));
      return settle(spec);
    }
    await settle(spec);
    expect((await lose()).failure).toBeUndefined();
    const paused = await lose();
    expect([paused.failure?.reason, added("orders")]).toEqual(["SecretContested", 2]);

    skipTo(paused.callAt);
    await settle(spec);
    expect((await lose()).callAt - now()).toBeGreaterThan(60 * MINUTE);
    await askToRenew();
    expect([(await settle(spec)).held.names, added("orders")]).toEqual([["shop.test"], 4]);
  });

  test("orders that expire while they wait for the proxies bring no long wait", async () => {
    const { turn, spec, troubles, skipTo, now } = await declared({ dns01: undefined });
    for (let lapses = 0; lapses < 3; lapses++) {
      expect((await turn(spec)).progress).toContain("Waiting for the proxies");
      skipTo(now() + DAY);
      troubles.set("/my-order", () => problem(404, "malformed", "No order for ID"));
      const { failure, callAt } = await turn(spec);
      expect([failure.reason, callAt - now() < MINUTE / 2]).toEqual(["OrderRefused", true]);
      troubles.clear();
      skipTo(callAt);
    }
  });
});

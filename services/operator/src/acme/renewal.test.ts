import { expect, test } from "vitest";
import { suite } from "../../../../test/kit/suite.ts";
import { SECRET } from "../object-types.ts";
import { renewalTimeOf } from "./renewal.ts";
import { authorities, DAY } from "./testing/authorities.ts";
import { problem, troubledCa } from "./testing/troubled-ca.ts";

const HOUR = DAY / 24;

test.each([
  ["two thirds of a long life", 90, undefined, 60 * DAY],
  ["half of a short one", 6, undefined, 3 * DAY],
  ["the time chosen", 90, 10 * DAY, 10 * DAY],
  ["an hour, whatever the advice", 90, -DAY, HOUR],
  ["nine tenths at the latest", 90, 100 * DAY, 81 * DAY],
])("a certificate is renewed after %s", (_, days, chosen, time) => {
  const held = { notBefore: new Date(0).toISOString(), notAfter: new Date(days * DAY).toISOString() };
  expect(renewalTimeOf(held, { since: 0, window: chosen && { chosen } })).toBe(time);
});

test.each([undefined, { chosen: 0 }])(
  "one that arrives late in its life is not renewed at once (%j)",
  (window) => {
    const held = { notBefore: new Date(0).toISOString(), notAfter: new Date(2 * HOUR).toISOString() };
    expect(renewalTimeOf(held, { since: 1.5 * HOUR, window })).toBe(1.75 * HOUR);
  },
);

suite("renewal", ["pebble", "bind"], () => {
  const open = authorities();

  async function issued(arrange = (_troubles) => {}) {
    const user = await open();
    const ca = await troubledCa(user.pebble);
    arrange(ca.troubles);
    const spec = user.specOf(["shop.test"], ca.issuer);
    const first = await user.settle(spec);
    return { ...user, ...ca, spec, first, start: Date.parse(first.held.notBefore) };
  }

  test("keeps one time in the CA's window, and asks again only when told to", async () => {
    const { turn, spec, first, start, paths, skipTo, now } = await issued();
    expect(Math.abs(first.renewAt - start - 60 * DAY)).toBeLessThan(DAY + HOUR);
    expect(Math.round((first.callAt - now()) / HOUR)).toBe(6);
    paths.length = 0;
    expect([await turn(spec), paths]).toEqual([first, []]);
    skipTo(first.callAt);
    expect((await turn(spec)).renewAt).toBe(first.renewAt);
    expect(paths).toEqual(["/dir", expect.stringContaining("renewalInfo")]);
  });

  test("follows a window that moves, with a new key, and names what it replaces", async () => {
    const { settle, spec, first, start, pebble, skipTo, added, entriesOf } = await issued();
    const key = (await entriesOf("shop"))["tls.key"];
    await pebble.suggest(first.held.chain, { start: start + 2 * HOUR, end: start + 3 * HOUR });
    skipTo(first.callAt);
    expect((await settle(spec)).held.serial).not.toBe(first.held.serial);
    expect((await entriesOf("shop"))["tls.key"]).not.toBe(key);
    expect([added("orders"), added("replacements")]).toEqual([2, 1]);
  });

  test("orders all the same when a restored certificate was already replaced", async () => {
    const { settle, spec, requestRenewal, get, objects, added } = await issued();
    await requestRenewal();
    const backup = await get(SECRET, "shop");
    const second = await settle(spec);
    const { resourceVersion } = (await get(SECRET, "shop")).metadata;
    await objects.update(SECRET, { ...backup, metadata: { ...backup.metadata, resourceVersion } });
    const third = await settle(spec);
    expect(third.failure).toBeUndefined();
    expect(third.held.serial).not.toBe(second.held.serial);
    expect([added("orders"), added("replacements")]).toEqual([3, 1]);
  });

  test.each([
    ["an outage", () => ({ status: 502, body: "" }), 1],
    ["a rate limit", () => problem(429, "rateLimited", "later", { "retry-after": "3600" }), 1],
    ["errors that the name may have caused", () => problem(500, "serverInternal", "who?"), 0],
  ])("names what it replaces, or not, after %s", async (_, trouble, replacements) => {
    const { turn, settle, spec, troubles, requestRenewal, skipTo, added } = await issued();
    troubles.set("/order-plz", trouble);
    await requestRenewal();
    for (let tries = 0; tries < 3; tries++) skipTo((await turn(spec)).callAt);
    troubles.clear();
    expect((await settle(spec)).failure).toBeUndefined();
    expect([added("orders"), added("replacements")]).toEqual([2, replacements]);
  });

  const withoutAri = async (forward) => {
    const { renewalInfo: _, ...directory } = JSON.parse((await forward()).body);
    return { status: 200, body: JSON.stringify(directory) };
  };
  const backwards = JSON.stringify({ suggestedWindow: { start: new Date(DAY), end: new Date(0) } });

  test.each([
    ["offers no advice", "/dir", withoutAri, 0],
    ["fails to advise", "/draft-ietf-acme-ari", () => problem(500, "serverInternal", "down"), 1],
    [
      "gives a window that runs backwards",
      "/draft-ietf-acme-ari",
      () => ({ status: 200, body: backwards }),
      1,
    ],
  ])("goes by the lifetime if the CA %s", async (_, path, trouble, replacements) => {
    const { settle, spec, first, start, skipTo, added } = await issued((troubles) =>
      troubles.set(path, trouble),
    );
    expect(first.failure).toBeUndefined();
    expect(Math.round((first.renewAt - start) / 60_000)).toBe(60 * 1440);
    skipTo(first.renewAt - HOUR);
    expect((await settle(spec)).held).toEqual(first.held);
    skipTo(first.renewAt + 1);
    await settle(spec);
    expect([added("orders"), added("replacements")]).toEqual([2, replacements]);
  });
});

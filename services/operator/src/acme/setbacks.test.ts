import { expect, onTestFinished, test } from "vitest";
import { pki } from "../../../../test/kit/index.ts";
import { startBind } from "../../../../test/kit/servers/bind.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { afterSetback, OrderFailure } from "./setbacks.ts";
import { dns01For, secretWith } from "./testing/applicant.ts";
import { authorities, DAY } from "./testing/authorities.ts";
import { problem, troubledCa } from "./testing/troubled-ca.ts";

const MINUTE = 60_000;

test.each([
  ["no certificate", undefined, [1, 10, 100, 1440, 1440]],
  ["one that has four hours left", 240 * MINUTE, [1, 10, 60, 60, 60]],
  ["one that has a minute left", MINUTE, [1, 10, 15, 15, 15]],
])("with %s, refusals wait so many minutes", (_, expiresAt, minutes) => {
  let record = { holds: [] };
  const waits = minutes.map(() => {
    record = afterSetback(new OrderFailure("OrderFailed", ""), record, { attempt: "", expiresAt, now: 0 });
    return record.backoff.until / MINUTE;
  });
  expect(waits).toEqual(minutes);
});

suite("setbacks", ["pebble", "bind"], () => {
  const open = authorities();

  async function troubled() {
    const user = await open();
    const ca = await troubledCa(user.pebble);
    return { ...user, ...ca, spec: user.specOf(["shop.test"], ca.issuer) };
  }

  test("a failed authorization says why, cleans up, and waits until its time or an edit", async () => {
    const { settle, specOf, apply, skipTo, added, now } = await open();
    const unseen = await startBind({ zones: { "shop.test": [] } });
    onTestFinished(() => unseen.stop());
    await apply(secretWith("tsig", { secret: unseen.key.secret }));
    const spec = specOf(["shop.test"], { dns01: dns01For(unseen) });
    const first = await settle(spec);
    expect(first.failure).toEqual({
      reason: "AuthorizationFailed",
      message: expect.stringMatching(/^the CA could not validate shop.test: .*TXT.*The next try is at 2/),
    });
    expect(await unseen.txt("_acme-challenge.shop.test")).toEqual([]);
    expect([await settle(spec), added("orders")]).toEqual([first, 1]);

    skipTo(first.callAt);
    expect((await settle(spec)).callAt - now()).toBeGreaterThan(5 * MINUTE);
    expect(added("orders")).toBe(2);
    await settle(specOf(["www.shop.test"], { dns01: dns01For(unseen) }));
    expect(added("orders")).toBe(3);
  });

  test.each([
    ["seconds", () => "122400"],
    ["a date", (now) => new Date(now + 122_400_000).toUTCString()],
  ])("Retry-After in %s holds through edits and requests to renew", async (_, header) => {
    const { settle, spec, troubles, paths, skipTo, now, requestRenewal } = await troubled();
    const { held } = await settle(spec);
    troubles.set("/order-plz", () =>
      problem(429, "rateLimited", "too many", { "retry-after": header(now()) }),
    );
    const edited = { ...spec, keyType: "ECDSA P-384" };
    const { failure, callAt } = await settle(edited);
    expect(failure.reason).toBe("RateLimited");
    expect(callAt - now()).toBeGreaterThan(1.4 * DAY);

    troubles.clear();
    const asked = paths.length;
    await requestRenewal();
    skipTo(callAt - 10 * MINUTE);
    for (const variant of [edited, spec, { ...spec, dnsNames: ["www.shop.test"] }]) {
      expect(await settle(variant)).toMatchObject({ held, failure, callAt });
    }
    expect(paths).toHaveLength(asked);
    skipTo(callAt);
    expect((await settle(edited)).held.keyType).toBe("ECDSA P-384");
  });

  test("an order is not polled before the CA asks", async () => {
    const { turn, spec, troubles, paths, now } = await troubled();
    troubles.set("/chalZ", async (forward) => {
      const answer = await forward();
      return answer.status === 200
        ? { ...answer, headers: { ...answer.headers, "retry-after": "300" } }
        : answer;
    });
    const { callAt } = await turn(spec);
    expect(callAt - now()).toBeGreaterThan(4 * MINUTE);
    const asked = paths.length;
    expect([(await turn(spec)).callAt, paths.length]).toEqual([callAt, asked]);
  });

  test.each([
    ["/dir", { status: 200, body: '{"private":"text"}' }, "spec.acme.server is no ACME directory"],
    ["/dir", { status: 403, body: '{"type":"private","detail":"private"}' }, "answered HTTP 403"],
    ["/dir", { status: 302, headers: { location: "/private" } }, "answered HTTP 302"],
    ["/order-plz", { status: 201, body: "private" }, "has no https Location"],
    ["/order-plz", problem(400, "badNonce", "always"), "badNonce: always"],
    [
      "/order-plz",
      problem(400, "rejectedIdentifier", `a\n\x1b${"b".repeat(400)} private`),
      "rejectedIdentifier: a bb",
    ],
    ["/certZ", { status: 200, body: "private" }, "the CA's certificate was refused"],
  ])("a bad answer from %s is reported and not repeated (%#)", async (path, answer, message) => {
    const { settle, spec, troubles } = await troubled();
    troubles.set(path, () => answer);
    const { failure, held } = await settle(spec);
    expect(failure.message).toContain(message);
    expect(failure.message).not.toContain("private");
    expect(held).toBeUndefined();
  });

  test("a directory that leads to plain HTTP is refused", async () => {
    const { settle, spec, troubles, paths } = await troubled();
    troubles.set("/dir", async (forward) => ({
      status: 200,
      body: (await forward()).body.replaceAll("https:", "http:"),
    }));
    expect((await settle(spec)).failure.message).toContain("no ACME directory with https URLs");
    expect(paths).toEqual(["/dir"]);
  });

  test("a name that was not ordered is not proved", async () => {
    const { settle, spec, troubles, bind } = await troubled();
    troubles.set("/authZ", async (forward) => {
      const answer = await forward();
      return { ...answer, body: answer.body.replace('"shop.test"', '"bank.shop.test"') };
    });
    expect((await settle(spec)).failure.message).toContain("bank.shop.test, which was not ordered");
    expect(await bind.txt("_acme-challenge.bank.shop.test")).toEqual([]);
  });

  test.each([
    ["another key", () => ({ names: ["shop.test"] }), "was refused"],
    ["another name", (key) => ({ names: ["other.test"], key }), "lacks the name shop.test"],
    ["a time gone by", (key) => ({ names: ["shop.test"], key, notAfter: new Date(1e12) }), "expired at 2001"],
  ])("a certificate for %s does not replace the last", async (_, terms, message) => {
    const { settle, spec, troubles, requestRenewal, entriesOf } = await troubled();
    const { held } = await settle(spec);
    troubles.set("/certZ", async () => {
      const key = (await entriesOf("shop-issuance"))["pending.key"];
      return { status: 200, body: (await pki.issue(terms(key))).cert };
    });
    await requestRenewal();
    const failure = { reason: "UnusableCertificate", message: expect.stringContaining(message) };
    expect(await settle(spec)).toMatchObject({ held, failure });
  });

  test("an account that the CA has lost is registered again", async () => {
    const { settle, spec, troubles, paths, skipTo } = await troubled();
    troubles.set("/order-plz", () => problem(400, "accountDoesNotExist", "who?"));
    skipTo((await settle(spec)).callAt);
    troubles.clear();
    paths.length = 0;
    expect((await settle(spec)).held).toBeDefined();
    expect(paths).toContain("/sign-me-up");
  });

  test("a record that cannot be removed holds up no certificate, and goes later", async () => {
    const { turn, settle, specOf, apply, bind, skipTo } = await open();
    const spec = specOf(["late.shop.test"]);
    await turn(spec);
    await apply(secretWith("tsig", { secret: "d3Jvbmc=" }));
    const { held, failure, callAt } = await settle(spec);
    expect([held.names, failure]).toEqual([["late.shop.test"], undefined]);
    expect(await bind.txt("_acme-challenge.late.shop.test")).toHaveLength(1);
    await apply(secretWith("tsig", { secret: bind.key.secret }));
    skipTo(callAt);
    await turn(spec);
    expect(await bind.txt("_acme-challenge.late.shop.test")).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import { stapleFor } from "../../../../test/kit/ocsp.ts";
import { createAuthority, pki } from "../../../../test/kit/pki.ts";
import { NOT_FOR_SERVERS } from "../acceptance.ts";
import { checkKeyPair, succeed } from "../index.ts";

const START = Math.floor(Date.now() / 1000) * 1000;
const day = (number: number) => START + number * 86_400_000;
const on = (number: number) => new Date(day(number));

/** Valid between two days. It has no ca.crt unless given one. */
async function secretOf([from, to], { issuer = pki, chain = [], ca = undefined, stapled, mustStaple } = {}) {
  const leaf = await issuer.issue({
    names: ["shop.test"],
    notBefore: on(from),
    notAfter: on(to),
    mustStaple,
  });
  const { certificate } = checkKeyPair({
    certificate: Buffer.from([leaf.cert, ...(await Promise.all(chain.map((one) => one.ca())))].join("")),
    key: Buffer.from(leaf.key),
    ca: ca && Buffer.from(await ca.ca()),
    staple: stapled && (await stapleFor(leaf, { thisUpdate: on(stapled[0]), nextUpdate: on(stapled[1]) })),
  });
  return { kind: "Secret", certificate };
}

function expectHeld(lastGood, candidate, now, reason, deadline) {
  const { kept, served, refusal, ...rest } = succeed(lastGood, candidate, now);
  expect([kept, served]).toEqual([lastGood, lastGood]);
  expect(`${refusal.field}: ${refusal.message}`).toMatch(reason);
  expect(rest).toEqual({ deadline });
}

function expectReplaced(lastGood, candidate, now) {
  const succession = succeed(lastGood, candidate, now);
  expect(succession.kept).toBe(candidate);
  expect(succession.refusal).toBeUndefined();
  return succession;
}

describe("dates", async () => {
  const valid = await secretOf([-1, 10], { ca: pki });

  test("a valid certificate replaces one that would have lasted longer, and is looked at when it expires", async () => {
    const next = await secretOf([0, 5], { ca: pki });
    expect(expectReplaced(valid, next, day(0))).toMatchObject({ served: next, deadline: day(5) });
  });

  test("an expired one waits until the last good one has expired too", async () => {
    const expired = await secretOf([-5, 0]);
    expectHeld(
      valid,
      expired,
      day(0),
      /^data\["tls.crt"\]: the certificate expired at .*; renew it$/,
      day(10),
    );
    expectReplaced(valid, expired, day(10));
  });

  test("a premature one waits for its time", async () => {
    const early = await secretOf([2, 20]);
    expectHeld(valid, early, day(2) - 1, /not valid before/, day(2));
    expectReplaced(valid, early, day(2));
  });

  test("one whose intermediate has expired waits too", async () => {
    const issuer = pki.intermediate("Ending", on(3));
    const next = await secretOf([-1, 90], { issuer, chain: [issuer] });
    expect(expectReplaced(valid, next, day(0)).deadline).toBe(day(3));
    expectHeld(valid, next, day(3), /the intermediate expired at/, day(10));
    expect(expectReplaced(valid, next, day(10)).served.certificate).toMatchObject({ outOfDate: true });
  });

  test("the only one is served out of date, with a warning", () => {
    const warningsOn = (number) => succeed(valid, valid, day(number)).served.certificate.warnings.join();
    expect([-2, 0, 10].map(warningsOn)).toEqual([
      expect.stringContaining("not valid before"),
      "",
      expect.stringContaining("expired at"),
    ]);
    expect(succeed(valid, valid, day(10))).toMatchObject({
      served: { certificate: { outOfDate: true } },
      refusal: undefined,
      deadline: undefined,
    });
  });
});

test("a certificate for clients only does not replace one for servers, and gives way to one", async () => {
  const server = await secretOf([-1, 10]);
  const client = { ...server, certificate: { ...server.certificate, notForServers: true } };
  expectHeld(server, client, day(0), "lacks serverAuth", day(10));
  expectReplaced(client, server, day(0));
});

test("one that is only presented to backends may be for clients only, and is protected like any other", async () => {
  const forClients = (secret) => ({
    ...secret,
    certificate: { ...secret.certificate, notForServers: true, warnings: [NOT_FOR_SERVERS] },
  });
  const server = await secretOf([-1, 10]);
  const [client, expired] = [forClients(server), forClients(await secretOf([-9, -1]))];
  expect(succeed(server, client, day(0), "client")).toMatchObject({
    kept: client,
    served: { certificate: { warnings: [] } },
    refusal: undefined,
  });
  expect(succeed(client, expired, day(0), "client").kept).toBe(client);
});

describe("a chain that lacks an intermediate", async () => {
  const upper = pki.intermediate("Upper");
  const issuer = upper.intermediate("Issuing");
  const full = await secretOf([-1, 10], { issuer, chain: [issuer, upper] });

  test.each([
    ["Issuing", []],
    ["Issuing", [upper]],
    ["Upper", [issuer]],
  ])("waits for %s until the last good one expires, and is then better than nothing", async (name, chain) => {
    const short = await secretOf([-1, 90], { issuer, chain, ca: pki });
    expectHeld(full, short, day(0), `lacks the intermediate "${name}"`, day(10));
    expect(expectReplaced(full, short, day(10)).served.certificate.warnings.join()).toContain(
      "intermediate may be missing",
    );
  });

  test("waits although ca.crt has it, since that is not sent", async () => {
    expectHeld(full, await secretOf([-1, 90], { issuer, ca: issuer }), day(0), "Issuing", day(10));
  });

  test("passes once it reaches a root without it", async () => {
    const short = await secretOf([-1, 90], { issuer, chain: [issuer] });
    expectReplaced(full, { ...short, certificate: { ...short.certificate, reachesRoot: true } }, day(0));
  });

  test("passes once that intermediate has expired", async () => {
    const ending = pki.intermediate("Ending", on(3));
    const short = await secretOf([-1, 90], { issuer: ending });
    const held = await secretOf([-1, 10], { issuer: ending, chain: [ending] });
    expectHeld(held, short, day(0), "Ending", day(3));
    expectReplaced(held, short, day(3));
  });

  test("passes if another CA issued it, even one of the same name", async () => {
    expectReplaced(full, await secretOf([-1, 90], { issuer: createAuthority("Issuing") }), day(0));
  });

  test("is not one that merely drops its root", async () => {
    expectReplaced(await secretOf([-1, 10], { chain: [pki] }), await secretOf([-1, 90]), day(0));
  });
});

describe("a staple", () => {
  test("is served only while it is in date", async () => {
    const secret = await secretOf([-1, 90], { ca: pki, stapled: [1, 3] });
    const outcomes = [0, 1, 3].map((number) => {
      const { kept, served, deadline } = expectReplaced(secret, secret, day(number));
      expect(kept.certificate.staple).toBeDefined();
      return [served.certificate.staple, served.certificate.warnings.join(), deadline];
    });
    expect(outcomes).toEqual([
      [undefined, expect.stringContaining("is left out, as it is not valid before"), day(1)],
      [secret.certificate.staple, "", day(3)],
      [undefined, expect.stringContaining("is left out, as it went stale"), day(90)],
    ]);
  });

  test("that is stale holds a must-staple certificate back, and stays on one that has no rival", async () => {
    const marked = await secretOf([-1, 90], { ca: pki, stapled: [-1, 0], mustStaple: true });
    const reason = /^data\["tls.ocsp-staple"\]: the OCSP response went stale .* must-staple/;
    expectHeld(await secretOf([-1, 10]), marked, day(0), reason, day(10));
    expectHeld(marked, marked, day(0), reason, day(90));
  });
});

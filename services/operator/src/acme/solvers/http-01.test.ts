import { expect, test } from "vitest";
import { ACME_CHALLENGE } from "../../object-types.ts";
import { inDirectory } from "../../testing/certificates.ts";
import { Http01, planHttp01 } from "./http-01.ts";

const demand = { hostname: "shop.test", token: "token", keyAuthorization: "token.thumbprint" };

function solverWith(report, name = "shop") {
  const user = inDirectory();
  const surroundings = { ...user, name, now: Date.now, reportOn: () => report };
  const proofs = planHttp01([demand], surroundings);
  return {
    solver: new Http01(proofs, surroundings),
    stored: () => user.get(ACME_CHALLENGE, proofs.challenges[0].name),
  };
}

const reportOf = (states, fields) => ({
  content: "token",
  status: { conditions: [{ type: "Accepted", status: "True" }] },
  verdicts: new Map(
    states.map((state, fleet) => [`${fleet}`, state && { state, accepted: 1, connected: 2 }]),
  ),
  ...fields,
});

test.each([
  ["no report", undefined],
  ["a report on another token", reportOf(["Accepted"], { content: "older" })],
  ["no proxy", reportOf(["NoProxies"])],
  ["a proxy that lacks it", reportOf(["Accepted", "Pending"])],
  ["a proxy that rejects it", reportOf(["Accepted", "Rejected"])],
  ["a silent fleet", reportOf(["Accepted", undefined])],
])("the CA must wait, given %s", async (_, report) => {
  expect(await solverWith(report).solver.delay()).toEqual({
    message: expect.stringContaining("Waiting for the proxies to answer the challenge for shop.test"),
  });
});

test("the CA may come once one proxy, and every connected one, has the token", async () => {
  expect(await solverWith(reportOf(["Accepted", "NoProxies"])).solver.delay()).toBeUndefined();
});

test("a challenge that no listener takes is a failure", async () => {
  const refusal = { reason: "NoMatchingListener", message: "add one" };
  const status = { conditions: [{ type: "Accepted", status: "False", ...refusal }] };
  expect(await solverWith(reportOf([], { status })).solver.delay()).toEqual(refusal);
});

test("presenting and withdrawing may be repeated, whatever the certificate's name", async () => {
  const { solver, stored } = solverWith(undefined, `${"a".repeat(39)}.${"b".repeat(200)}`);
  await solver.present();
  await solver.present();
  expect(await stored()).toMatchObject({
    metadata: { name: expect.stringMatching(/^a+-\w+$/) },
    spec: demand,
  });
  await solver.withdraw();
  await solver.withdraw();
  expect(await stored()).toBeUndefined();
});

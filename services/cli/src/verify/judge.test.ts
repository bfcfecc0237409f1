import { X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { pki } from "../../../../test/kit/pki.ts";
import { judge } from "./judge.ts";

const chainOf = async (options) => [new X509Certificate((await pki.issue(options)).cert)];

/** With no names, the kit's certificates have this common name. */
const HOST = "nameless";
const sound = await chainOf({ names: [HOST] });

function verdictOn(served, fields = {}, rivals = []) {
  const wanted = { secret: "default/shop", names: [HOST], chain: sound, isComplete: true, ...fields };
  const { outcome, problems } = judge(
    { site: { port: 443, hostname: HOST }, servername: HOST, expected: [{ serial: "01", ...wanted }] },
    { outcome: "served", chain: served },
    { now: Date.now(), loaded: undefined, fingerprints: new Set(), rivals },
  );
  return `${outcome}: ${problems.join("; ")}`;
}

test("a certificate that is served faithfully is invalid if clients refuse it", async () => {
  const chain = await chainOf({ names: [] });
  expect(verdictOn(sound)).toBe("ok: ");
  expect(verdictOn(chain, { chain })).toMatch(/^invalid: .*only a common name/);
  expect(verdictOn(sound, { notForServers: true })).toMatch(/^invalid: .*lacks serverAuth/);
});

test.each([
  [{ names: [HOST] }, /^unchecked: .*cluster us/],
  [{ names: [HOST], notAfter: new Date("2020-01-01") }, /^invalid: the served certificate expired/],
  [{ names: ["other.test"] }, /^invalid: the served certificate's names do not cover/],
])("one that may be an unread member's is judged by its dates and names: %j", async (options, verdict) => {
  expect(verdictOn(await chainOf(options), {}, ["us"])).toMatch(verdict);
});

import { certificatesIn, isChainComplete } from "@chancery/certs";
import { silentTelemetry } from "@chancery/telemetry";
import { expect, onTestFinished, test, vi } from "vitest";
import { manifests } from "../../../../../test/kit/index.ts";
import { SECRET } from "../../object-types.ts";
import { inDirectory } from "../../testing/certificates.ts";
import { issue } from "../issue.ts";
import { readCertificate } from "../spec.ts";
import { ManagedMode } from "./managed-mode.ts";

const DAY_MS = 86_400_000;
const { log } = silentTelemetry();

/** Two members of one CA, on a clock that the test sets. Each turn is a new operator's, which remembers nothing. */
function mesh() {
  const start = Date.parse("2030-01-01T00:00:00Z");
  vi.useFakeTimers({ toFake: ["Date"], now: start });
  onTestFinished(() => void vi.useRealTimers());
  const user = inDirectory();
  const managed = { authority: "mesh", duration: "15d", renewBefore: "10d", authorityDuration: "90d" };
  const read = (name) => readCertificate(manifests.tlsCertificate(name, { dnsNames: ["a.test"], managed }));
  const members = { a: read("a").certificate, b: read("b").certificate };

  function attempt(name, day) {
    vi.setSystemTime(start + day * DAY_MS);
    const surroundings = { objects: user.objects, log, neighbours: () => Object.values(members) };
    return issue(new ManagedMode(), { ...surroundings, certificate: members[name] });
  }
  async function turn(name, day) {
    const finding = await attempt(name, day);
    expect(finding.failure).toBeUndefined();
    return finding.held;
  }
  async function renew(name, day) {
    const request = { "chancery.dev/renewal-requested": "now" };
    await user.objects.annotate(SECRET, { namespace: "default", name }, request);
    return turn(name, day);
  }
  return { ...user, attempt, turn, renew };
}

const trusts = (bundle, { chain }) => isChainComplete(certificatesIn(chain), certificatesIn(bundle));

test("through two rotations, a client that is twelve days behind or up to date trusts every leaf", async () => {
  const { turn, bundleOf } = mesh();
  const bundles = [];
  const signers = new Set();
  for (let day = 0; day <= 156; day += 4) {
    const leaves = [await turn("a", day), await turn("b", day)];
    bundles.push(await bundleOf("mesh"));
    for (const leaf of leaves) {
      expect(Date.parse(leaf.notAfter) - Date.now()).toBeGreaterThan(4 * DAY_MS);
      expect(bundles.slice(-4).filter((bundle) => !trusts(bundle, leaf))).toEqual([]);
      signers.add(certificatesIn(leaf.chain)[0].issuer);
    }
  }
  expect([...new Set(bundles)].map((bundle) => certificatesIn(bundle).length)).toEqual([1, 2, 1, 2, 1]);
  expect(signers.size).toBe(3);
});

test("an operator that comes back late still publishes a root before it signs with it", async () => {
  const { turn, renew } = mesh();
  const { ca: old } = await turn("a", 0);
  expect(trusts(old, await turn("a", 86))).toBe(true);
  expect(trusts(old, await renew("a", 87.9))).toBe(true);
  expect(trusts(old, await renew("a", 88.1))).toBe(false);
});

test("the overlap counts from when the last member got the new root", async () => {
  const { turn, renew } = mesh();
  const { ca: old } = await turn("a", 0);
  await turn("b", 0);
  await turn("a", 60);
  expect(trusts(old, await renew("a", 78))).toBe(true);
  await turn("b", 78);
  expect(trusts(old, await renew("a", 83.9))).toBe(true);
  expect(trusts(old, await renew("a", 84.1))).toBe(false);
});

test("a member that is never written does not keep the others on a root that ends", async () => {
  const { turn } = mesh();
  const { ca: old } = await turn("b", 0);
  await turn("a", 60);
  expect(trusts(old, await turn("a", 83))).toBe(false);
});

test("when everything has expired, all is made anew", async () => {
  const { turn, bundleOf } = mesh();
  await turn("a", 0);
  const leaf = await turn("a", 400);
  expect(certificatesIn(leaf.ca)).toHaveLength(1);
  expect(trusts(await bundleOf("mesh"), leaf)).toBe(true);
});

test("a leaf that was issued while the clock ran ahead is replaced once it is set right", async () => {
  const { turn } = mesh();
  await turn("a", 0);
  await turn("a", 30);
  expect(Date.parse((await turn("a", 1)).notBefore)).toBeLessThan(Date.now());
});

test("a clock that is behind the root is a failure, and costs neither root nor leaf", async () => {
  const { attempt, turn } = mesh();
  const held = await turn("a", 30);
  expect(await attempt("a", 0)).toMatchObject({ held, failure: { reason: "NotYetValid" } });
  expect(await turn("a", 30)).toEqual(held);
});

import { generateKeyPairSync, X509Certificate } from "node:crypto";
import {
  createAuthority,
  createHubAuthority,
  createRequest,
  generateKey,
  readHubAuthority,
} from "@chancery/certs";
import { Confidential } from "@chancery/model";
import { SUBJECTS } from "@chancery/store";
import { expect, test } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { hubFileOf, playHub } from "../testing/played-hub.ts";
import { Allowance, BURST } from "./allowance.ts";

const HUB_FILE = {
  clusters: [{ name: "eu", uid: "eu-uid" }, { name: "eu-2", uid: "other" }, { name: "new" }],
  fleets: [
    { name: "world", members: [{ cluster: "eu", hostnames: ["*"] }] },
    { name: "private", members: [{ cluster: "eu-2", hostnames: ["*"] }] },
  ],
  revoked: [{ proxy: "world/secret-1.eu" }, { proxy: "world/secret-1.eu-2" }, { proxy: "world/vm-1" }],
};

const key = await generateKey();
const csr = await createRequest(key, ["spiffe://chancery/edge", "edge.example.com"]);

async function signingHub(ca = undefined) {
  const { certificate, key } = ca ?? (await createHubAuthority());
  const current = readHubAuthority(
    { path: "ca.crt", bytes: Buffer.from(certificate) },
    { path: "ca.key", bytes: key.reveal() },
  );
  const hub = playHub();
  hub.start("b", { hubFile: hubFileOf(HUB_FILE), signing: { authority: { current }, lifetimeSeconds: 600 } });
  await eventually(async () => expect(await hub.bus.certificates.ask("eu")).toBeDefined());
  const ask = ({ cluster = "eu", ...request } = {}) =>
    hub.bus.certificates.ask(cluster, { uid: "eu-uid", fleet: "eu.default.web", csr, ...request });
  const nameFor = async (request) => new X509Certificate((await ask(request)).certificate).subjectAltName;
  const revoke = (target) => hub.decide({ [SUBJECTS.revocation(target)]: JSON.stringify(target) });
  return { hub, ask, nameFor, revoke, authority: current };
}

test("the hub chooses the name and the use, whatever the request asks for", async () => {
  const { ask, authority } = await signingHub();
  const { certificate, terms } = await ask();
  const leaf = new X509Certificate(certificate);
  expect(leaf.subjectAltName).toBe("URI:spiffe://chancery/fleet/eu.default.web/cluster/eu/proxy/secret-1.eu");
  expect([leaf.ca, leaf.keyUsage]).toEqual([false, ["1.3.6.1.5.5.7.3.2"]]);
  expect(leaf.verify(authority.trusted[0].publicKey)).toBe(true);
  expect(Date.parse(leaf.validTo) - Date.parse(leaf.validFrom)).toBe(900_000);
  expect(terms).toEqual({
    trust: authority.trust,
    signer: authority.subject,
    revoked: ["world/secret-1.eu"],
  });
});

test("a revoked name is never given again, and a revoked cluster gets nothing", async () => {
  const { hub, ask, nameFor, revoke } = await signingHub();
  expect(await nameFor({ fleet: "world" })).toMatch(/secret-2\.eu$/);
  await revoke({ proxy: "world/secret-2.eu" });
  expect(await nameFor({ fleet: "world" })).toMatch(/secret-3\.eu$/);
  expect(await nameFor()).toMatch(/secret-1\.eu$/);

  await revoke({ cluster: "eu" });
  expect(await ask()).toMatchObject({ certificate: "", refusal: { reason: "Revoked" } });
  expect((await hub.bus.certificates.ask("eu")).refusal.reason).toBe("Revoked");
});

const weakKey = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({
  type: "pkcs8",
  format: "pem",
});

test.each([
  ["another cluster's fleet", { fleet: "eu-2.default.web" }, "ForeignFleet"],
  ["a global fleet of others", { fleet: "private" }, "ForeignFleet"],
  ["a global fleet with its own name", { fleet: "eu" }, "ForeignFleet"],
  ["a path for a fleet", { fleet: "eu.x/cluster/eu-2" }, "BadRequest"],
  ["a clone", { uid: "clone" }, "NameTaken"],
  ["a cluster that has not joined", { cluster: "new", fleet: "new.a.b", uid: "" }, "Unbound"],
  ["an unlisted cluster", { cluster: "us", fleet: "us.a.b" }, "Unlisted"],
  ["a broken signature", { csr: csr.with(-1, csr.at(-1) ^ 1) }, "BadRequest"],
  ["a weak key", { csr: await createRequest(new Confidential(Buffer.from(weakKey)), ["a"]) }, "BadRequest"],
])("%s is refused", async (_, request, reason) => {
  expect(await (await signingHub()).ask(request)).toMatchObject({ certificate: "", refusal: { reason } });
});

test("nothing is signed by an expired CA, or without word of revocations", async () => {
  const expired = await signingHub(await createAuthority({ name: "old", lifetimeSeconds: 1, now: 1e12 }));
  expect((await expired.ask()).refusal.message).toMatch(/CN=old expired at 2001.*ca add/);

  const { hub, ask } = await signingHub();
  hub.store.decisions.read = () => Promise.reject(new Error("away"));
  expect((await ask()).refusal).toMatchObject({ reason: "Unavailable" });
});

test("a flood is refused, and costs no other cluster anything", async () => {
  const { ask } = await signingHub();
  const flood = Array.from({ length: 5 * BURST }, () => ask({ csr: Buffer.of(1) }));
  expect((await ask({ cluster: "eu-2", uid: "other", fleet: "private" })).certificate).not.toBe("");
  expect((await Promise.all(flood)).map(({ refusal }) => refusal.reason)).toContain("Busy");
});

test("an allowance comes back with time", () => {
  const allowance = new Allowance();
  const taken = (now) =>
    Array.from({ length: 2 * BURST }, () => allowance.take("eu", now)).filter(Boolean).length;
  expect([taken(0), taken(1_000), taken(60_000)]).toEqual([BURST, 10, BURST]);
});

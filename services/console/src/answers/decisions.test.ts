import { createMemoryStore, Rulings, SUBJECTS } from "@chancery/store";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../api/index.ts";
import { serve } from "../testing/served.ts";

const PROXY = { proxy: "eu.default.web/vm-1" };
let store;

const rulings = async () => new Rulings((await store.decisions.read()).decisions);

async function start(options = {}) {
  const served = await serve(store, options);
  onTestFinished(() => served.stop());
  return async (command, body, headers = {}) => {
    const response = await fetch(served.url + COMMANDS[command].path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
}

function report(fields = {}) {
  const clusters = [
    { name: "eu", complete: true, epoch: 5 },
    { name: "old", complete: true, epoch: 7, watcherSilence: 60_000 },
  ];
  return store.reports.builders.post("b", { id: "b", clusters, ...fields }, 60_000);
}

beforeEach(() => {
  store = createMemoryStore();
  return report();
});

test("a stale cluster is removed as of its last epoch, and then unknown", async () => {
  const tell = await start();
  expect(await tell("removeCluster", { cluster: "old" })).toMatchObject({ status: 200, cluster: "old" });
  expect((await rulings()).removedAt("old").epoch).toBe(7);
  expect(await tell("removeCluster", { cluster: "old" })).toMatchObject({ status: 404 });
});

test("a cluster that is live, or may be, is removed only by force", async () => {
  const tell = await start();
  expect(await tell("removeCluster", { cluster: "eu" })).toEqual({
    status: 409,
    error: expect.stringMatching(/is live.*--force/),
  });
  await report({ trouble: "NATS does not answer" });
  expect((await tell("removeCluster", { cluster: "old" })).error).toContain("may be live");
  expect((await rulings()).removals().size).toBe(0);
  expect((await tell("removeCluster", { cluster: "eu", force: true })).status).toBe(200);
});

test("a revocation gives its entry, and is lifted only once it is out of the hub file", async () => {
  const tell = await start();
  const file = async (revoked) =>
    store.decisions.record([
      (await rulings()).overrule(SUBJECTS.hubFile, JSON.stringify({ clusters: [], revoked }), 1),
    ]);
  expect((await tell("liftRevocation", PROXY)).status).toBe(404);
  expect(await tell("revoke", PROXY)).toEqual({
    status: 200,
    entry: '{proxy: "eu.default.web/vm-1"}',
    revoked: true,
    filed: false,
    recognised: false,
  });
  await file([PROXY]);
  expect((await tell("liftRevocation", PROXY)).status).toBe(409);
  await file([]);
  expect((await rulings()).isRevoked(PROXY)).toBe(true);
  await tell("liftRevocation", PROXY);
  expect((await rulings()).isRevoked(PROXY)).toBe(false);
});

test.each([
  [{}, "either a cluster or a proxy"],
  [{ cluster: "eu", ...PROXY }, "either a cluster or a proxy"],
  [{ cluster: "EU" }, "`cluster` (use lower-case"],
  [{ proxy: "vm-1" }, "`proxy` (write the proxy's fleet and name"],
])("%j revokes nothing", async (body, cure) => {
  expect(await (await start())("revoke", body)).toEqual({
    status: 400,
    error: expect.stringContaining(cure),
  });
});

test("with no token, neither another site nor a proxy's client can change the hub", async () => {
  const tell = await start();
  const statusWith = async (headers) => (await tell("revoke", PROXY, headers)).status;
  expect(await statusWith({ origin: "https://other.test" })).toBe(403);
  expect(await statusWith({ "content-type": "text/plain" })).toBe(400);
  expect(await statusWith({ "content-type": "application/x-www-form-urlencoded" })).toBe(415);
  expect(await statusWith({ "x-forwarded-for": "192.0.2.1" })).toBe(403);
  expect((await rulings()).revocations()).toEqual([]);
});

test("with tokens, only the write token can", async () => {
  const tell = await start({ tokens: { read: "reader", write: "writer" } });
  const statusWith = async (token) =>
    (await tell("revoke", PROXY, { authorization: `Bearer ${token}` })).status;
  expect([await statusWith("other"), await statusWith("reader")]).toEqual([401, 403]);
  expect((await rulings()).revocations()).toEqual([]);
  expect(await statusWith("writer")).toBe(200);
});

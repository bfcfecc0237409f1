import { rmSync } from "node:fs";
import { Agent } from "node:https";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fingerprintOf } from "../kit/fingerprint.ts";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  eventually,
  handshake,
  manifests as m,
  pki,
  request,
  runChancery,
  startBackend,
  startLoad,
} from "../kit/index.ts";
import * as raw from "../kit/raw-envoy.ts";
import {
  expectFlawless,
  expectRouted,
  expectServed,
  HTTPS_PORT,
  issueFor,
  listenerOf,
  nameOf,
  routeOf,
  serviceOf,
  targetOf,
} from "./hosts.ts";
import { serveFleet } from "./served.ts";
import { exposeAdmin } from "./verifying.ts";

const HTTP_PORT = 8080;
const OPTED_IN = { routeTables: "Hashed", onDemandCertificates: { port: HTTPS_PORT } };
const layout = (spec) => fleet("web", "None", { envoyPatches: [{ namespace: "default" }], ...spec });

const DRAINED =
  /: the (connection closed|session closed|server sent (Connection: close|GOAWAY with code 0))$/;

let served;
let blue;
let green;
const leaves = {};

const plain = (host, more = {}) => ({ address: served.envoy().address, port: HTTP_PORT, host, ...more });
const secure = (host, more = {}) => ({ ...targetOf(served.envoy(), host), ...more });
const listenerUpdates = async () => (await served.envoy().stats())["listener_manager.listener_modified"];

async function writeHost(host, ...more) {
  leaves[host] = await issueFor(host);
  const listeners = m.listenerSet(host, { gateway: "web", listeners: [listenerOf(host)] });
  const parentRefs = [
    { kind: "ListenerSet", name: host },
    { name: "web", sectionName: "http" },
  ];
  served.write(host, leaves[host].secret, listeners, routeOf(host, blue.name, { parentRefs }), ...more);
}

async function expectHost(host) {
  await expectServed([served.envoy()], host, leaves[host]);
  await expectRouted([served.envoy()], host, blue);
  await eventually(async () => expect((await request(plain(nameOf(host)))).backend).toBe(blue.name));
}

beforeAll(async () => {
  [blue, green] = await Promise.all([startBackend("blue"), startBackend("green")]);
  served = await serveFleet(
    "local.default.web",
    [
      classOf("web"),
      m.gateway("web", { listeners: [m.httpListener({ port: HTTP_PORT })] }),
      ...[blue, green].flatMap(serviceOf),
    ],
    [layout(OPTED_IN)],
  );
  await writeHost("shop");
  await expectHost("shop");
});

afterAll(() => Promise.all([served.stop(), blue.stop(), green.stop()]));

describe("hashed route tables", () => {
  const hostnames = Array.from(
    { length: 320 },
    (_, index) => `${index.toString(36)}-${(index * 7919).toString(36)}.exact.test`,
  );

  beforeAll(async () => {
    const route = (name, names, backend) =>
      m.httpRoute(name, { gateway: "web", hostnames: names, backend: backend.name });
    served.write(
      "plain",
      ...Array.from({ length: 20 }, (_, at) =>
        route(`exact-${at}`, hostnames.slice(at * 16, at * 16 + 16), blue),
      ),
      route("wildcard", ["*.exact.test"], green),
      route("nested", ["*.deep.exact.test"], blue),
    );
    await eventually(async () => {
      for (const host of hostnames) expect((await request(plain(host))).backend, host).toBe(blue.name);
    });
  });

  test("a host is found in any case, and with a port or a final dot", async () => {
    for (const name of hostnames.slice(0, 40))
      for (const host of [name.toUpperCase(), `${name}:8080`, `${name}.`, `${name}.:31`])
        expect((await request(plain(host))).backend, host).toBe(blue.name);
  });

  test("the narrowest wildcard answers for the names of every hash, and no other name is answered", async () => {
    await eventually(async () => {
      for (const name of hostnames.slice(0, 100)) {
        expect((await request(plain(`x.${name}`))).backend).toBe(green.name);
        expect((await request(plain(name.replace(".", ".deep.")))).backend).toBe(blue.name);
        expect((await request(plain(name.replace("exact", "other")))).status).toBe(404);
      }
    });
  });

  test("a client cannot choose its table, and a backend does not see the choice", async () => {
    const headers = { "x-chancery-scope": `port-${HTTPS_PORT}/_000000` };
    const { backend, echo } = await request(plain(hostnames[1], { headers }));
    expect(backend).toBe(blue.name);
    expect(echo.headers).not.toHaveProperty("x-chancery-scope");
  });
});

describe("certificates on demand", () => {
  test("a new host, and a rotation, change no listener and fail no request", async () => {
    const before = await listenerUpdates();
    const loads = [await startLoad(secure("shop")), await startLoad(plain(nameOf("shop")))];
    await writeHost("blog");
    await expectHost("blog");
    await writeHost("shop");
    await expectHost("shop");
    await expectFlawless(loads);
    expect(await listenerUpdates()).toBe(before);
  });

  test("a name that failed is served once it is added, and fails again once it is removed", async () => {
    await expect(handshake(secure("news"))).rejects.toThrow();
    await writeHost("news");
    await expectHost("news");
    rmSync(join(served.dir, "news.yaml"));
    await eventually(() => expect(handshake(secure("news"))).rejects.toThrow());
    await expectHost("shop");
  });

  test("a proxy does not stay subscribed to the unknown names that clients try", async () => {
    const subscribed = async () => {
      const stats = Object.entries(await served.envoy().stats());
      return stats.find(([name]) => name.endsWith("on_demand_secret.cert_active"))[1];
    };
    const before = await subscribed();
    expect(before).toBeGreaterThan(0);
    for (let index = 0; index < 20; index++)
      await expect(handshake(secure(`unknown-${index}`))).rejects.toThrow();
    await eventually(async () => expect(await subscribed()).toBeLessThanOrEqual(before));
  });

  test("a blocked key is no longer served by a proxy that had fetched it", async () => {
    await writeHost("leaked");
    await expectHost("leaked");
    const answer = await fetch(`${served.consoleUrl}/api/v1/keys/block`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ fingerprint: fingerprintOf(leaves.leaked), by: "the test" }),
    });
    expect(answer.status, await answer.text()).toBe(200);
    await eventually(() => expect(handshake(secure("leaked"))).rejects.toThrow());
    await writeHost("leaked");
    await expectHost("leaked");
  });

  test("a client cannot ask for a secret by the name that a chain of its own has for it", async () => {
    await writeHost(
      "strict",
      m.trafficPolicy("strict", "ListenerSet/strict", { tlsVersions: { min: "1.3" } }),
    );
    await expectHost("strict");
    for (const servername of ["local/default/strict", ""])
      await expect(handshake(secure("strict", { servername }))).rejects.toThrow();
  });

  test("a host that asks more of its clients leaves the shared chain, and cannot be reached through it", async () => {
    await writeHost("bank");
    await expectHost("bank");
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    expect((await request(secure("bank", { agent, tls: { maxVersion: "TLSv1.2" } }))).status).toBe(200);

    await writeHost("bank", m.trafficPolicy("bank", "ListenerSet/bank", { tlsVersions: { min: "1.3" } }));
    await expectHost("bank");
    await eventually(async () => {
      expect((await request(secure("shop", { host: nameOf("bank") }))).status).toBe(421);
    });
    const old = secure("bank", { agent, tls: { maxVersion: "TLSv1.2" } });
    expect((await request(old)).status).toBe(307);
    await expect(request(old)).rejects.toThrow();
    agent.destroy();
  });

  test("a wildcard listener keeps its names, and the hosts within it theirs", async () => {
    const wildcard = await pki.issue({ names: ["*.team.example.test"] });
    const listeners = [listenerOf("team")].map((one) => ({ ...one, hostname: "*.team.example.test" }));
    served.write("team", m.tlsSecret("team", wildcard), m.listenerSet("team", { gateway: "web", listeners }));
    await writeHost("a.team");
    await expectHost("a.team");
    await expectServed([served.envoy()], "b.team", wildcard);
    await expectHost("shop");
  });

  test("explain follows a request through the hashed table", async () => {
    const explain = async (url) => {
      const answer = await fetch(`${served.consoleUrl}/api/v1/explain?${new URLSearchParams({ url })}`);
      return (await answer.json()).fleets[0];
    };
    expect(await explain(`http://${nameOf("shop")}:${HTTP_PORT}/`)).toMatchObject({ outcome: "forwarded" });
    const known = await explain(`https://${nameOf("shop")}:${HTTPS_PORT}/`);
    expect(known).toMatchObject({ outcome: "forwarded", chain: { serverNames: ["*.test"] } });
    expect(await explain(`https://${nameOf("none")}:${HTTPS_PORT}/`)).toMatchObject({ outcome: "no-chain" });
  });

  test("verify finds no drift, though the proxy has yet to fetch a certificate", async () => {
    await served.replaceEnvoy();
    const admin = await exposeAdmin(served.envoy());
    const { stdout, status } = await runChancery(["verify", "--dir", served.dir, admin.proxy]).finally(
      admin.stop,
    );
    expect(status, stdout).toBe(0);
    expect(stdout).toContain(nameOf("shop"));
  });
});

test("an EnvoyPatch reaches shared chains and hashed tables", async () => {
  const patches = [
    raw.adding("HttpConnectionManager", "/via", "patched"),
    raw.addingHeader(`VirtualHost ${nameOf("shop")}`, "x-patched", "yes"),
  ];
  served.write("patch", m.envoyPatch("patch", { patches }));
  await eventually(async () => {
    for (const target of [secure("shop"), plain(nameOf("shop"))])
      expect((await request(target)).headers).toMatchObject({ via: "patched", "x-patched": "yes" });
  });
});

test("a fresh Envoy serves every host as soon as it is ready", async () => {
  await served.replaceEnvoy();
  for (const host of ["shop", "blog", "bank", "a.team"]) {
    expect((await request(secure(host))).backend).toBe(blue.name);
    expect((await request(plain(nameOf(host)))).backend).toBe(blue.name);
  }
});

test("a fleet changes its layout, there and back, with no failed request", async () => {
  // Envoy's default. At the end of the kit's one second it resets whatever is under way.
  await served.replaceEnvoy({ drainSeconds: 600 });
  for (const spec of [{}, OPTED_IN, {}, OPTED_IN]) {
    const before = await listenerUpdates();
    const loads = [await startLoad(secure("shop")), await startLoad(plain(nameOf("shop")))];
    served.write("second", layout(spec));
    await eventually(async () => {
      const stats = await served.envoy().stats();
      expect(stats["listener_manager.listener_modified"]).toBeGreaterThanOrEqual(before + 2);
      expect(stats["listener_manager.total_listeners_warming"]).toBe(0);
    });
    await expectHost("blog");
    const seen = loads.map(({ report }) => report.total);
    await eventually(() => {
      for (const [at, { report }] of loads.entries()) expect(report.total).toBeGreaterThan(seen[at] + 50);
    });
    for (const load of loads) {
      const { total, statuses, errors } = await load.stop();
      expect(statuses).toEqual({ 200: total });
      expect(errors.filter((error) => !DRAINED.test(error))).toEqual([]);
    }
  }
});

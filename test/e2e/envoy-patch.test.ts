import { createHash } from "node:crypto";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { manifestsIn } from "../kit/documented.ts";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  type Backend,
  eventually,
  freePort,
  handshake,
  type Manifest,
  manifests as m,
  pki,
  request,
  runChancery,
  startBackend,
  startLoad,
} from "../kit/index.ts";
import * as raw from "../kit/raw-envoy.ts";
import { suite } from "../kit/suite.ts";
import { htpasswd } from "./credentials.ts";
import { clientStatusAt } from "./edges.ts";
import { type Served, serveFleet } from "./served.ts";

const FLEET = "local.default.web";
const host = "shop.example.com";

suite("an EnvoyPatch, as a client of a real Envoy sees it", ["envoy"], () => {
  let served: Served;
  let shop: Backend;
  let legacy: Backend;
  let statusPort: number;
  let documented: Record<string, Manifest>;

  const allowing = (access?: string) =>
    fleet("public", "None", { envoyPatches: [{ namespace: "default", access }] });
  const get = (path = "/", headers = {}) => request({ ...served.at, host, path, headers });
  const stamped = (name: string, value: string, ...more: object[]) =>
    m.envoyPatch(name, { patches: [raw.addingHeader(`VirtualHost ${host}`, `x-${name}`, value), ...more] });
  const expectStamp = (name: string, value: string | undefined) =>
    eventually(async () => expect((await get()).headers[`x-${name}`]).toBe(value));
  const chancery = (...args: string[]) => runChancery([...args, "--console", served.consoleUrl]);
  const ask = async (path: string) => (await fetch(`${served.consoleUrl}/api/v1/${path}`)).text();
  const expectSaid = (name: string, words: string) =>
    eventually(async () =>
      expect(await ask(`object?kind=EnvoyPatch&namespace=default&name=${name}`)).toContain(words),
    );

  async function onRunningAndFresh(check: () => Promise<unknown>) {
    await eventually(check);
    await served.replaceEnvoy();
    await check();
  }

  beforeAll(async () => {
    [shop, legacy, statusPort] = [await startBackend("shop"), await startBackend("legacy"), await freePort()];
    const swaps = {
      "legacy.example.com": legacy.address,
      8080: legacy.port,
      9443: statusPort,
      "0.0.0.0": "127.0.0.1",
    };
    documented = Object.fromEntries(
      manifestsIn("envoy-patch.md", swaps).map((one) => [one.metadata.name, one]),
    );
    served = await serveFleet(
      FLEET,
      [
        classOf("public"),
        m.service("shop"),
        m.endpointSlice("shop", shop),
        m.httpRoute("shop", { gateway: "web", hostnames: [host], backend: "shop" }),
      ],
      [documented.public],
    );
  });

  afterEach(async () => {
    served.write("second", allowing());
    served.write("patches", stamped("reset", expect.getState().currentTestName ?? ""));
    await expectStamp("reset", expect.getState().currentTestName);
  });

  afterAll(() => Promise.all([served?.stop(), shop?.stop(), legacy?.stop()]));

  test("adds a cluster and a route to it, and comes and goes with no failed request", async () => {
    const load = await startLoad({ ...served.at, host, path: "/old/a" });
    const expectFrom = (name: string) =>
      eventually(async () => expect((await get("/old/a")).backend).toBe(name));
    for (let round = 0; round < 3; round++) {
      served.write("patches", documented.legacy);
      await expectFrom("legacy");
      served.write("patches", m.namespace("nothing"));
      await expectFrom("shop");
    }
    const { statuses, errors } = await load.stop();
    expect([Object.keys(statuses), errors]).toEqual([["200"], []]);

    served.write("patches", documented.legacy);
    await onRunningAndFresh(async () => expect((await get("/old/a")).backend).toBe("legacy"));
    expect(await served.explain(host, "/old/a")).toMatchObject({
      outcome: "forwarded",
      summary: expect.stringContaining("Forwarded to cluster legacy."),
      patches: [{ kind: "EnvoyPatch", name: "legacy" }],
      backends: [{ services: [], endpoints: [`${legacy.address}:${legacy.port}`] }],
    });
    const explained = await chancery("explain", `http://${host}:${served.at.port}/old/a`);
    expect(explained.stdout).toMatch(/patches +EnvoyPatch\/default\/legacy/);
    expect((await chancery("wait", "EnvoyPatch/default/legacy", "--dir", served.dir)).status).toBe(0);
    expect((await chancery("trace", "EnvoyPatch/default/legacy")).stdout).toContain(FLEET);
  });

  test("adds a listener with its own routes and certificate, which is renewed in place", async () => {
    const at = { address: "127.0.0.1", port: statusPort, servername: "status.test" };
    const issue = async () => {
      const leaf = await pki.issue({ names: [at.servername] });
      served.write("patches", documented["status-port"], m.tlsSecret("status-tls", leaf));
      return leaf.serial;
    };
    await issue();
    await onRunningAndFresh(async () =>
      expect(await request(at)).toMatchObject({ status: 200, body: "fine" }),
    );
    const serial = await issue();
    await eventually(async () => expect((await handshake(at)).serial).toBe(serial));
    expect(await served.envoy().stats("listener_modified")).toEqual({
      "listener_manager.listener_modified": 0,
    });
    const { stdout } = await chancery("explain", `https://status.test:${statusPort}/`, "-o", "json");
    expect(JSON.parse(stdout).fleets).toMatchObject([{ status: 200, listener: { name: "status" } }]);
  });

  test("that fails is left out whole, and the others are served", async () => {
    const broken = raw.adding("RouteAction", "/request_mirror_policies/-", { cluster: "gone" });
    served.write("patches", stamped("bad", "1", broken), stamped("good", "1"));
    await onRunningAndFresh(async () => {
      const { status, headers } = await get();
      expect([status, headers["x-good"], headers["x-bad"]]).toEqual([200, "1", undefined]);
    });
    await expectSaid("bad", "has no cluster");
    const { status, stderr } = await runChancery(["render", served.dir]);
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /patches\.yaml:\d+.*EnvoyPatch default\/bad: spec\.patches\[1\].*has no cluster "gone"/,
    );
  });

  test("keeps its last accepted form through an edit that breaks the schema", async () => {
    served.write("patches", stamped("p", "old"));
    await expectStamp("p", "old");
    served.write("patches", stamped("p", "new", raw.adding("RouteAction", "/timeout", "1m")));
    await expectSaid("p", "Its last accepted form applies");
    await onRunningAndFresh(async () => expect((await get()).headers["x-p"]).toBe("old"));
    const { status, stderr } = await runChancery(["render", served.dir]);
    expect(status).toBe(1);
    expect(stderr).toContain(
      "EnvoyPatch default/p: spec.patches[1].operations[0].value: must be a number of seconds",
    );
  });

  test("runs code only while the Fleet allows that, and is told what Envoy refuses", async () => {
    const lua = (code: string) => m.envoyPatch("lua", { patches: [raw.addingLua(code)] });
    served.write("patches", lua('function envoy_on_response(r) r:headers():add("x-lua", "ran") end'));
    await expectSaid("lua", "runs code in the proxy");
    await expectStamp("lua", undefined);
    served.write("second", allowing("Privileged"));
    await expectStamp("lua", "ran");

    served.write("patches", lua("function ("));
    await expectSaid("lua", "script load error");
    await expectStamp("lua", "ran");
    served.write("second", fleet("public", "None"));
    await expectStamp("lua", undefined);
  });

  test("leaves a policy's password in force on the routes that it changes", async () => {
    served.write(
      "patches",
      m.secret("staff", { auth: htpasswd({ ann: "hunter2" }) }),
      m.trafficPolicy("staff", "HTTPRoute/shop", { basicAuth: { secretRef: { name: "staff" } } }),
      m.envoyPatch("p", { patches: [raw.addingHeader("Route", "x-p", "1")] }),
    );
    await onRunningAndFresh(async () => {
      expect((await get()).status).toBe(401);
      const { backend, headers } = await get("/", { authorization: `Basic ${btoa("ann:hunter2")}` });
      expect([backend, headers["x-p"]]).toEqual(["shop", "1"]);
    });
  });

  test("gives Envoy a password that nothing shows", async () => {
    const hash = createHash("sha1").update("hunter2").digest("base64");
    const users = { inline_string: `ann:{SHA}${hash}` };
    served.write(
      "patches",
      m.envoyPatch("p", { patches: [raw.addingFilter("basic_auth.v3.BasicAuth", { users })] }),
    );
    await eventually(async () => expect((await get()).status).toBe(401));
    expect((await get("/", { authorization: `Basic ${btoa("ann:hunter2")}` })).backend).toBe("shop");

    const [{ generic_xds_configs }] = await clientStatusAt({ address: "127.0.0.1", port: served.xdsPort });
    const shown = [
      (await runChancery(["render", served.dir])).stdout,
      await ask(`fleets/${FLEET}/resource?type=listener&name=port-${served.at.port}`),
      await ask(`fleets/${FLEET}/diff`),
      Buffer.concat(generic_xds_configs.flatMap(({ xds_config }) => xds_config?.value ?? [])).toString(),
    ];
    for (const text of shown) {
      expect(text).toContain("[redacted]");
      expect(text).not.toContain(hash);
    }
  });
});

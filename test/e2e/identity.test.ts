import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { grantOperatorRights } from "../../services/operator/src/testing/rights.ts";
import { fleet } from "../kit/fleet-manifests.ts";
import { eventually, manifests, runChancery, startLoad, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, FLEET, inKubernetes, statOf } from "./deployment.ts";
import { expectFlawless, expectServed, targetOf } from "./hosts.ts";
import {
  askFor,
  chancery,
  copyOf,
  expectEvent,
  leafIn,
  mountFromCluster,
  secretNamed,
  tlsOf,
  trustedIn,
} from "./identity-rig.ts";

const PERMISSION_DENIED = 7;
/** So that proxies soon present what they were last given. */
const SHORT_CONNECTIONS = ["--max-connection-age", "3s"];

const refused = (reason) => ({ certificate: "", refusal: { reason } });

suite("the proxies' identity", ["nats", "redis", "kubernetes", "envoy", "network"], () => {
  const [vmFolder, hubFile] = [tempDir("vm"), join(tempDir("hub"), "hub.json")];
  let pipeline, hub, builder, edges, operator, consoleUrl, mounted, pod, vm, loads;

  const issueVm = (name) =>
    chancery("issue-proxy", "--ca-dir", pipeline.keys, "--fleet", FLEET, "--name", name, "--out", vmFolder);
  const revoke = (...flags) => chancery("revoke", "--console", consoleUrl, ...flags);
  const listMembers = (...clusters) => {
    const members = clusters.map((cluster) => ({ cluster, hostnames: ["*"] }));
    writeFileSync(
      hubFile,
      JSON.stringify({ clusters: [{ name: "eu" }], fleets: [{ name: "world", members }] }),
    );
  };
  async function replaceBuilder(...flags) {
    const last = builder;
    builder = await pipeline.startBuilder(["--hub", hubFile, ...flags]);
    await last.stop();
  }
  const expectPresented = (certificate) =>
    eventually(
      async () => {
        const { items } = await (await fetch(`${consoleUrl}/api/v1/fleets/${FLEET}/proxies`)).json();
        expect(items.map((row) => row.certificate)).toContainEqual(expect.objectContaining(certificate));
      },
      { interval: 200 },
    );
  const expectCutOff = (envoy) =>
    eventually(async () => expect(await statOf(envoy, "control_plane.connected_state")).toBe(0));

  function stream(xds, folder, name = FLEET) {
    const client = hub.openXds({ xds, fleet: name, tls: tlsOf(folder) });
    onTestFinished(client.stop);
    client.subscribe("listener");
    return client;
  }
  async function openStream(...args) {
    const client = stream(...args);
    await eventually(() => expect(client.responses).not.toEqual([]));
    return client;
  }
  const expectEnded = async ({ ended }, details) =>
    expect(await ended).toMatchObject({ code: PERMISSION_DENIED, details: expect.stringContaining(details) });
  async function expectRefused(client, details) {
    await expectEnded(client, details);
    expect(client.responses).toEqual([]);
  }

  beforeAll(async () => {
    listMembers("eu");
    pipeline = await startPipeline({ mtls: true });
    let second;
    [hub, second, { url: consoleUrl }] = await Promise.all([
      deploy(pipeline, inKubernetes, ["a"]),
      pipeline.startEdge(SHORT_CONNECTIONS),
      pipeline.startConsole(),
      issueVm("vm-1"),
    ]);
    [builder, edges] = [hub.builder, [hub.edge, second]];
    await Promise.all([
      replaceBuilder("--proxy-certificate-lifetime", "10s"),
      grantOperatorRights(hub.source),
    ]);
    operator = await pipeline.startOperator("eu", ["--kubeconfig", hub.source.restricted.kubeconfig]);
  });

  afterAll(() => pipeline?.stop());

  test("a pod gets its certificate from a Secret, and a VM from one command", async () => {
    mounted = pipeline.own(await mountFromCluster(hub.source, "chancery-proxy-web"));
    expect((await hub.source.get(secretNamed("chancery-proxy-web"))).type).toBe("kubernetes.io/tls");
    [pod, vm] = await Promise.all(
      [mounted.dir, vmFolder].map((tlsDir) => hub.startProxy({ xds: edges[1], tlsDir })),
    );
    await expectServed([pod, vm], "a", hub.leaves.a);
    loads = await Promise.all([pod, vm].map((envoy) => startLoad({ ...targetOf(envoy, "a"), pause: 50 })));
    await expectPresented({ proxy: `${FLEET}/secret-1.eu`, cluster: "eu" });
    await expectRefused(stream(edges[0], mounted.dir, "eu.default.other"), `is for ${FLEET}`);
  });

  test("running proxies outlive the certificates that they started with", async () => {
    const end = Date.parse(leafIn(mounted.dir).validTo);
    await issueVm("vm-1");
    await expectPresented({ proxy: `${FLEET}/vm-1`, serial: leafIn(vmFolder).serialNumber.toLowerCase() });
    await eventually(() => expect(Date.now()).toBeGreaterThan(end + 1_000));
    await hub.rotate("a", [pod, vm]);
  });

  test("a certificate that expired while the operator was down heals when it is back", async () => {
    await operator.stop();
    await eventually(() =>
      expect(Date.now()).toBeGreaterThan(Date.parse(leafIn(mounted.dir).validTo) + 1_000),
    );
    await expectCutOff(pod);
    const { a: last } = hub.leaves;
    await Promise.all([hub.rotate("a", [vm]), replaceBuilder()]);
    await expectServed([pod], "a", last);
    await operator.restart();
    await expectServed([pod], "a", hub.leaves.a);
    expect(Date.parse(leafIn(mounted.dir).validTo) - Date.now()).toBeGreaterThan(29 * 86_400_000);
  });

  test("a cluster that leaves a global fleet loses its certificate, and is given no other", async () => {
    const parametersRef = { group: "chancery.dev", kind: "Fleet", name: "world" };
    await hub.source.apply(
      fleet("world", "Global"),
      manifests.gatewayClass("world", { parametersRef }),
      manifests.gateway("world", { gatewayClassName: "world", listeners: [manifests.httpListener()] }),
    );
    const { dir } = pipeline.own(await mountFromCluster(hub.source, "chancery-fleet-world"));
    const client = await openStream(edges[0], dir, "world");
    listMembers();
    await expectEnded(client, "no longer a member");
    await eventually(() =>
      expect(hub.source.get(secretNamed("chancery-fleet-world"))).rejects.toThrow("404"),
    );

    expect(await askFor("world", pipeline.nats, hub.source)).toMatchObject(refused("ForeignFleet"));
  });

  test("a revoked proxy stays dead, at any edge and after a wipe, while its cluster gets another name", async () => {
    const leaked = copyOf(mounted.dir);
    const client = await openStream(edges[0], leaked);
    await revoke("--proxy", `${FLEET}/secret-1.eu`);
    await expectEnded(client, "secret-1.eu is revoked");
    await expectPresented({ proxy: `${FLEET}/secret-2.eu` });
    expect(tlsOf(mounted.dir).key).not.toBe(tlsOf(leaked).key);

    builder.signal("SIGSTOP");
    onTestFinished(() => builder.signal("SIGCONT"));
    await pipeline.redis.flush();
    const fresh = await pipeline.startEdge();
    expect((await stream(fresh, leaked).ended).details).toContain("does not know yet who is revoked");
    for (const edge of edges) await expectRefused(stream(edge, leaked), "is revoked");
    builder.signal("SIGCONT");
    await eventually(() => expectRefused(stream(fresh, leaked), "is revoked"), { interval: 200 });
    await openStream(fresh, mounted.dir);
    await hub.rotate("a", [pod, vm]);
    await fresh.stop();
  });

  test("a revoked cluster is cut off, is told, and gets no certificate until that is lifted", async () => {
    const client = await openStream(edges[0], mounted.dir);
    await revoke("--cluster", "eu");
    await expectEnded(client, "cluster eu, which is revoked");
    await Promise.all([
      expectCutOff(pod),
      expectCutOff(vm),
      expectEvent(hub.source, "ProxyCertificateRevoked"),
    ]);
    await expectRefused(stream(edges[1], mounted.dir), "which is revoked");

    const issues = () =>
      operator.logs().filter(({ msg }) => msg === "issued the proxies' certificate").length;
    const before = issues();
    await hub.source.delete(secretNamed("chancery-proxy-web"));
    expect(await askFor(FLEET, pipeline.nats, hub.source)).toMatchObject(refused("Revoked"));
    await expect(hub.source.get(secretNamed("chancery-proxy-web"))).rejects.toThrow("404");
    await revoke("--cluster", "eu", "--lift");
    await eventually(() => expect(issues()).toBe(before + 1));
    await hub.rotate("a", [pod, vm]);
  });

  test("the hub's CA is replaced, each step only once it is safe, and no request has ever failed", async () => {
    const folder = ["--ca-dir", pipeline.keys];
    const checked = [...folder, "--redis", pipeline.redis.url];
    const issueEdges = () => chancery("issue-edge", ...folder, "--out", pipeline.edgeTls);
    const take = (step) =>
      eventually(() => chancery("ca", step, ...checked), { timeout: 90_000, interval: 500 });
    const expectHeldBack = (step, why) =>
      eventually(
        async () =>
          expect(await runChancery(["ca", step, ...checked])).toMatchObject({
            status: 1,
            stdout: expect.stringMatching(why),
          }),
        { timeout: 90_000, interval: 500 },
      );
    const old = copyOf(mounted.dir);

    await chancery("ca", "add", ...folder);
    await expectHeldBack("switch", /has another ca.crt/);
    await issueEdges();
    await eventually(() => expect(trustedIn(mounted.dir)).toBe(2));
    expect(leafIn(mounted.dir).serialNumber).toBe(leafIn(old).serialNumber);
    await hub.rotate("a", [pod, vm]);

    await take("switch");
    await expectHeldBack("drop", /proxies of the old CA: eu.default.web\/vm-1\n/);
    await issueVm("vm-1");
    await expectHeldBack("drop", /has a certificate of the old CA/);
    await hub.rotate("a", [pod, vm]);
    await issueEdges();

    await take("drop");
    await hub.rotate("a", [pod, vm]);
    await Promise.all([issueEdges(), issueVm("vm-1")]);
    await take("status");
    await eventually(() => expect(trustedIn(mounted.dir)).toBe(1));
    expect(leafIn(mounted.dir).issuer).not.toBe(leafIn(old).issuer);
    await edges[1].restart();
    await hub.rotate("a", [pod, vm, await hub.startProxy({ tlsDir: mounted.dir })]);

    const stale = hub.openXds({ tls: { ...tlsOf(old), ca: tlsOf(mounted.dir).ca } });
    stale.subscribe("listener");
    await edges[0].waitForLog(({ problem }) =>
      problem?.includes(`${leafIn(old).serialNumber.toLowerCase()} fails`),
    );
    expect(stale.responses).toEqual([]);
    await expectFlawless(loads);
  }, 300_000);
});

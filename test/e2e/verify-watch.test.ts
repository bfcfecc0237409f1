import { afterAll, beforeAll, expect, test } from "vitest";
import {
  eventually,
  hostAddress,
  manifests,
  pki,
  startChancery,
  startPipeline,
  startRelay,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { seriesIn } from "../monitoring/exposition.ts";
import { FLEET, inKubernetes } from "./deployment.ts";
import { listenerOf, nameOf } from "./hosts.ts";
import { exposeAdmin, verify } from "./verifying.ts";

async function secretFor(host) {
  const leaf = await pki.issue({ names: [nameOf(host)] });
  return { ...manifests.tlsSecret(host, leaf), stringData: { "ca.crt": leaf.ca } };
}

suite("chancery verify on Kubernetes", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, kubernetes, watcher, link, envoy, proxy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    let edge;
    [kubernetes, edge] = await Promise.all([
      inKubernetes(pipeline),
      pipeline.startEdge(),
      pipeline.startBuilder(),
    ]);
    await kubernetes.apply(
      manifests.gatewayClass(),
      manifests.gateway("web", { listeners: [listenerOf("a")] }),
      manifests.gateway("other", { listeners: [listenerOf("b")] }),
      await secretFor("a"),
      await secretFor("b"),
    );
    watcher = await pipeline.startWatcher("eu", kubernetes.flags);
    link = pipeline.own(await startRelay(edge, { address: hostAddress }));
    envoy = await pipeline.startProxy({ fleet: FLEET, xds: link });
    ({ proxy } = pipeline.own(await exposeAdmin(envoy)));
    await envoy.ready();
  });

  afterAll(() => pipeline?.stop());

  test("among several fleets, a proxy with no admin interface must be given its own", async () => {
    const result = await verify(
      ...kubernetes.flags,
      envoy.address,
      ...[FLEET, "everywhere"].map((fleet) => `${envoy.address},fleet=${fleet}`),
    );
    expect(result).toMatchObject({
      status: 2,
      findings: [
        { problems: [expect.stringContaining("add ,fleet=NAME")] },
        { outcome: "ok", hostname: nameOf("a") },
        { problems: [expect.stringContaining("is global")] },
      ],
    });
  });

  test("does not pass a source that it may not read", async () => {
    const flags = ["--kubeconfig", kubernetes.restricted.kubeconfig, "--source-timeout", "1s"];
    expect(await verify(...flags, proxy)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("the source was not listed within 1 s"),
    });
  });

  test("--watch follows the source, counts a proxy that misses a rotation, and writes nothing", async () => {
    const flags = ["--watch", "--interval", "100ms", "--ops-listen", "127.0.0.1:0"];
    const watch = pipeline.own(startChancery(["verify", ...kubernetes.flags, ...flags, proxy]));
    const { address } = await watch.waitForLog("serving metrics");
    const expectCounts = (counts) =>
      eventually(async () => {
        const series = seriesIn(await (await fetch(`http://${address}/metrics`)).text());
        const found = series.filter(({ name, value }) => name === "chancery_verify_findings" && value > 0);
        expect(Object.fromEntries(found.map(({ labels, value }) => [labels.outcome, value]))).toEqual(counts);
        return series.find(({ name }) => name === "chancery_verify_last_run_timestamp_seconds").value;
      });
    const firstRun = await expectCounts({ ok: 1 });

    link.stall();
    await kubernetes.apply(await secretFor("a"));
    expect(await expectCounts({ drift: 1 })).toBeGreaterThan(firstRun);
    link.resume();
    await expectCounts({ ok: 1 });
    const told = watch
      .logs()
      .filter(({ msg }) => /^a\.example\.test:8443 on .*not Secret default\/a's; \/certs/.test(msg));
    expect(told).toHaveLength(1);

    await watcher.stop();
    const lease = {
      apiVersion: "coordination.k8s.io/v1",
      kind: "Lease",
      metadata: { namespace: "default", name: "chancery-watch-delay" },
    };
    await kubernetes.delete(lease);
    await watch.restart();
    await watch.waitForLog("verified");
    expect(await watch.stop()).toBe(0);
    await expect(kubernetes.get(lease)).rejects.toThrow(/404|not found/);
  });
});

import { afterAll, beforeAll, expect, test } from "vitest";
import { manifestsIn } from "../kit/documented.ts";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import { eventually, manifests as m, request, startPipeline } from "../kit/index.ts";
import * as raw from "../kit/raw-envoy.ts";
import { suite } from "../kit/suite.ts";
import { deploy, inKubernetes } from "./deployment.ts";
import { expectRouted, targetOf } from "./hosts.ts";

suite("an EnvoyPatch in Kubernetes", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inKubernetes, ["a"]);
    await pipeline.startOperator("eu", hub.source.flags);
    envoy = await hub.startProxy();
    await expectRouted([envoy], "a", hub.blue);
  });

  afterAll(() => pipeline?.stop());

  const stamping = (value, ...more) =>
    m.envoyPatch("p", { patches: [raw.addingHeader("VirtualHost", "x-patch", value), ...more] });

  const expectOutcome = (stamp, reasons, words = "") =>
    eventually(async () => {
      const { metadata, status } = await hub.source.get(stamping(""));
      const [{ ancestorRef, conditions }] = status.ancestors;
      expect([ancestorRef.name, conditions[0].observedGeneration]).toEqual(["web", metadata.generation]);
      expect(conditions.map(({ reason }) => reason).join(" ")).toBe(reasons);
      expect(conditions.map(({ message }) => message).join()).toContain(words);
      expect((await request(targetOf(envoy, "a"))).headers["x-patch"]).toBe(stamp);
    });

  test("is off until the Fleet allows it, and is given its status", async () => {
    await hub.source.apply(stamping("one"));
    await expectOutcome(undefined, "NotAllowed ResolvedRefs Refused", "has no Fleet");

    const envoyPatches = [{ namespace: "default", access: "Privileged" }];
    await hub.source.apply(fleet("own", "None", { envoyPatches }), classOf("own"));
    await expectOutcome("one", "Accepted ResolvedRefs Accepted");

    await hub.source.apply(stamping("two", raw.adding("Cluster", "/connect_timeout", 5)));
    await expectOutcome(
      "one",
      "Invalid ResolvedRefs Refused",
      "spec.patches[1].operations[0].value: must be a number of",
    );

    await hub.source.apply(stamping("three", raw.addingLua("function (")));
    await expectOutcome("three", "Accepted ResolvedRefs Rejected", "script load error");

    await hub.source.apply(stamping("four", raw.adding("TcpProxy", "/max_connect_attempts", 2)));
    await expectOutcome("four", "Accepted NoMatch Accepted", "has no TcpProxy");
  });

  test("is stored as the manual writes it, with nothing pruned", async () => {
    const patches = ["envoy-patch.md", "from-envoy-xds-controller.md"]
      .flatMap((page) => manifestsIn(page))
      .filter(({ kind }) => kind === "EnvoyPatch")
      .map((one) => ({ ...one, metadata: { ...one.metadata, namespace: "manual" } }));
    expect(patches.length).toBeGreaterThan(5);
    await hub.source.apply(m.namespace("manual"));
    for (const patch of patches) {
      await hub.source.apply(patch);
      expect((await hub.source.get(patch)).spec).toMatchObject(patch.spec);
    }
  });
});

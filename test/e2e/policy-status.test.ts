import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, manifests as m, request, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, inKubernetes } from "./deployment.ts";
import { expectRouted, targetOf } from "./hosts.ts";

suite("a TrafficPolicy in Kubernetes", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inKubernetes, ["a"]);
    await pipeline.startOperator("eu", hub.source.flags);
    envoy = await hub.startProxy();
    await expectRouted([envoy], "a", hub.blue);
  });

  afterAll(() => pipeline?.stop());

  const apply = (targets, spec) => hub.source.apply(m.trafficPolicy("p", targets, spec));

  const expectOutcome = (status, ...ancestors) =>
    eventually(async () => {
      const policy = await hub.source.get(m.trafficPolicy("p", [], {}));
      const lines = policy.status?.ancestors.map(({ ancestorRef, conditions }) => {
        expect(conditions[0].observedGeneration).toBe(policy.metadata.generation);
        return `${ancestorRef.name}: ${conditions.map(({ reason }) => reason).join(" ")}`;
      });
      expect(lines?.sort()).toEqual(ancestors);
      expect((await request(targetOf(envoy, "a"))).status).toBe(status);
    });

  test("is accepted by the API server, enforced, and given its status", async () => {
    const shut = {
      sourceAccess: { deny: ["0.0.0.0/0"] },
      rateLimit: { limits: [{ requests: 9, per: "Second" }] },
    };
    await apply(["HTTPRoute/a", "HTTPRoute/gone"], shut);
    await expectOutcome(
      403,
      "gone: TargetNotFound ResolvedRefs Refused",
      "web: Accepted ResolvedRefs Accepted",
    );

    await apply("HTTPRoute/a", { sourceAccess: { deny: ["everyone"] } });
    await expectOutcome(500, "gone: Invalid ResolvedRefs Refused", "web: Invalid ResolvedRefs Refused");

    await apply("HTTPRoute/a", { hsts: {} });
    await expectOutcome(200, "web: Accepted ResolvedRefs Accepted");
  });
});

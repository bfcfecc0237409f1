import { afterAll, beforeAll, expect, test } from "vitest";
import { expectFlawless, expectServed, issueFor, nameOf, targetOf } from "../e2e/hosts.ts";
import { exposeAdmin } from "../e2e/verifying.ts";
import { eventually, manifests as m, request, startBackend, startLoad, startPipeline } from "../kit/index.ts";
import * as raw from "../kit/raw-envoy.ts";
import { startPrometheus } from "../kit/servers/prometheus.ts";
import { suite } from "../kit/suite.ts";
import { answersOf, consoleAt, expectAnswers, FLEET, fill, fleetWith, routeTo } from "./holding.ts";
import { folderSource } from "./rig.ts";

const abortQuery =
  'increase(envoy_http_downstream_rq_xx{envoy_response_code_class="5",node=~"$canaries"}[3s]) > 0';
const rollout = (bakeTime) => ({ rollout: { canaryPercent: 25, bakeTime, abortQuery } });

suite("a fleet stages its changes", ["nats", "redis", "envoy", "prometheus", "network"], () => {
  const source = folderSource();
  let pipeline, prometheus, blue, green, builder, page, envoys, canary, others;
  const { ask, order, expectHeld } = consoleAt(() => page.url);

  beforeAll(async () => {
    pipeline = await startPipeline();
    [prometheus, blue, green] = (
      await Promise.all([startPrometheus(), startBackend("blue"), startBackend("green")])
    ).map(pipeline.own);
    await fill(source, ["a", "b"], [blue, green], rollout("1h"));
    let edges;
    [, builder, page, ...edges] = await Promise.all([
      pipeline.startWatcher("eu", source.flags),
      pipeline.startBuilder(["--prometheus", prometheus.url]),
      pipeline.startConsole(),
      pipeline.startEdge(),
      pipeline.startEdge(),
    ]);
    envoys = [];
    for (const xds of [...edges, edges[0]]) envoys.push(await pipeline.startProxy({ fleet: FLEET, xds }));
    const admins = (await Promise.all(envoys.map(exposeAdmin))).map(pipeline.own);
    prometheus.scrape(
      Object.fromEntries(admins.map(({ port }, index) => [`proxy-${index + 1}`, `127.0.0.1:${port}`])),
    );
    await expectAnswers(envoys, "a", "blue");
    await eventually(async () => expect(await prometheus.query("up == 1")).toHaveLength(3));
  });
  afterAll(() => pipeline?.stop());

  const loadOn = (some, host) =>
    Promise.all(some.map((envoy) => startLoad({ ...targetOf(envoy, host), pause: 25 })));

  test("a change goes to one canary, and stays there across a restart, while endpoints and certificates go to all", async () => {
    const loads = await loadOn(envoys, "a");
    source.apply(routeTo("a", "green"));
    await eventually(async () =>
      expect((await answersOf(envoys, "a")).sort()).toEqual(["blue", "blue", "green"]),
    );
    canary = envoys[(await answersOf(envoys, "a")).indexOf("green")];
    others = envoys.filter((envoy) => envoy !== canary);

    await builder.restart();
    source.apply(m.endpointSlice("blue", green));
    await expectAnswers(envoys, "b", "green");
    source.apply(m.endpointSlice("blue", blue));
    const leaf = await issueFor("a");
    source.apply(leaf.secret);
    await expectServed(envoys, "a", leaf);
    await expectAnswers(others, "a", "blue");
    expect(await answersOf([canary], "a")).toEqual(["green"]);

    await order("release");
    await expectAnswers(envoys, "a", "green");
    await expectHeld({});
    await expectFlawless(loads);
  });

  test("a good change goes on by itself once it has baked", async () => {
    source.apply(fleetWith(rollout("5s")), routeTo("a", "blue"));
    await expectAnswers(envoys, "a", "blue");
    await eventually(async () =>
      expect((await ask(`fleets/${FLEET}/history`)).items[0].action).toBe("promote"),
    );
  });

  test("a change that makes the canary answer 500 is rolled back, and never reaches the others", async () => {
    const [[ofCanary], ofOthers] = [await loadOn([canary], "a"), await loadOn(others, "a")];
    source.apply(routeTo("a", "no-such-service"));
    await expectHeld({ "HTTPRoute/a": "failed" });
    await expectAnswers([canary], "a", "blue");
    expect((await ofCanary.stop()).statuses[500]).toBeGreaterThan(0);
    await eventually(async () =>
      expect(await prometheus.query(abortQuery.replace("$canaries", ".*"))).toEqual([]),
    );

    source.apply(routeTo("b", "green"));
    await expectAnswers(envoys, "b", "green");
    await expectHeld({ "HTTPRoute/a": "failed" });
    source.apply(routeTo("a", "blue"));
    await expectHeld({});
    await expectFlawless(ofOthers);
  });

  test("a change that the canary refuses is held back, and the others are never sent it", async () => {
    const loads = await loadOn(envoys, "a");
    const patch = (name, value) =>
      m.envoyPatch(name, { patches: [raw.addingHeader(`VirtualHost ${nameOf("a")}`, `x-${name}`, value)] });
    source.apply(patch("bad", "%NO_SUCH_COMMAND%"), patch("good", "1"));
    await expectHeld({ "EnvoyPatch/bad": "refused" });
    for (const envoy of envoys)
      await eventually(async () => expect((await request(targetOf(envoy, "a"))).headers["x-good"]).toBe("1"));
    for (const envoy of others)
      expect(Object.values(await envoy.stats("update_rejected")).filter(Boolean)).toEqual([]);
    await expectFlawless(loads);
  });

  test("while Prometheus is away a change waits, and says for what", async () => {
    await prometheus.stop();
    source.apply(fleetWith(rollout("1s")), routeTo("b", "blue"));
    await expectAnswers([canary], "b", "blue");
    await eventually(async () => {
      const { rollout: staged } = await ask(`fleets/${FLEET}/holds`);
      expect(staged.waitsFor).toContain("abort query");
      expect(Date.now() - staged.bakingSince).toBeGreaterThan(3_000);
    });
    expect(await answersOf(others, "b")).toEqual(["green", "green"]);
  });
});

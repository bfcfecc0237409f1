import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually, request, runChancery, startEnvoy, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { clusterOf, deploy, expectNothingRejected, FLEET, FORMS, inDirectory } from "./deployment.ts";
import { startEdgeWith } from "./edges.ts";
import { forgeFleet } from "./forged-fleet.ts";
import { expectRouted, expectServed, routeOf, targetOf } from "./hosts.ts";
import { leaveAds, secretsOnly, separateServices } from "./without-ads.ts";

const LISTENER = "listener/port-8443";
const ROUTES = "routes/port-8443/a.example.test";
const CLUSTER = `cluster/${clusterOf("blue")}`;
const ENDPOINTS = `endpoints/${clusterOf("blue")}`;
const INVALID_ARGUMENT = 3;

suite("the edge", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inDirectory, ["a", "b"]);
  });

  afterAll(() => pipeline?.stop());

  const moveEndpoint = (fleet, { port }) =>
    fleet.edit(ENDPOINTS, ({ endpoints }) => {
      endpoints[0].lb_endpoints[0].endpoint.address.socket_address.port_value = port;
    });

  const expectReport = (fleet, expected) =>
    eventually(async () =>
      expect(await hub.store.reports.progress(fleet.name).read()).toMatchObject([{ notice: expected }]),
    );

  describe.for(FORMS)("in $form form", ({ form, sotw }) => {
    async function startWith(bootstrap, { onTestFinished }) {
      const envoy = await startEnvoy({ bootstrap, isolated: true });
      onTestFinished(envoy.stop);
      await expectRouted([envoy], "a", hub.blue);
      return envoy;
    }

    test("rotates the certificate of an Envoy with static listeners", async (context) => {
      const options = { fleet: FLEET, edge: hub.edge, sotw, secret: "eu/default/a", backend: hub.blue };
      await hub.rotate("a", [await startWith(secretsOnly(options), context)]);
    });

    test("serves and updates an Envoy through the five single-type services", async (context) => {
      const fleet = await forgeFleet(hub.store, FLEET, `separate-${form}`);
      await leaveAds(fleet, { listener: LISTENER, cluster: CLUSTER, sotw });
      const envoy = await startWith(separateServices({ fleet: fleet.name, edge: hub.edge, sotw }), context);

      await moveEndpoint(fleet, hub.green);
      await expectRouted([envoy], "a", hub.green);

      await hub.committed(() => hub.rotate("a"));
      const { changes } = await hub.store.snapshots.read(FLEET, 0);
      await fleet.commit({ "secret/eu/default/a": changes.get("secret/eu/default/a").resource });
      await expectServed([envoy], "a", hub.leaves.a);

      await fleet.edit(CLUSTER, (cluster) => Object.assign(cluster, { connect_timeout: { seconds: 9 } }));
      await eventually(async () => {
        const [{ cluster }] = (await envoy.configDump("resource=dynamic_active_clusters")).configs;
        expect(cluster.connect_timeout).toBe("9s");
      });
      await expectNothingRejected(envoy);
    });

    test("reports Envoy's NACK, does not repeat the content, and delivers the fix", async ({
      onTestFinished,
    }) => {
      const fleet = await forgeFleet(hub.store, FLEET, `refusing-${form}`);
      const envoy = await hub.startProxy({ fleet: fleet.name, sotw });
      onTestFinished(envoy.stop);
      await envoy.ready();
      const good = await moveEndpoint(fleet, hub.green);
      await expectReport(fleet, { progress: [{ accepted: good, proxies: 1 }], nacks: [] });

      const bad = await fleet.edit(ROUTES, ({ virtual_hosts: hosts }) =>
        hosts.push({ ...hosts[0], name: "twin" }),
      );
      const nacks = [
        { resource: ROUTES, proxies: 1, message: expect.stringMatching(/duplicate|single wild/i) },
      ];
      await expectReport(fleet, { revision: bad, nacks });

      const unrelated = await moveEndpoint(fleet, hub.blue);
      await expectRouted([envoy], "a", hub.blue);
      await expectReport(fleet, {
        revision: unrelated,
        progress: [{ accepted: good, answered: unrelated }],
        nacks,
      });

      const fixed = await fleet.edit(ROUTES, ({ virtual_hosts: hosts }) => {
        hosts.pop();
        hosts[0].routes[0].route.prefix_rewrite = "/fixed/";
      });
      await expectReport(fleet, { progress: [{ accepted: fixed, proxies: 1 }], nacks: [] });
      expect((await request(targetOf(envoy, "a"))).echo.path).toBe("/fixed/");
      expect(Object.values(await envoy.stats(/a\.example\.test\.update_rejected$/))).toEqual([1]);
      const [{ notice }] = await hub.store.reports.progress(fleet.name).read();
      expect(notice.pushes.slice(-3)).toMatchObject([
        { revision: bad, accepted: 0, refused: 1 },
        { revision: unrelated, accepted: 1, refused: 0 },
        { revision: fixed, accepted: 1, refused: 0 },
      ]);
    });

    test.for(["", "Not A Fleet", "a{b}"])(
      "refuses the node.cluster %j, and says what it should be",
      async (fleet) => {
        const client = hub.openXds({ fleet, sotw });
        client.subscribe("listener");
        expect(await client.ended).toMatchObject({
          code: INVALID_ARGUMENT,
          details: expect.stringContaining("node.cluster must name a fleet"),
        });
      },
    );
  });

  test("counts a NACK against each revision that the refused response carried", async () => {
    const fleet = await forgeFleet(hub.store, FLEET, "batched");
    const client = hub.openXds({
      fleet: fleet.name,
      judge: ({ nonce }) => (nonce === "1" ? undefined : "no"),
    });
    client.subscribe("endpoints", [clusterOf("blue")]);
    await expectReport(fleet, { progress: [{ accepted: expect.toSatisfy((revision) => revision > 0) }] });

    hub.edge.signal("SIGSTOP");
    for (const port of [1, 2]) await moveEndpoint(fleet, { port });
    hub.edge.signal("SIGCONT");
    const refused = { accepted: 0, refused: 1 };
    await expectReport(fleet, { pushes: [refused, refused] });
  });

  async function secretsFrom(options) {
    const client = hub.openXds(options);
    client.subscribe("secret", ["eu/default/a", "eu/default/b"]);
    const told = () => client.responses.flatMap(({ resources, removed }) => [...resources, ...removed]);
    await eventually(() => expect(told()).toHaveLength(2));
    return client.responses.flatMap(({ resources }) => resources.map(({ name }) => name));
  }

  async function startEdgeWithOtherKey() {
    const keys = tempDir("other-keys");
    await runChancery(["init", "--out", keys]);
    return startEdgeWith(pipeline, ["--insecure", "--unseal-key", join(keys, "seal.key")]);
  }

  test("with the wrong unseal key, it leaves a new proxy unready and says why", async (context) => {
    const edge = await startEdgeWithOtherKey();

    const envoy = await hub.startProxy({ xds: edge });
    context.onTestFinished(envoy.stop);
    expect((await edge.waitForLog("cannot open a resource")).err).toMatch(
      /sealed to the key .* but seal.key holds only/,
    );
    await eventually(async () => {
      expect(await edge.metrics()).toMatchObject({ unopened_secrets: 2, xds_held_streams: 1 });
    });
    expect(await envoy.isReady()).toBe(false);
  });

  test("with the wrong unseal key, it takes no certificate from a proxy that moves to it", async (context) => {
    const relay = await hub.startRelay();
    const envoys = await Promise.all(FORMS.map(({ sotw }) => hub.startProxy({ xds: relay, sotw })));
    for (const envoy of envoys) context.onTestFinished(envoy.stop);
    await expectRouted(envoys, "a", hub.blue);

    relay.retarget(await startEdgeWithOtherKey());
    relay.cut();
    await hub.source.apply(routeOf("a", "green"));
    await expectRouted(envoys, "a", hub.green);
    await expectServed(envoys, "a", hub.leaves.a);
    await hub.source.apply(routeOf("a", "blue"));
    await expectRouted(envoys, "a", hub.blue);
  });

  test("neither opens a ciphertext under another Secret's name, nor reports it as accepted", async () => {
    const fleet = await forgeFleet(hub.store, FLEET, "misfiled");
    const { sealedKey } = fleet.resource("secret/eu/default/a");
    const revision = await fleet.commit({
      "secret/eu/default/b": { ...fleet.resource("secret/eu/default/b"), sealedKey },
    });

    expect(await secretsFrom({ fleet: fleet.name })).toEqual(["eu/default/a"]);
    await hub.edge.waitForLog(({ err }) => err === "its key was sealed for eu/default/a");
    await expectReport(fleet, {
      revision,
      progress: [{ accepted: revision - 1, proxies: 1 }],
      nacks: [{ resource: "secret/eu/default/b" }],
    });
  });

  test("clients that stop reading, or are cut off in a push, hold up neither the others nor SIGTERM", async () => {
    const fleet = await forgeFleet(hub.store, FLEET, "bulky");
    const edge = await pipeline.startEdge();
    const [stalled, cut] = [await hub.startRelay(edge), await hub.startRelay(edge)];
    const clients = [edge, edge, stalled, cut].map((xds) => hub.openXds({ fleet: fleet.name, xds }));
    const [healthy, deaf] = clients;
    for (const client of clients) client.subscribe("cluster");
    for (const client of clients) await eventually(() => expect(client.responses).toHaveLength(1));

    deaf.stopReading();
    for (const relay of [stalled, cut]) relay.stall();
    for (let round = 0; round < 20; round++) {
      const alt_stat_name = `${round}`.padEnd(2 ** 19, "x");
      await fleet.edit(CLUSTER, (cluster) => Object.assign(cluster, { alt_stat_name }));
      await eventually(() => expect(healthy.responses).toHaveLength(round + 2));
      if (round === 10) cut.cut();
    }

    expect(await edge.stop()).toBe(0);
    expect(edge.output()).not.toContain("not every part stopped");
    expect((await healthy.ended).details).toBe("the edge is stopping");
  });
});

import { afterAll, beforeAll, expect, test } from "vitest";
import {
  createAuthority,
  eventually,
  handshake,
  holdWebSocket,
  manifests,
  pki,
  request,
  startLoad,
  startPipeline,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, expectNothingRejected, FORMS, inKubernetes, statOf } from "./deployment.ts";
import {
  expectFlawless,
  expectRouted,
  expectServed,
  issueFor,
  listenerOf,
  nameOf,
  routeOf,
  serviceOf,
  targetOf,
} from "./hosts.ts";

const setOf = (host, secret = host) =>
  manifests.listenerSet(host, { gateway: "web", listeners: [listenerOf(host, secret)] });

const routeInSet = (host, backend, options) =>
  routeOf(host, backend, { gateway: undefined, listenerSet: host, ...options });

const grantOf = (name) =>
  manifests.referenceGrant(`vault/${name}`, {
    from: { kind: "ListenerSet", namespace: "default" },
    to: { kind: "Secret", name },
  });

suite(
  "changes under running Envoys, in both forms",
  ["kubernetes", "nats", "redis", "envoy", "network"],
  () => {
    let pipeline, hub, kubernetes, envoys;

    const startProxies = () => Promise.all(FORMS.map(({ sotw }) => hub.startProxy({ sotw })));

    beforeAll(async () => {
      pipeline = await startPipeline({ env: { CHANCERY_SECRET_GRACE: "0" } });
      hub = await deploy(pipeline, inKubernetes, ["a"]);
      kubernetes = hub.source;
      await kubernetes.apply(manifests.namespace("vault"));
      envoys = await startProxies();
      await expectRouted(envoys, "a", hub.blue);
    });

    afterAll(() => pipeline?.stop());

    async function addHost(host) {
      const leaf = await issueFor(host);
      await kubernetes.apply(leaf.secret, setOf(host), routeInSet(host, "blue"));
      await expectRouted(envoys, host, hub.blue);
      return leaf;
    }

    async function expectRefused(host, among = envoys) {
      for (const envoy of among)
        await eventually(() => expect(handshake(targetOf(envoy, host))).rejects.toThrow());
    }

    /** Gives the check that they are still open after everything that was draining has been closed. */
    async function holdSockets(host) {
      const sockets = await Promise.all(envoys.map((envoy) => holdWebSocket(targetOf(envoy, host))));
      return async () => {
        // Drains end in the order in which they began, so one that begins now marks the end of the others.
        await addHost(`after-${host}`);
        const markers = await Promise.all(
          envoys.map((envoy) => holdWebSocket(targetOf(envoy, `after-${host}`))),
        );
        await kubernetes.delete(setOf(`after-${host}`));
        for (const marker of markers) await eventually(() => expect(marker.assertAlive()).rejects.toThrow());
        for (const socket of sockets) await socket.assertAlive();
        for (const socket of sockets) await socket.close();
      };
    }

    test("a missing Secret and a Service with no pods keep no fresh Envoy from starting", async () => {
      const idle = await issueFor("idle");
      await kubernetes.apply(setOf("keyless"), routeInSet("keyless", "blue"), manifests.service("nobody"));
      await kubernetes.apply(idle.secret, setOf("idle"), routeInSet("idle", "nobody"));
      await expectServed(envoys, "idle", idle);

      const fresh = await startProxies();
      for (const envoy of fresh) {
        await envoy.ready();
        await eventually(async () => expect((await request(targetOf(envoy, "idle"))).status).toBe(503));
      }
      await expectRefused("keyless", fresh);
      await kubernetes.apply(routeInSet("idle", "green"));
      await expectRouted(fresh, "idle", hub.green);
      for (const envoy of fresh) await expectNothingRejected(envoy).finally(envoy.stop);
    });

    test.for([
      ["secret", "grant", "service", "listener", "route"],
      ["route", "listener", "service", "grant", "secret"],
      ["listener", "secret", "route", "grant", "service"],
    ])("a host works when its objects come in the order %s, %s, %s, %s, %s", async (order) => {
      const host = `${order[0]}-first`;
      const objects = {
        secret: [(await issueFor(host, `vault/${host}`)).secret],
        grant: [grantOf(host)],
        service: serviceOf({ ...hub.green, name: host }),
        listener: [setOf(host, `vault/${host}`)],
        route: [routeInSet(host, host)],
      };
      for (const kind of order) {
        await kubernetes.apply(...objects[kind]);
        await hub.rotate("a", envoys);
      }
      await expectRouted(envoys, host, hub.green);
    });

    test("a placeholder gives way to the real certificate, and that to renewals with the same key or a new one", async () => {
      const names = [nameOf("renewed")];
      const placeholder = await createAuthority("Temporary").issue({ names });
      await kubernetes.apply(manifests.tlsSecret("renewed", placeholder), setOf("renewed"));
      for (const envoy of envoys) {
        const { serial } = await eventually(() => handshake(targetOf(envoy, "renewed")));
        expect(serial).toBe(placeholder.serial);
      }
      const real = await issueFor("renewed");
      for (const leaf of [real, await pki.issue({ names, key: real.key }), await issueFor("renewed")]) {
        await kubernetes.apply(manifests.tlsSecret("renewed", leaf));
        await expectServed(envoys, "renewed", leaf);
      }
    });

    test("a listener moves to another Secret while its old chain drains", async () => {
      await addHost("moving");
      const next = await issueFor("moving", "moving-next");
      await kubernetes.apply(next.secret, setOf("moving", "moving-next"));
      await expectServed(envoys, "moving", next);
    });

    test.for(["secret", "grant"])(
      "deleting the %s withdraws the certificate, until it is back",
      async (what) => {
        const host = `without-${what}`;
        const leaf = await issueFor(host, `vault/${host}`);
        const objects = { secret: leaf.secret, grant: grantOf(host) };
        await kubernetes.apply(objects.secret, objects.grant, setOf(host, `vault/${host}`));
        await expectServed(envoys, host, leaf);

        await kubernetes.delete(objects[what]);
        await expectRefused(host);
        await expectRouted(envoys, "a", hub.blue);
        await kubernetes.apply(objects[what]);
        await expectServed(envoys, host, leaf);
      },
    );

    test("inserting a rule above the catch-all fails no request", async () => {
      const loads = await Promise.all(
        envoys.map((envoy) => startLoad({ ...targetOf(envoy, "a"), pause: 2 })),
      );
      const [above, catchAll] = [routeOf("a", "green", { path: "/new" }), routeOf("a", "blue")];
      for (let round = 0; round < 5; round++) {
        await kubernetes.apply(
          routeOf("a", undefined, { rules: [...above.spec.rules, ...catchAll.spec.rules] }),
        );
        await expectRouted(envoys, "a", hub.green, "/new");
        await kubernetes.apply(catchAll);
        await expectRouted(envoys, "a", hub.blue, "/new");
      }
      await expectFlawless(loads);
    });

    test("two EndpointSlices with one address and different ports are both used", async () => {
      expect(hub.blue.address).toBe(hub.green.address);
      await addHost("sliced");
      const slices = [hub.blue, hub.green].map((one) =>
        manifests.endpointSlice("both", one, `both-${one.name}`),
      );
      await kubernetes.apply(manifests.service("both"), ...slices, routeInSet("sliced", "both"));
      for (const backend of [hub.green, hub.blue]) await expectRouted(envoys, "sliced", backend);
    });

    test("a WebSocket survives a new host, a new route filter and a rotation", async () => {
      const expectStillOpen = await holdSockets("a");
      await addHost("newcomer");
      const add = [{ name: "x-filtered", value: "yes" }];
      const filters = [{ type: "RequestHeaderModifier", requestHeaderModifier: { add } }];
      const rules = [{ filters, backendRefs: [manifests.backendRef("blue")] }];
      await kubernetes.apply(routeOf("a", undefined, { rules }));
      for (const envoy of envoys) {
        await eventually(async () => {
          expect((await request(targetOf(envoy, "a"))).echo.headers["x-filtered"]).toBe("yes");
        });
      }
      await hub.rotate("a", envoys);
      await expectStillOpen();
    });

    test("a WebSocket survives the deletion of an older ListenerSet on its port", async () => {
      await addHost("older");
      await addHost("younger");
      const expectStillOpen = await holdSockets("younger");
      await kubernetes.delete(setOf("older"));
      await expectRefused("older");
      await expectStillOpen();
    });

    test("through all of that, Envoy refused nothing and kept its one listener", async () => {
      for (const envoy of envoys) {
        await expectNothingRejected(envoy);
        expect(await statOf(envoy, "listener_manager.listener_added")).toBe(1);
      }
    });
  },
);

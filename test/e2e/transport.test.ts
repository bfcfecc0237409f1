import { afterAll, beforeAll, expect, test } from "vitest";
import {
  askByDatagram,
  askOnce,
  converse,
  eventually,
  handshake,
  manifests as m,
  pki,
  startPipeline,
  startTcpBackend,
  startUdpBackend,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, expectNothingRejected, FORMS, inDirectory, statOf } from "./deployment.ts";
import { expectRouted, HTTPS_PORT, issueFor, listenerOf, nameOf, targetOf } from "./hosts.ts";

const PORT = 5300;

const tlsListener = (name, options) => m.tlsListener({ name, port: HTTPS_PORT, ...options });
const portOf = ({ address }) => ({ address, port: PORT });

const tlsRoute = (host, backend) => m.tlsRoute(host, { gateway: "web", hostnames: [nameOf(host)], backend });

const split = (weights) => ({
  gateway: "web",
  rules: [{ backendRefs: Object.entries(weights).map(([name, weight]) => m.backendRef(name, { weight })) }],
});

const serviceOf = (backend) => [
  m.service(backend.name, { ports: [{ name: "http", port: 80, protocol: backend.protocol }] }),
  m.endpointSlice(backend.name, backend),
];

async function tally(times, ask) {
  const counts = {};
  for (const answer of await Promise.all(Array.from({ length: times }, ask)))
    counts[answer] = (counts[answer] ?? 0) + 1;
  return counts;
}

suite("TLS, TCP and UDP listeners, in both forms", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoys, own, ended;

  const startProxies = () => Promise.all(FORMS.map(({ sotw }) => hub.startProxy({ sotw })));

  async function expectAnswer(ask, backend) {
    for (const envoy of envoys) await eventually(async () => expect(await ask(envoy)).toBe(backend));
  }

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inDirectory, ["web"]);
    [own, ended] = await Promise.all([pki.issue({ names: [nameOf("*")] }), issueFor("ended")]);
    const backends = await Promise.all([
      ...["one", "two"].map((name) => startTcpBackend(`tls-${name}`, own)),
      ...["one", "two"].map((name) => startTcpBackend(`tcp-${name}`)),
      ...["one", "two"].map((name) => startUdpBackend(`udp-${name}`)),
    ]);
    envoys = await startProxies();
    await expectRouted(envoys, "web", hub.blue);

    const listeners = [
      listenerOf("web"),
      tlsListener("through"),
      tlsListener("ended", { hostname: nameOf("ended"), secret: "ended" }),
      m.tcpListener({ port: PORT }),
      m.udpListener({ port: PORT }),
    ];
    await hub.source.apply(
      ...backends.map(pipeline.own).flatMap(serviceOf),
      ended.secret,
      m.createdIn(2020, m.gateway("web", { listeners })),
      tlsRoute("through", "tls-one"),
      tlsRoute("ended", "tcp-two"),
      m.tcpRoute("tcp", split({ "tcp-one": 1 })),
      m.udpRoute("udp", split({ "udp-one": 1 })),
    );
    await expectAnswer((envoy) => askOnce(portOf(envoy)), "tcp-one");
    await expectAnswer((envoy) => askOnce(targetOf(envoy, "ended")), "tcp-two");
    await expectAnswer((envoy) => askByDatagram(portOf(envoy)), "udp-one");
  });

  afterAll(() => pipeline?.stop());

  async function expectEverythingServed(envoy) {
    expect(await handshake(targetOf(envoy, "web"))).toMatchObject({ serial: hub.leaves.web.serial });
    expect(await handshake(targetOf(envoy, "through"))).toMatchObject({ serial: own.serial });
    expect(await handshake(targetOf(envoy, "ended"))).toMatchObject({
      serial: ended.serial,
      alpn: undefined,
    });
    expect(await askOnce(targetOf(envoy, "through"))).toBe("tls-one");
    await expect(askOnce(targetOf(envoy, "unrouted"))).rejects.toThrow();
    expect(await askOnce(portOf(envoy))).toBe("tcp-one");
    expect(await askByDatagram(portOf(envoy), { size: 4096, patience: 10_000 })).toBe("udp-one");
    await expectNothingRejected(envoy);
  }

  test("HTTPS and both modes of TLS share a port, and TCP and UDP a number", async () => {
    for (const envoy of envoys) await expectEverythingServed(envoy);
  });

  test("a fresh Envoy serves them all as soon as it is ready, whoever else claims their names", async () => {
    const rivals = [
      m.httpsListener({ port: HTTPS_PORT, secret: "web" }),
      tlsListener("web", { hostname: nameOf("web") }),
    ];
    await hub.source.apply(m.listenerSet("rivals", { gateway: "web", listeners: rivals }));
    await hub.rotate("web", envoys);
    for (const envoy of await startProxies()) {
      await envoy.ready();
      await expectEverythingServed(envoy);
      await envoy.stop();
    }
  });

  test("a route moves to a new backend with no connection refused, and drains no other", async () => {
    await hub.source.apply(tlsRoute("moving", "tls-one"));
    await expectAnswer((envoy) => askOnce(targetOf(envoy, "moving")), "tls-one");
    const targets = envoys.flatMap((envoy) => [
      targetOf(envoy, "through"),
      targetOf(envoy, "ended"),
      portOf(envoy),
    ]);
    const bystanders = await Promise.all(targets.map(converse));
    const moved = await Promise.all(envoys.map((envoy) => converse(targetOf(envoy, "moving"))));

    await hub.source.apply(tlsRoute("moving", "tls-two"));
    const refusals = [];
    await expectAnswer(
      (envoy) => askOnce(targetOf(envoy, "moving")).catch((error) => refusals.push(error)),
      "tls-two",
    );
    expect(refusals).toEqual([]);

    for (const old of moved) await eventually(() => expect(old.ask()).rejects.toThrow());
    for (const bystander of bystanders) await bystander.ask().finally(bystander.close);
  });

  test("connections are shared by weight, and a missing backend's are refused", async () => {
    await hub.source.apply(m.tcpRoute("tcp", split({ "tcp-one": 0, "tcp-two": 3, gone: 1 })));
    await expectAnswer((envoy) => askOnce(portOf(envoy)), "tcp-two");
    const counts = await tally(200, () => askOnce(portOf(envoys[0])).catch(() => "refused"));
    expect(Object.keys(counts).sort()).toEqual(["refused", "tcp-two"]);
    expect(counts["tcp-two"]).toBeGreaterThan(counts.refused);
  });

  test("sessions are shared by weight, and a missing backend's are dropped, with no change of listener", async () => {
    const [envoy] = envoys;
    const modified = await statOf(envoy, "listener_manager.listener_modified");
    await hub.source.apply(m.udpRoute("udp", split({ "udp-one": 1, "udp-two": 2, gone: 1 })));
    await expectAnswer((envoy) => askByDatagram(portOf(envoy)), "udp-two");
    const counts = await tally(
      40,
      async () => (await askByDatagram(portOf(envoy), { patience: 3000 })) ?? "dropped",
    );
    for (const [answer, expected] of Object.entries({ "udp-one": 10, "udp-two": 20, dropped: 10 }))
      expect(Math.abs(counts[answer] - expected), answer).toBeLessThanOrEqual(2);
    expect(await statOf(envoy, "listener_manager.listener_modified")).toBe(modified);
    await expectNothingRejected(envoy);
  });
});

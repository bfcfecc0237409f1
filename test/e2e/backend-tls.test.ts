import { createServer as createHttpServer } from "node:http";
import { createSecureServer } from "node:http2";
import { connect, createServer, type Server } from "node:net";
import type { TLSSocket } from "node:tls";
import { describeResource } from "@chancery/envoy";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { Built } from "../../services/builder/src/testing/built.ts";
import { inCluster, world } from "../../services/builder/src/testing/global-fleet.ts";
import { importRef, serviceExport } from "../kit/fleet-manifests.ts";
import {
  createAuthority,
  eventually,
  freePort,
  type Leaf,
  manifests as m,
  pki,
  request,
  startEnvoy,
  startLoad,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { type Served, serve } from "./served.ts";

const address = "127.0.0.1";
const SPIFFE = "spiffe://shop.test/api";

const bundle = (name: string) => ({ caCertificateRefs: [{ group: "", kind: "ConfigMap", name }] });
const policy = (service: string, validation = {}, spec = {}) =>
  m.backendTlsPolicy(service, {
    service,
    validation: { hostname: "api.test", ...bundle("ca"), ...validation },
    ...spec,
  });
const named = (...subjectAltNames: object[]) => ({ hostname: "sni.test", subjectAltNames });

/** By Service: its policy's validation, and the backend's view of a request or else the status. */
const CASES: Record<string, [object, string | number]> = {
  good: [{}, "api.test http/1.1 TLSv1.3"],
  wildcard: [{ hostname: "a.wild.test" }, "a.wild.test http/1.1 TLSv1.3"],
  "by-dns": [named({ type: "Hostname", hostname: "api.test" }), "sni.test http/1.1 TLSv1.3"],
  "by-uri": [
    named({ type: "URI", uri: `${SPIFFE}/no` }, { type: "URI", uri: SPIFFE }),
    "sni.test http/1.1 TLSv1.3",
  ],
  "wrong-name": [{ hostname: "other.test" }, 503],
  "only-sni": [{ subjectAltNames: [{ type: "URI", uri: `${SPIFFE}/no` }] }, 503],
  "wrong-ca": [bundle("stranger"), 503],
  system: [{ caCertificateRefs: [], wellKnownCACertificates: "System" }, 503],
  "no-ca": [bundle("none"), 500],
  misspelt: [{ hostName: "api.test" }, 500],
};

/** A fleet of one listener and one cluster, with what they would ask for over xDS put in its place. */
function staticBootstrap(built: Built, { address, port }: { address: string; port: number }) {
  const all = (type) => built.names(type).map((name) => describeResource(built.resource(type, name)));
  const [[listener], [route_config], [cluster], [load_assignment]] = [
    "listener",
    "routes",
    "cluster",
    "endpoints",
  ].map(all);
  Object.assign(listener.filter_chains[0].filters[0].typed_config, { route_config });
  const static_resources = {
    listeners: [{ ...listener, address: { socket_address: { address, port_value: port } } }],
    clusters: [{ ...cluster, type: "STATIC", load_assignment }],
    secrets: all("secret"),
  };
  const FETCHED = ["rds", "eds_cluster_config", "sds_config"];
  return JSON.stringify({ static_resources }, (field, value) =>
    FETCHED.includes(field) ? undefined : value,
  );
}

suite("TLS to backends, from a real Envoy", ["envoy"], () => {
  const servers: Server[] = [];
  const stranger = createAuthority("Stranger");
  let served: Served;
  let port: number;

  async function start(server: Server) {
    servers.push(server);
    return listen(server, address, await freePort());
  }

  /** Says what it saw of the handshake in `x-backend`. It takes plain text too, which must never arrive unasked. */
  async function startEither({ cert, key, ca }: Leaf, maxVersion: "TLSv1.2" | "TLSv1.3") {
    const options = {
      cert,
      key,
      ca,
      maxVersion,
      allowHTTP1: true,
      requestCert: true,
      rejectUnauthorized: false,
    };
    const secure = await start(
      createSecureServer(options, (incoming, response) => {
        const socket = incoming.socket as TLSSocket & { servername: string };
        const client = socket.authorized ? [socket.getPeerCertificate().serialNumber] : [];
        response.setHeader(
          "x-backend",
          [socket.servername, socket.alpnProtocol, socket.getProtocol(), ...client].join(" "),
        );
        // Each request then shows a new handshake.
        if (incoming.httpVersionMajor === 1) response.setHeader("connection", "close");
        response.end();
      }),
    );
    const plain = await start(
      createHttpServer({ keepAliveTimeout: 0 }, (_, response) =>
        response.setHeader("x-backend", "plain").end(),
      ),
    );
    const TLS_HANDSHAKE = 0x16;
    return start(
      createServer((socket) =>
        socket
          .on("error", () => socket.destroy())
          .once("data", (first) => {
            const onward = connect(first[0] === TLS_HANDSHAKE ? secure : plain, address).on("error", () =>
              socket.destroy(),
            );
            onward.write(first);
            socket.pipe(onward).pipe(socket);
          }),
      ),
    );
  }

  const backend = (name: string, at = port, fields = {}) => [
    m.httpRoute(name, { gateway: "web", hostnames: [`${name}.test`], backend: name }),
    m.service(name, { ports: [{ name: "http", port: 80, ...fields }] }),
    m.endpointSlice(name, { address, port: at }),
  ];
  const outcome = async (name: string, at = served.at) => {
    const { backend, status } = await request({ ...at, host: `${name}.test` });
    return backend ?? status;
  };
  const comesTo = (name: string, expected: string | number) =>
    eventually(async () => expect(await outcome(name)).toBe(expected));
  const SECURE = CASES.good[1];

  beforeAll(async () => {
    const leaf = await pki.issue({ names: ["api.test", "*.wild.test", SPIFFE] });
    port = await startEither(leaf, "TLSv1.3");
    const old = await startEither(leaf, "TLSv1.2");
    served = await serve(
      m.caBundle("ca", await pki.ca()),
      m.caBundle("stranger", await stranger.ca()),
      ...Object.entries(CASES).flatMap(([name, [validation]]) => [
        ...backend(name),
        policy(name, validation),
      ]),
      ...[...backend("h2", port, { appProtocol: "kubernetes.io/h2c" }), policy("h2")],
      ...[...backend("old", old), policy("old")],
      ...[
        ...backend("too-old", old),
        policy("too-old", {}, { options: { "chancery.dev/min-tls-version": "1.3" } }),
      ],
      ...backend("live"),
    );
  });

  afterAll(async () => {
    await served?.stop();
    for (const server of servers) server.close();
  });

  test.each([
    ...Object.entries(CASES).map(([name, [, expected]]) => [name, expected] as const),
    ["h2", "api.test h2 TLSv1.3"],
    ["old", "api.test http/1.1 TLSv1.2"],
    ["too-old", 503],
  ])("%s gives %s", async (name, expected) => {
    expect(await outcome(name)).toBe(expected);
  });

  test("adding, editing and removing a policy drops no request", async () => {
    const load = await startLoad({
      ...served.at,
      host: "live.test",
      protocols: ["http1-keep-alive"],
      concurrency: 4,
      pause: 2,
    });
    const own = m.caBundle("own", await pki.ca());
    for (let round = 0; round < 3; round++) {
      served.write("live", own, policy("live", bundle("own")));
      await comesTo("live", SECURE);
      served.write("live", own, policy("live", { hostname: "b.wild.test" }));
      await comesTo("live", "b.wild.test http/1.1 TLSv1.3");
      served.write("live", own);
      await comesTo("live", "plain");
    }
    const { errors, statuses } = await load.stop();
    expect({ errors, statuses: Object.keys(statuses) }).toEqual({ errors: [], statuses: ["200"] });
  });

  test("a CA rotates, outlasts a damaged edit, and is gone once it is blank", async () => {
    const write = (pem: string, ...more) =>
      served.write("live", m.caBundle("own", pem), policy("live", bundle("own")), ...more);
    const [ours, theirs] = [await pki.ca(), await stranger.ca()];
    write(theirs);
    await comesTo("live", 503);
    write(`${theirs}\n${ours}`);
    await comesTo("live", SECURE);

    write(`${theirs}\n${ours.slice(0, 200)}`, ...backend("marker"));
    await comesTo("marker", "plain");
    expect(await outcome("live")).toBe(SECURE);
    await served.replaceEnvoy();
    expect(await outcome("live")).toBe(SECURE);

    write("");
    await comesTo("live", 500);
    write(ours);
    await comesTo("live", SECURE);
  });

  test("a TCPRoute's bytes go inside TLS", async () => {
    const at = { ...served.at, port: await freePort() };
    const listeners = [
      m.httpListener({ port: served.at.port }),
      { name: "tcp", protocol: "TCP", port: at.port },
    ];
    served.write(
      "client",
      m.gateway("web", { listeners }),
      m.tcpRoute("stream", { gateway: "web", backend: "good" }),
    );
    await eventually(async () => expect(await outcome("any", at)).toBe("api.test false TLSv1.3"));
  });

  test("in a pool, each member's endpoints are reached as its own policy says", async () => {
    const theirs = await startEither(await stranger.issue({ names: ["west.test"] }), "TLSv1.3");
    const at = { address, port: await freePort() };
    const member = (cluster: string, port: number, ...more: object[]) =>
      inCluster(
        cluster,
        m.service("api"),
        serviceExport("api"),
        m.endpointSlice("api", { address, port }),
        ...more,
      );
    const built = world(
      { east: ["*"], west: ["*"], rogue: ["*"] },
      m.gateway("web", { listeners: [m.httpListener({ port: at.port })] }),
      m.httpRoute("api", { gateway: "web", rules: [{ backendRefs: [importRef("api")] }] }),
      ...member("east", port, policy("api"), m.caBundle("ca", await pki.ca())),
      ...member(
        "west",
        theirs,
        policy("api", { hostname: "west.test" }),
        m.caBundle("ca", await stranger.ca()),
      ),
      ...member("rogue", await startEither(await pki.issue({ names: ["unused.test"] }), "TLSv1.3")),
    );
    const envoy = await startEnvoy({ bootstrap: staticBootstrap(built, at) });
    onTestFinished(() => envoy.stop());
    await envoy.ready();

    const seen = new Set();
    await eventually(async () => expect(seen.add(await outcome("api", at)).size).toBeGreaterThan(2));
    expect(seen).toEqual(new Set([SECURE, "west.test http/1.1 TLSv1.3", "plain"]));
  });

  test("a Gateway presents its client certificate, follows its renewal, and does not go on without", async () => {
    const gateway = (name: string) =>
      m.gateway("web", {
        listeners: [m.httpListener({ port: served.at.port })],
        tls: { backend: { clientCertificateRef: { name } } },
      });
    for (let renewal = 0; renewal < 2; renewal++) {
      const client = await pki.issue({ names: ["gateway.test"] });
      // Of two definitions, the one in the first file by name is used.
      served.write("client", gateway("client"), m.tlsSecret("client", client));
      await comesTo("good", `${SECURE} ${client.serial}`);
    }
    served.write("client", gateway("missing"));
    await comesTo("good", 500);
  });
});

// A second fleet in the fixture, with the kinds that v1 did not know. It is held to what it serves and not to its bytes.
import assert from "node:assert/strict";
import { basic, htpasswd } from "../e2e/credentials.ts";
import { fleet } from "../kit/fleet-manifests.ts";
import { eventually, manifests as m, pki, request } from "../kit/index.ts";
import { BACKENDS } from "./story.ts";

export const ANNEX = "eu.default.annex";

const PORTS = { http: 8090, tcp: 8091, tls: 8092, udp: 8093 };
const HOST = "managed.example.test";

const site = (name: string, backend: string) =>
  m.httpRoute(name, { gateway: "annex", hostnames: [`${name}.test`], backend });

/** It is edited to the second backend, which does not exist, and then rolled back. */
export const pinnedSite = (backend: "app" | "gone") => site("pinned", backend);

export const expectPinnedOn = ({ address }, status = 200) =>
  eventually(async () =>
    assert.equal((await request({ address, port: PORTS.http, host: "pinned.test" })).status, status),
  );

const patch = {
  apiVersion: "chancery.dev/v1alpha1",
  kind: "EnvoyPatch",
  metadata: { namespace: "default", name: "mark" },
  spec: {
    targetRefs: [{ name: "annex" }],
    patches: [
      {
        type: "RouteConfiguration",
        operations: [
          {
            op: "add",
            path: "/response_headers_to_add",
            value: [{ header: { key: "x-patched", value: "yes" } }],
          },
        ],
      },
    ],
  },
};

export const annexObjects = async () => [
  {
    ...fleet("annex", "None"),
    spec: { envoyPatches: [{ namespace: "default" }], routeTables: "Hashed", maxRemovedHostsPercent: 50 },
  },
  m.gatewayClass("annex", { parametersRef: { group: "chancery.dev", kind: "Fleet", name: "annex" } }),
  m.gateway("annex", {
    gatewayClassName: "annex",
    listeners: [
      m.httpListener({ port: PORTS.http }),
      m.tcpListener({ port: PORTS.tcp }),
      m.tlsListener({ port: PORTS.tls, hostname: HOST, secret: "managed" }),
      m.udpListener({ port: PORTS.udp }),
    ],
  }),
  m.tcpRoute("tcp", { gateway: "annex", backend: "app" }),
  m.tlsRoute("tls", { gateway: "annex", hostnames: [HOST], backend: "app" }),
  m.grpcRoute("grpc", { gateway: "annex", hostnames: ["grpc.test"], backend: "app" }),
  m.service("datagrams", { ports: [{ name: "http", port: 80, protocol: "UDP" }] }),
  m.endpointSlice("datagrams", { ...BACKENDS.eu, protocol: "UDP" }),
  m.udpRoute("udp", { gateway: "annex", backend: "datagrams" }),

  site("guarded", "app"),
  m.secret("users", { auth: htpasswd({ ada: "throwaway" }) }),
  m.trafficPolicy("guarded", "HTTPRoute/guarded", { basicAuth: { secretRef: { name: "users" } } }),

  site("verified", "plain"),
  m.service("plain"),
  m.endpointSlice("plain", BACKENDS.eu),
  m.caBundle("backends", await pki.ca()),
  m.backendTlsPolicy("plain", {
    service: "plain",
    validation: {
      hostname: "plain.test",
      caCertificateRefs: [{ group: "", kind: "ConfigMap", name: "backends" }],
    },
  }),
  patch,
];

/** The backend of eu must be running. */
export const expectAnnexOn = ({ address }) =>
  eventually(async () => {
    const get = (host: string, headers = {}) => request({ address, port: PORTS.http, host, headers });
    const admitted = await get("guarded.test", basic("ada", "throwaway"));
    assert.deepEqual([admitted.backend, admitted.headers["x-patched"]], ["eu", "yes"]);
    assert.equal((await get("guarded.test", basic("ada", "guess"))).status, 401);
    // The backend speaks no TLS, so without its policy this would be 200.
    assert.equal((await get("verified.test")).status, 503);

    const overTls = { servername: HOST, tls: { rejectUnauthorized: false } };
    assert.equal((await request({ address, port: PORTS.tcp })).backend, "eu");
    assert.equal((await request({ address, port: PORTS.tls, ...overTls })).backend, "eu");
  });

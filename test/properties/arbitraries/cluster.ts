// The objects of one cluster, of every kind that shapes a proxy's configuration.
import fc from "fast-check";
import { type Leaf, type Manifest, manifests as m } from "../../kit/index.ts";
import { anyPolicies } from "./policies.ts";
import { anyRoutes } from "./routes.ts";
import {
  hostname,
  maybe,
  number,
  oddText,
  oneOf,
  preciseHostname,
  rarely,
  some,
  sometimesSpoilt,
  text,
  usually,
} from "./values.ts";

const { constant, record } = fc;

export interface Materials {
  /** One for each protocol, in the order of `PROTOCOLS`. Listeners mostly keep to theirs. */
  readonly ports: readonly number[];
  readonly leaves: Readonly<Record<"ecdsa" | "rsa", Leaf>>;
}

export const PROTOCOLS = ["HTTP", "HTTPS", "TLS", "TCP", "UDP"];

const secretRef = record({ name: usually(oneOf("ecdsa", "rsa"), oneOf("missing", "mismatched"), 8) });
const caRefs = some(
  record({
    group: constant(""),
    kind: usually(constant("ConfigMap"), constant("Secret")),
    name: usually(oneOf("ca", "odd-ca"), constant("missing")),
  }),
  1,
  2,
);

function listener(protocol: string, ports: readonly number[]) {
  const tls = record({
    mode: protocol === "TLS" ? oneOf("Terminate", "Passthrough") : rarely(constant("Passthrough"), 30),
    certificateRefs: some(secretRef, 1, 3),
  });
  return record({
    protocol: text(protocol),
    port: usually(constant(ports[PROTOCOLS.indexOf(protocol)]), oneOf(...ports), 8),
    hostname: rarely(hostname, protocol === "TCP" || protocol === "UDP" ? 20 : 1),
    tls: protocol === "HTTPS" || protocol === "TLS" ? tls : rarely(tls, 40),
    allowedRoutes: rarely(
      record({ kinds: some(record({ kind: oneOf("HTTPRoute", "GRPCRoute", "TCPRoute", "Other") }), 0, 2) }),
      12,
    ),
  });
}

function parents(ports: readonly number[]) {
  const ofEachProtocol = PROTOCOLS.map((protocol) => listener(protocol, ports));
  const named = (all: object[]) => all.map((one, index) => ({ name: `l${index}`, ...one }));
  const few = some(fc.oneof(...ofEachProtocol), 1, 3);
  const many = fc.tuple(fc.tuple(...ofEachProtocol), few).map((lists) => lists.flat());

  const frontend = record({
    validation: usually(
      record({ caCertificateRefs: caRefs, mode: maybe(constant("AllowInsecureFallback")) }),
      constant(undefined),
      4,
    ),
  });
  const tls = record({
    frontend: maybe(
      record({
        default: frontend,
        perPort: rarely(some(record({ port: oneOf(...ports), tls: frontend }), 0, 2)),
      }),
    ),
    backend: maybe(record({ clientCertificateRef: secretRef })),
  });
  const gateway = (name: string, listeners: fc.Arbitrary<object[]>) =>
    sometimesSpoilt(record({ listeners: listeners.map(named), tls })).map((spec) => m.gateway(name, spec));
  return fc.tuple(
    gateway("web", many),
    gateway("second", few),
    sometimesSpoilt(record({ listeners: few.map(named) })).map((spec) =>
      m.listenerSet("set", { gateway: "web", ...spec }),
    ),
  );
}

function service(name: string, appProtocols: (string | undefined)[]) {
  const endpoints = some(
    record({
      addresses: some(usually(oneOf("127.0.0.1", "127.0.0.2"), oneOf("127.00.0.1", "::1", "")), 1, 2),
    }),
    0,
    3,
  );
  return fc
    .tuple(usually(oneOf(...appProtocols), oddText), endpoints, number(8080))
    .map(([appProtocol, endpoints, port]) => {
      const ports = (port: number) => [
        { name: "http", port, appProtocol },
        { name: "datagrams", port, protocol: "UDP" },
      ];
      return [
        m.service(name, { ports: ports(80) }),
        { ...m.endpointSlice(name, { addresses: [], port }), ports: ports(port), endpoints },
      ];
    });
}

function backendTlsPolicy(name: string, service: fc.Arbitrary<string>) {
  const altName = fc.oneof(
    record({ type: constant("Hostname"), hostname }),
    record({ type: constant("URI"), uri: text("spiffe://test/a") }),
  );
  const trust = usually(
    record({ caCertificateRefs: caRefs }),
    record({ wellKnownCACertificates: text("System") }),
    3,
  );
  const validation = fc
    .tuple(
      trust,
      record({ hostname: usually(preciseHostname, oddText), subjectAltNames: maybe(some(altName, 0, 3)) }),
    )
    .map(([trust, names]) => ({ ...trust, ...names }));
  return record({ service, validation: sometimesSpoilt(validation) }).map((options) =>
    m.backendTlsPolicy(name, options),
  );
}

function keys({ ecdsa, rsa }: Materials["leaves"]) {
  const { ca } = ecdsa;
  const oddBundle = oneOf(
    ca + ca,
    ca + rsa.cert,
    `# comment\n${ca}`,
    ca.replaceAll("\n", "\r\n"),
    ca.slice(0, 200),
    ca + ca.slice(0, 200),
    ca + ecdsa.key,
    ca.replace("MI", "XX"),
    "",
  );
  return oddBundle.map((bundle) => [
    m.tlsSecret("ecdsa", ecdsa),
    m.tlsSecret("rsa", rsa),
    m.tlsSecret("mismatched", { cert: ecdsa.cert, key: rsa.key }),
    m.caBundle("ca", ca),
    m.caBundle("odd-ca", bundle),
  ]);
}

const grants = fc.subarray(["HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute", "UDPRoute"]).map((kinds) =>
  kinds.map((kind) =>
    m.referenceGrant(`other/${kind.toLowerCase()}`, {
      from: { kind, namespace: "default" },
      to: { kind: "Service" },
    }),
  ),
);

/** All but the GatewayClass. */
export const anyCluster = ({ ports, leaves }: Materials): fc.Arbitrary<Manifest[]> =>
  fc
    .tuple(
      parents(ports),
      anyRoutes,
      anyPolicies,
      keys(leaves),
      grants,
      service("plain", [undefined, "kubernetes.io/ws"]),
      service("other/plain", [undefined]),
      service("h2c", ["kubernetes.io/h2c"]),
      service("secure", ["https", "kubernetes.io/wss", "kubernetes.io/h2c"]),
      service("verified", [undefined]),
      constant(m.service("external", { type: "ExternalName" })),
      backendTlsPolicy("first", constant("secure")),
      backendTlsPolicy("second", oneOf("verified", "secure")),
      record({ hostname: preciseHostname, token: text("token") }).map((spec) =>
        m.acmeChallenge("order", spec),
      ),
    )
    .map((parts) => parts.flat());

// Few names and few values, so that random objects often refer to one another and collide.
import type { GlobalFleet } from "@chancery/model";
import fc from "fast-check";
import { classOf, fleet, importRef, serviceExport } from "../../../../test/kit/fleet-manifests.ts";
import type { ObjectWrite } from "../graph.ts";
import { arbitraryBackendTls } from "./arbitrary-backend-tls.ts";
import { arbitraryTrafficPolicy } from "./arbitrary-policies.ts";
import * as m from "./writes.ts";

const pick = fc.constantFrom;
const some = <T>(item: fc.Arbitrary<T>, minLength = 1) => fc.array(item, { minLength, maxLength: 3 });

const NAMES = ["default/a", "default/b", "team/a"];
const name = pick(...NAMES);
const hostname = pick("a.test", "b.test", "x.a.test", "*.test", "*.a.test");
const selector = { matchLabels: { tier: "gold" } };
const scope = pick<object>(
  { from: "All" },
  { from: "All" },
  { from: "Same" },
  { from: "Selector", selector },
);

const listeners = some(
  fc.record({
    port: pick(80, 443, 443),
    hostname: fc.option(hostname, { nil: undefined }),
    secret: name,
    namespaces: scope,
    odd: fc.nat(9),
    other: fc.option(pick("Passthrough", "Terminate", "TCP", "UDP"), { freq: 2 }),
  }),
).map((all) =>
  all.map(({ port, hostname, secret, namespaces, odd, other }, index) => {
    const fields = { name: `l${index}`, port, hostname, allowedRoutes: { namespaces } };
    if (other === "TCP" || other === "UDP")
      return { ...fields, hostname: undefined, port: odd > 2 ? 53 : port, protocol: other };
    if (other)
      return m.tlsListener({ ...fields, port: 443, secret: other === "Terminate" ? secret : undefined });
    // Now and then, the other protocol on the same port.
    return (port === 443) === odd > 0 ? m.httpsListener({ ...fields, secret }) : m.httpListener(fields);
  }),
);

const backendRef = fc
  .tuple(pick(m.backendRef, m.backendRef, importRef), name, fc.nat(2))
  .map(([refer, service, weight]) => refer(service, { weight }));

const rule = fc.record({
  matches: some(
    pick<object>(
      {},
      { path: { value: "/a" } },
      { path: { type: "Exact", value: "/a" }, method: "GET" },
      { path: { type: "RegularExpression", value: "/a(?=b)" } },
    ),
  ),
  backendRefs: some(backendRef, 0),
});

const parentRef = fc.oneof(
  fc.constant({ namespace: "default", name: "a" }),
  name.map((set) => ({ kind: "ListenerSet", namespace: set.split("/")[0], name: set.split("/")[1] })),
);

const from = <T extends unknown[]>(
  make: (...args: T) => object,
  ...args: { [K in keyof T]: fc.Arbitrary<T[K]> }
) => fc.tuple<T>(...args).map((values) => make(...values));

const frontendTls = fc
  .tuple(name, pick("AllowValidOnly", "AllowInsecureFallback"))
  .map(([bundle, mode]) => ({ frontend: { default: m.clientValidation(bundle, mode) } }));
const bundle = from(m.caBundle, name, pick("first CA", "second CA", ""));

const gateway = from(
  (name: string, listeners: object[], namespaces: object, tls: object | undefined) =>
    m.gateway(name, { listeners, allowedListeners: { namespaces }, tls }),
  name,
  listeners,
  scope,
  fc.option(frontendTls, { nil: undefined, freq: 2 }),
);
const listenerSet = from(
  (name: string, year: number, listeners: object[]) =>
    m.createdIn(year, m.listenerSet(name, { gateway: "default/a", listeners })),
  name,
  pick(2020, 2021),
  listeners,
);
const route = from(
  (name: string, year: number, spec: object) => m.createdIn(year, m.httpRoute(name, { ...spec })),
  name,
  pick(2020, 2021),
  fc.record({ parentRefs: some(parentRef), hostnames: some(hostname, 0), rules: some(rule) }),
);
const transportRoute = from(
  (make: typeof m.tlsRoute, name: string, year: number, hostnames: string[], spec: object) =>
    m.createdIn(year, make(name, { ...spec, ...(make === m.tlsRoute && { hostnames }) })),
  pick(m.tlsRoute, m.tlsRoute, m.tcpRoute, m.udpRoute),
  name,
  pick(2020, 2021),
  some(hostname, 0),
  fc.record({ parentRefs: some(parentRef), rules: fc.tuple(fc.record({ backendRefs: some(backendRef) })) }),
);
const service = from(
  (name: string, appProtocol: string) =>
    m.service(name, {
      ports: [
        { name: "http", port: 80, appProtocol },
        { name: "dns", port: 80, protocol: "UDP" },
      ],
    }),
  name,
  pick("http", "kubernetes.io/h2c"),
);
const slice = from(
  m.endpointSlice,
  name,
  fc.record({ addresses: some(pick("10.0.0.1", "10.0.0.2"), 0), port: pick(80, 81), ready: fc.boolean() }),
  pick("one", "two"),
);
const grant = from(
  m.referenceGrant,
  name,
  fc.record({
    from: fc.record({
      kind: pick("Gateway", "ListenerSet", "HTTPRoute"),
      namespace: pick("default", "team"),
    }),
    to: fc.record({ kind: pick("Secret", "Service") }),
  }),
);
const rare = pick<object>(
  m.gatewayClass(),
  m.gatewayClass("chancery", { controllerName: "other.example/one" }),
  m.namespace("team", { tier: "gold" }),
  m.namespace("default", { tier: "gold" }),
  m.namespace("team"),
  classOf("world"),
  ...["None", "Cluster", "Global"].map((merge) => fleet("world", merge)),
);
const challenge = from(
  (name: string, hostname: string) => m.acmeChallenge(name, { hostname, token: "t" }),
  name,
  pick("a.test", "x.a.test"),
);
const secret = from(m.secret, name, pick("first chain", "second chain"));

const fates: ((write: ObjectWrite) => ObjectWrite)[] = [
  ...Array.from({ length: 9 }, () => (write: ObjectWrite) => write),
  m.deletion,
  (write) => m.refusal(write, "with stand-in"),
  (write) => m.refusal(write, "alone"),
];

export const arbitraryWrite: fc.Arbitrary<ObjectWrite> = fc
  .tuple(
    fc.oneof(
      gateway,
      listenerSet,
      listenerSet,
      route,
      route,
      route,
      transportRoute,
      transportRoute,
      bundle,
      service,
      slice,
      secret,
      grant,
      challenge,
      from(serviceExport, name),
      rare,
      arbitraryBackendTls,
      arbitraryBackendTls,
      arbitraryTrafficPolicy,
      arbitraryTrafficPolicy,
    ),
    pick("east", "east", "west"),
    pick(...fates),
  )
  .map(([manifest, cluster, fate]) => fate(m.write(manifest, cluster)));

const member = (cluster: string) =>
  fc
    .option(pick(["*"], ["*"], ["*.a.test", "a.test"], ["b.test"]), { nil: undefined })
    .map((hostnames) => (hostnames ? [{ cluster, hostnames }] : []));

export const arbitraryGlobalFleets: fc.Arbitrary<GlobalFleet[]> = fc
  .tuple(member("east"), member("west"))
  .map((members) => [{ name: "world", members: members.flat() }]);

/** Puts every Gateway in the global fleet. */
export const merging: ObjectWrite[] = ["east", "west"].flatMap((cluster) =>
  [classOf("world"), fleet("world", "Global")].map((manifest) => m.write(manifest, cluster)),
);

/** A start from which most edits have an effect. */
export const workingSetup: ObjectWrite[] = ["east", "west"].flatMap((cluster) =>
  [
    m.gatewayClass(),
    m.gateway("a", {
      listeners: [
        m.httpListener(),
        m.httpsListener({ secret: "a" }),
        m.tlsListener({ hostname: "*.a.test" }),
        m.tcpListener(),
        m.udpListener(),
      ],
    }),
    m.httpRoute("a", { gateway: "a", backend: "a" }),
    ...NAMES.flatMap((name) => [m.secret(name), m.service(name), m.caBundle(name, "first CA")]),
  ].map((manifest) => m.write(manifest, cluster)),
);

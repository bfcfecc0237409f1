import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { admit, keyOf, parseRecord, type SourceRecord } from "./index.ts";

const GATEWAY_API = "gateway.networking.k8s.io/v1";
const metadata = { name: "web" };
const listeners = [{ name: "http", port: 80, protocol: "HTTP" }];

const gatewayApi = (kind: string, spec: object) => ({ apiVersion: GATEWAY_API, kind, metadata, spec });
const route = (spec: object) => gatewayApi("HTTPRoute", spec);
const gateway = (spec: object) => gatewayApi("Gateway", { gatewayClassName: "c", listeners, ...spec });
const secret = (fields: object) => ({ apiVersion: "v1", kind: "Secret", metadata, ...fields });
const slice = (fields: object) => ({
  apiVersion: "discovery.k8s.io/v1",
  kind: "EndpointSlice",
  metadata,
  ...fields,
});
const matching = (value: string) => ({ matches: [{ path: { value } }] });

function read(manifest: object, unknownFields: "drop" | "refuse" = "refuse"): SourceRecord {
  const admission = admit(manifest, unknownFields);
  if (admission.outcome !== "read") throw new Error(`it was ${admission.outcome}`);
  return admission.record;
}

describe("identifying", () => {
  test.each([
    [route({}), "HTTPRoute/default/web"],
    [{ ...route({}), apiVersion: `${GATEWAY_API}beta1` }, "HTTPRoute/default/web"],
    [{ apiVersion: "v1", kind: "Namespace", metadata: { name: "a", namespace: "b" } }, "Namespace//a"],
    [
      {
        ...gatewayApi("XListenerSet", { parentRef: metadata, listeners }),
        apiVersion: "gateway.networking.x-k8s.io/v1alpha1",
      },
      "ListenerSet/default/web",
    ],
  ])("accepts %j", (manifest, key) => {
    const { ref, refusal } = read(manifest);
    expect([keyOf(ref), refusal]).toEqual([key, undefined]);
  });

  test.each([
    ["apps/v1", "Deployment"],
    ["apps/v1", "ConfigMap"],
    ["v2", "ConfigMap"],
    ["networking.istio.io/v1", "Gateway"],
    ["serving.knative.dev/v1", "Service"],
    ["policy.linkerd.io/v1beta3", "HTTPRoute"],
  ])("ignores %s %s", (apiVersion, kind) => {
    expect(admit({ apiVersion, kind, metadata }, "refuse")).toEqual({ outcome: "ignored" });
  });

  test.each([
    { metadata: { name: "{{ .Release.Name }}" } },
    { metadata: { generateName: "web-" } },
    { metadata: "web" },
    { metadata, data: ["a"] },
    { metadata, data: { port: 80, nested: { a: 1 } }, binaryData: "x", immutable: 1 },
    { metadata, data: { "ca.crt": { from: "vault" } } },
  ])("finds no fault with the ConfigMap %j", (fields) => {
    const admission = admit({ apiVersion: "v1", kind: "ConfigMap", ...fields }, "refuse");
    expect(JSON.stringify(admission)).not.toMatch(/unidentified|refusal|warning|nested|vault/);
  });

  test.each([
    [GATEWAY_API, "BackendLBPolicy"],
    ["v1", "Endpoints"],
  ])("warns of %s %s", (apiVersion, kind) => {
    expect(admit({ apiVersion, kind, metadata }, "refuse")).toMatchObject({
      warning: expect.stringContaining(`"${kind}" is not supported`),
    });
  });

  test.each([
    ["text", ""],
    [{ kind: "Service", metadata }, "apiVersion"],
    [gatewayApi("HttpRoute", {}), "kind"],
    [secret({ kind: "Secret " }), "kind"],
    [secret({ kind: "Secrets" }), "kind"],
    [gatewayApi("Gatway", {}), "kind"],
    [slice({ kind: "EndpointSlices" }), "kind"],
    [{ apiVersion: "gateway.networking.x-k8s.io/v1alpha1", kind: "XListenerSets", metadata }, "kind"],
    [{ ...route({}), metadata: { name: "a/b" } }, "metadata.name"],
    [{ ...route({}), metadata: { name: "a", namespace: "a.b" } }, "metadata.namespace"],
  ])("cannot identify %j", (manifest, field) => {
    expect(admit(manifest, "refuse")).toMatchObject({ outcome: "unidentified", field });
  });
});

test("applies the API's defaults, reads null as absent, and trims the rest", () => {
  const manifest = {
    ...route({ parentRefs: [{ name: "gate" }], hostnames: null }),
    metadata: { name: "web", annotations: { a: "b" }, resourceVersion: "7" },
    status: { parents: [] },
  };
  const match = { path: { type: "PathPrefix", value: "/" }, headers: [], queryParams: [] };
  expect(read(manifest).object).toEqual({
    kind: "HTTPRoute",
    metadata: { namespace: "default", name: "web" },
    spec: {
      parentRefs: [{ group: "gateway.networking.k8s.io", kind: "Gateway", name: "gate" }],
      hostnames: [],
      rules: [{ matches: [match], filters: [], backendRefs: [] }],
    },
  });
});

test("drops unknown fields at any depth for an API server, and leaves the input alone", () => {
  const rule = (extra: object) => ({ ...extra, matches: [{ ...extra, path: { ...extra, value: "/a" } }] });
  const spec = (extra: object) => ({ ...extra, parentRefs: [{ name: "g", ...extra }], rules: [rule(extra)] });
  const manifest = route(spec({ newer: true }));
  expect(read(manifest, "drop")).toEqual(read(route(spec({}))));
  expect(manifest).toEqual(route(spec({ newer: true })));
});

test.each([
  [{ ...route({}), apiVersion: `${GATEWAY_API}0` }, "apiVersion", `use ${GATEWAY_API}`],
  [{ ...route({}), apiVersion: "gateway.networking.k8s.oi/v1" }, "apiVersion", `use ${GATEWAY_API}`],
  [gateway({ gatewayClassName: undefined, gatewayClass: "c" }), "spec.gatewayClass", "check its spelling"],
  [gateway({ listeners: [] }), "spec.listeners", "at least 1"],
  [gateway({ listeners: [...listeners, ...listeners] }), "spec.listeners", "its own name"],
  [gateway({ listeners: [{ ...listeners[0], port: "80" }] }), "spec.listeners[0].port", "without quotes"],
  [gateway({ listeners: [{ ...listeners[0], port: 65536 }] }), "spec.listeners[0].port", "at most 65535"],
  [route({ hostnames: ["a.test:80"] }), "spec.hostnames[0]", "no scheme or port"],
  [route({ hostnames: ["a.test\n"] }), "spec.hostnames[0]", "lower-case host name"],
  [route({ rules: [matching("/a/../b")] }), "spec.rules[0].matches[0].path.value", "URL-encoded path"],
  [slice({}), "addressType", "use IPv4"],
  [slice({ addressType: "IPv4", endpoints: [{ addresses: ["::1"] }] }), "endpoints[0].addresses[0]", "IPv4"],
])("refuses %j", (manifest, field, cure) => {
  expect(read(manifest).refusal).toEqual({ field, message: expect.stringContaining(cure) });
});

test("an address with a leading zero costs an API server's slice one endpoint, and is refused in a file", () => {
  const sliceOf = (...addresses: string[]) =>
    slice({ addressType: "IPv4", endpoints: addresses.map((address) => ({ addresses: [address] })) });
  expect(read(sliceOf("010.0.0.1", "10.0.0.2"), "drop")).toEqual(read(sliceOf("10.0.0.2")));
  expect(read(sliceOf("010.0.0.1", "10.0.0.2")).refusal).toEqual({
    field: "endpoints[0].addresses[0]",
    message: expect.stringContaining("no leading zeros"),
  });
});

describe("an invalid route", () => {
  const backendRefs = [{ name: "admin", port: "80" }];
  const hostnames = ["a.test"];
  const on = (match: object) => ({ rules: [{ matches: [match] }] });

  /** Each host and match that its stand-in closes. */
  function closedBy(spec: object): string[] {
    const { object, refusal } = read(route(spec));
    expect(refusal).toBeDefined();
    if (object?.kind !== "HTTPRoute") return [];
    return object.spec.rules.flatMap(({ matches }) =>
      matches.map(({ path, method, headers }) =>
        [
          object.spec.hostnames.join() || "*",
          method,
          path.type,
          path.value,
          ...headers.map(({ value }) => value),
        ]
          .filter(Boolean)
          .join(" "),
      ),
    );
  }

  test("keeps its parents and matches, with no backend", () => {
    const spec = { parentRef: { name: "g", port: "80" }, rules: [{ ...matching("/admin"), backendRefs }] };
    expect(read({ ...route(spec), metadata: { name: "web", generation: 3 } })).toMatchObject({
      refusal: { generation: 3 },
      object: {
        spec: { parentRefs: [{ name: "g", port: 80 }], rules: [{ ...matching("/admin"), backendRefs: [] }] },
      },
    });
  });

  test.each([
    [{ hostnames, rules: [{ backendRefs }] }, "a.test PathPrefix /"],
    [{ hostnames, rules: [{ backendRef: backendRefs }] }, "a.test PathPrefix /"],
    [{ hostnames: ["https://A.test:443/", "?"] }, "a.test PathPrefix /"],
    [{ hostname: "a.test", rule: { match: { path: "/admin" } } }, "a.test PathPrefix /admin"],
    [{ rules: [{ ...matching("/admin"), backendRef: backendRefs }] }, "* PathPrefix /admin"],
    [{ rules: [matching("/admin")], backendRefs }, "* PathPrefix /admin"],
    [on({ path: { value: "/admin" }, method: "post" }), "* PathPrefix /admin"],
    [on({ path: { type: "Prefix", value: "/admin" } }), "* PathPrefix /admin"],
    [on({ path: { type: "exact", value: "a//b c?d" } }), "* Exact /a/b%20c"],
    [on({ path: { type: "Regex", value: "/a.*" } }), "* RegularExpression /a.*"],
    [on({ method: "post" }), "* POST PathPrefix /"],
    [on({ headers: [{ name: "version", value: 2 }] }), "* PathPrefix / 2"],
  ])("%j closes %s", (spec, closed) => {
    expect(closedBy(spec)).toEqual([closed]);
  });

  test.each([
    { domains: hostnames, rules: [matching("/admin")] },
    { hostnames: ["?"], rules: [matching("/admin")] },
    { hostnames, routes: [matching("/admin")] },
    { hostnames, rules: [{ when: [{ path: { value: "/admin" } }] }] },
    on({ uri: "/admin" }),
    on({ path: { prefix: "/admin" } }),
    on({ method: "FETCH" }),
    on({ headers: [{ name: "version" }] }),
  ])("%j claims no other route's traffic", (spec) => {
    expect(closedBy(spec)).toEqual([]);
  });

  test("closes all of too many rules", () => {
    const rules = Array.from({ length: 70 }, (_, index) => matching(`/${index}`));
    expect(closedBy({ rules })).toHaveLength(70);
  });
});

describe("a Secret", () => {
  function entriesOf(fields: object) {
    const { object } = read(secret(fields));
    const entries = Object.entries(object?.kind === "Secret" ? object.data : {});
    return Object.fromEntries(entries.map(([name, value]) => [name, Buffer.from(value.reveal()).toString()]));
  }

  test("keeps only its TLS entries, with stringData winning and base64 unwrapped", () => {
    const data = { "tls.crt": "aGVs\nbG8=\n", "tls.key": btoa("old"), password: btoa("x") };
    expect(entriesOf({ data, stringData: { "tls.key": "new" } })).toEqual({
      "tls.crt": "hello",
      "tls.key": "new",
    });
  });

  test("may be as large as the API allows", () => {
    const large = "x".repeat(1 << 20);
    expect(entriesOf({ data: { "ca.crt": btoa(large) } })["ca.crt"]).toHaveLength(large.length);
  });

  test("shows its data neither when printed nor when refused", () => {
    const accepted = read(secret({ stringData: { "tls.key": "hunter2" } }));
    const refused = read(secret({ data: { "tls.key": "hunter2!" } }));
    expect(refused.refusal?.message).toContain("stringData");
    const printed = JSON.stringify([accepted, refused]) + inspect([accepted, refused], { depth: null });
    expect(printed).not.toMatch(/hunter2|68 75 6e|104,\s*117/);
  });

  test("compares unequal when only its data differs", () => {
    const withKey = (key: string) => read(secret({ stringData: { "tls.key": key } }));
    expect(withKey("a")).toEqual(withKey("a"));
    expect(withKey("a")).not.toEqual(withKey("b"));
  });
});

describe("a published record", () => {
  const { ref, object } = read(route({}));

  test.each([
    gateway({}),
    route({ parentRefs: [{ name: "g" }], rules: [{ backendRefs: [{ name: "b", port: 80 }] }] }),
    route({ hostnames: ["a.test"], rules: [{ ...matching("/a"), typo: 1 }] }),
    gateway({ listeners: [] }),
    slice({ addressType: "IPv6", endpoints: [{ addresses: ["fd00::1"] }] }),
  ])("reads back as it was written: %j", (manifest) => {
    const record = read(manifest);
    expect(parseRecord(record.ref, JSON.stringify(record))).toEqual(record);
  });

  test("is the object that its key names, whatever it claims", () => {
    const other = { ...ref, namespace: "other", name: "name" };
    expect(parseRecord(other, JSON.stringify({ ref, object })).object?.metadata).toEqual({
      namespace: "other",
      name: "name",
    });
  });

  test.each([
    "{",
    "null",
    "{}",
    '{"object":{"kind":"Gateway"}}',
    '{"refusal":"no"}',
    '{"refusal":{"message":1}}',
  ])("%s becomes a refusal", (json) => {
    expect(parseRecord(ref, json)).toEqual({
      ref,
      refusal: { field: expect.any(String), message: expect.any(String) },
    });
  });

  test("is refused if a newer release has added to its spec, and a route then fails closed", () => {
    const record = read(route({ rules: [{ ...matching("/a"), backendRefs: [{ name: "b", port: 80 }] }] }));
    Object.assign(record.object.metadata, { generation: 3, harmless: true });
    expect(parseRecord(record.ref, JSON.stringify(record)).refusal).toBeUndefined();

    record.object.spec.rules[0].login = { required: true };
    expect(parseRecord(record.ref, JSON.stringify(record))).toMatchObject({
      refusal: { field: "spec.rules[0].login", message: expect.stringContaining("upgrade"), generation: 3 },
      object: { spec: { rules: [{ ...matching("/a"), backendRefs: [] }] } },
    });
  });

  test("is refused if it is a Secret that was not sealed", () => {
    const record = read(secret({ stringData: { "tls.key": "key" } }));
    expect(parseRecord(record.ref, JSON.stringify(record)).refusal?.field).toBe("certificate");
  });
});

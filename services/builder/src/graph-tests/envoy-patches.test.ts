import { describeResource } from "@chancery/envoy";
import { describe, expect, it } from "vitest";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import * as raw from "../../../../test/kit/raw-envoy.ts";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import { inCluster } from "../testing/global-fleet.ts";
import { manyHosts, routeOfHost, sliceOfHost } from "../testing/many-hosts.ts";
import * as m from "../testing/writes.ts";

const allowing = (access?: string, merge = "None") => [
  fleet("own", merge, { envoyPatches: [{ namespace: "default", access }] }),
  classOf("own"),
];

const https = (host: string, secret = host) =>
  m.httpsListener({ name: host, hostname: `${host}.test`, secret });
const SITE = [
  m.gateway("web", { listeners: [m.httpListener(), https("a"), https("b")] }),
  m.secret("a"),
  m.secret("b"),
  m.service("a"),
  m.httpRoute("a", { gateway: "web", hostnames: ["a.test"], backend: "a" }),
];
const SERVICE = "east/default/a/80/http1";

const site = (...more: object[]) => new Built(...allowing(), ...SITE, ...more);
const patch = (...patches: object[]) => m.envoyPatch("p", { patches });
const adding = (...resources: object[]) => m.envoyPatch("p", { resources });
const stamp = (value: string) => raw.addingHeader("RouteConfiguration port-80", "x-patch", value);
const stampsOf = (built: Built) =>
  built.message("routes", "port-80").response_headers_to_add?.map(({ header }) => header?.value) ?? [];

const standing = (built: Built, name = "default/p", cluster?: string) =>
  built.status(`EnvoyPatch/${name}`, cluster)?.ancestors?.[0];
const verdict = (...args: Parameters<typeof standing>) => {
  const { reason, message } = standing(...args)?.conditions[0] ?? {};
  return `${reason} ${message}`.trim();
};

describe("leave to patch", () => {
  it("is not there by default, and comes and goes with the Fleet's word", () => {
    const built = new Built(...SITE, patch(stamp("x")));
    expect(verdict(built)).toMatch(/^NotAllowed spec.targetRefs\[0\]: GatewayClass chancery has no Fleet; /);
    built.apply(fleet("own", "None"), classOf("own"));
    expect(verdict(built)).toContain("Fleet own allows no patches from here; list namespace default in");
    expect(stampsOf(built)).toEqual([]);

    expect(changedResources(built.apply(...allowing()))).toEqual(["routes/port-80"]);
    expect([verdict(built), stampsOf(built)]).toEqual(["Accepted", ["x"]]);
    built.apply(fleet("own", "None"));
    expect(stampsOf(built)).toEqual([]);
  });

  it("does not reach another namespace of a merged fleet, nor another namespace's Gateway", () => {
    const built = new Built(...allowing("Privileged", "Cluster"), ...SITE);
    built.apply(m.envoyPatch("team/p", { patches: [stamp("x")] }));
    expect(verdict(built, "team/p")).toMatch(/^TargetNotFound .* Gateway team\/web does not exist/);
    built.apply(m.gateway("team/web", { listeners: [m.httpListener({ hostname: "team.test" })] }));
    expect(verdict(built, "team/p")).toMatch(/^NotAllowed/);
    expect(stampsOf(built)).toEqual([]);
  });

  it("in a global fleet is no more than the hub file gives, and a copy applies once", () => {
    const objects = [...allowing("Privileged", "Global"), ...SITE, patch(stamp("x"), raw.addingLua("x = 1"))];
    const built = new Built(...inCluster("east", ...objects), ...inCluster("west", ...objects));
    const granting = (envoyPatches?: "Confined" | "Privileged") => {
      const members = ["east", "west"].map((cluster) => ({ cluster, hostnames: ["*"], envoyPatches }));
      built.graph.setGlobalFleets([{ name: "own", members }]);
      return verdict(built);
    };
    expect(granting()).toContain("global fleet own takes no patches from cluster east");
    expect(granting("Confined")).toContain("runs code in the proxy");
    expect(granting("Privileged")).toBe("Accepted");
    expect(verdict(built, "default/p", "west")).toMatch(
      /^Conflicted .* in cluster east applies in its place/,
    );
    expect(stampsOf(built)).toEqual(["x"]);
  });
});

describe("a confined patch", () => {
  const route = (action: object) =>
    raw.adding("VirtualHost", "/routes/0", { match: { prefix: "/" }, ...action });
  const logTo = (path: string, log_format?: object) =>
    raw.adding("HttpConnectionManager", "/access_log/-", {
      typed_config: raw.typed("envoy.extensions.access_loggers.file.v3.FileAccessLog", {
        path,
        ...(log_format && { log_format }),
      }),
    });
  const answering = (body: object) => route({ direct_response: { status: 200, body } });

  it.each([
    ["Lua", raw.addingLua("x = 1"), "http_filters[0].typed_config: runs code"],
    ["a file", answering({ filename: "/tls/tls.key" }), "body.filename: uses the proxy's files"],
    ["the environment", answering({ environment_variable: "A" }), "body.environment_variable: uses"],
    ["the environment in a header", stamp("%ENVIRONMENT(A)%"), "header.value: uses"],
    ["a file in a header", stamp("%REQ(a)%%FILE_CONTENT(/a)%"), "header.value: uses"],
    [
      "the environment in a JSON log",
      logTo("/dev/stdout", { json_format: { a: { b: "%ENVIRONMENT(A)%" } } }),
      "log_format.json_format: uses",
    ],
    [
      "the environment in an encoded format",
      logTo("/dev/stdout", { text_format_source: { inline_bytes: btoa("%ENVIRONMENT(A)%") } }),
      "text_format_source.inline_bytes: uses",
    ],
    [
      "the environment in a span",
      raw.adding("HttpConnectionManager", "/tracing/custom_tags/-", { tag: "a", environment: { name: "A" } }),
      "custom_tags[0].environment: uses",
    ],
    ["a log file", logTo("/var/log/a"), "typed_config.path: uses"],
    ["a cluster from a header", route({ route: { cluster_header: "to" } }), "can choose any cluster"],
    [
      "an untyped filter",
      raw.adding("HttpConnectionManager", "/http_filters/0", {
        name: "new",
        typed_config: raw.typed("xds.type.v3.TypedStruct", { type_url: "a/b" }),
      }),
      "holds what the schema cannot check",
    ],
    [
      "a secret from a file",
      raw.adding(
        "Cluster",
        "/transport_socket",
        raw.tlsSocket("Upstream", {
          tls_certificate_sds_secret_configs: [
            { name: "a", sds_config: { path_config_source: { path: "/a" } } },
          ],
        }).transport_socket,
      ),
      "fetches configuration",
    ],
  ])("cannot use %s, which a privileged one can", (_, edit, words) => {
    const built = site(patch(edit));
    expect(verdict(built)).toMatch(/^NotAllowed .*ask for Privileged access/);
    expect(verdict(built)).toContain(words);
    built.apply(...allowing("Privileged"));
    expect(verdict(built)).toBe("Accepted");
  });

  it("can log to standard output", () => {
    expect(verdict(site(patch(logTo("/dev/stdout"))))).toBe("Accepted");
  });

  it("can use the operators that read the request", () => {
    expect(verdict(site(patch(stamp("%REQ(x-environment)%"))))).toBe("Accepted");
  });

  it("cannot have a policy's credential written elsewhere, nor can a privileged one", () => {
    const slot = answering({ inline_bytes: Buffer.alloc(40, 0xff).toString("base64") });
    expect(verdict(site(...allowing("Privileged"), patch(slot)))).toContain("holds a policy's credential");
  });

  it("cannot route to the bootstrap's connection to the edge", () => {
    expect(verdict(site(patch(route({ route: { cluster: "chancery-edge" } }))))).toContain(
      'has no cluster "chancery-edge"',
    );
  });
});

describe("a patch's Secrets", () => {
  const presenting = (name: string, certificateRefs?: object[]) =>
    m.envoyPatch("p", {
      certificateRefs,
      resources: [
        raw.cluster(
          "c",
          undefined,
          raw.tlsSocket("Upstream", { tls_certificate_sds_secret_configs: [{ name }] }),
        ),
      ],
    });

  it.each(["east/default/a", "east/vault/c", "xds-certificate"])(
    "do not include %s unless listed",
    (name) => {
      const built = site(...allowing("Privileged"), m.secret("vault/c"), presenting(name));
      expect(verdict(built)).toMatch(
        /^NotAllowed .*name: must be the name of a Secret in spec.certificateRefs/,
      );
      expect(built.names("secret")).toEqual(["east/default/a", "east/default/b"]);
    },
  );

  it("come with the patch, are renewed without it, and go with it", () => {
    const built = site(presenting("c", [{ name: "c" }]));
    expect(verdict(built)).toMatch(
      /^InvalidCertificateRef spec.certificateRefs\[0\]: Secret default\/c does not/,
    );
    expect(changedResources(built.apply(m.secret("c")))).toEqual(["cluster/c", "secret/east/default/c"]);
    expect(built.resource("cluster", "c").dependsOn).toEqual(["secret/east/default/c"]);
    expect(changedResources(built.apply(m.secret("c", "renewed")))).toEqual(["secret/east/default/c"]);
    built.apply(m.deletion(m.write(patch())));
    expect(built.names("secret")).toEqual(["east/default/a", "east/default/b"]);
  });
});

describe("several patches", () => {
  it("apply by priority, then by age, then by name", () => {
    const made = (name: string, priority: number, creationTimestamp: string) => {
      const manifest = m.envoyPatch(name, { priority, patches: [stamp(name)] });
      return { ...manifest, metadata: { ...manifest.metadata, creationTimestamp } };
    };
    const [old, young] = ["2024-01-01T00:00:00Z", "2025-01-01T00:00:00Z"];
    const built = site(made("a", 1, old), made("b", 0, young), made("c", 0, young), made("d", 0, old));
    expect(stampsOf(built)).toEqual(["d", "b", "c", "a"]);
  });

  it("may name what an earlier one added, and not what a later or failed one did", () => {
    const user = patch(raw.adding("RouteAction", "/request_mirror_policies/-", { cluster: "c" }));
    const provider = (priority: number, patches: object[] = []) =>
      m.envoyPatch("provider", { priority, resources: [raw.cluster("c")], patches });
    const built = site(user, provider(1));
    expect(verdict(built)).toContain(
      'request_mirror_policies[0].cluster: fleet east.default.web has no cluster "c"',
    );
    built.apply(provider(-1));
    expect(built.resource("routes", "port-80").dependsOn).toEqual(["cluster/c", `cluster/${SERVICE}`]);
    built.apply(provider(-1, [raw.addingLua("x = 1")]));
    expect(verdict(built)).toContain('has no cluster "c"');
  });

  const doing = (type: string, operation: object) => ({ type, operations: [operation] });
  const host = { name: "again", domains: ["A.test"] };
  const regex = { match: { safe_regex: { regex: "(?=a)" } }, direct_response: { status: 200 } };

  it.each<[object, string]>([
    [
      { patches: [doing("Cluster", { op: "replace", path: "/alt_stat_name", value: "a" })] },
      `spec.patches[1].operations[0]: Cluster "${SERVICE}" has nothing there; use add`,
    ],
    [{ patches: [doing("Cluster", { op: "test", path: "/type", value: "STATIC" })] }, "holds another value"],
    [{ patches: [raw.adding("VirtualHost", "/routes/7/name", "a")] }, "has no place for it"],
    [
      { patches: [raw.adding("Route", "/redirect/host_redirect", "b.test")] },
      'spec.patches[1]: Route "east/HTTPRoute/default/a/rule/0": has both route and redirect; remove one',
    ],
    [
      {
        patches: [raw.adding("Listener port-80", "/filter_chains/0/filters/0/typed_config/serverName", "a")],
      },
      "typed_config.serverName: is not a field of HttpConnectionManager; write server_name",
    ],
    [
      { patches: [raw.addingFilter("buffer.v3.Buffer", { max_request_bytes: 1 }, 2)] },
      "must end with the router",
    ],
    [{ patches: [raw.adding("VirtualHost", "/routes/0", regex)] }, "write RE2 syntax"],
    [{ patches: [raw.adding("RouteConfiguration", "/virtual_hosts/-", host)] }, 'the domain "a.test" twice'],
    [
      {
        patches: [raw.adding("FilterChain port-443/b.test", "/filter_chain_match/server_names/-", "a.test")],
      },
      "port-443 would have two filter chains with one match",
    ],
    [
      { resources: [raw.tcpListener("l", 443, SERVICE)] },
      "spec.resources[0]: listener port-443 has TCP port 443",
    ],
    [{ resources: [raw.tcpListener("l", 99, "gone")] }, 'has no cluster "gone"; add it in spec.resources'],
    [{ resources: [raw.cluster("taken")] }, "is taken by EnvoyPatch default/first in cluster east"],
    [{ resources: [raw.cluster("c", { address: "a.test", port: 1 })] }, "STATIC takes only IP addresses"],
    [
      { resources: [raw.cluster("c", undefined, { type: "EDS", eds_cluster_config: {} })] },
      'has no generated cluster "c"',
    ],
    [
      { resources: [raw.cluster("c", undefined, { timeout: 1 })] },
      "spec.resources[0].timeout: is not a field",
    ],
  ])("leave out, whole and alone, one that fails (%#)", ({ patches = [], resources }, words) => {
    const built = site(
      m.envoyPatch("first", { resources: [raw.cluster("taken", undefined)], patches: [stamp("first")] }),
      m.envoyPatch("z", { patches: [stamp("last")] }),
    );
    const changes = built.apply(m.envoyPatch("p", { resources, patches: [stamp("bad"), ...patches] }));
    expect(verdict(built)).toContain(words);
    expect([changedResources(changes), stampsOf(built)]).toEqual([[], ["first", "last"]]);
  });
});

describe("a patch", () => {
  it("that selects nothing in one place says so, and applies in the others", () => {
    const built = site(patch(raw.addingHeader("VirtualHost gone.test", "a", "b"), stamp("x")));
    expect(faults(standing(built))).toEqual(["ResolvedRefs=False NoMatch"]);
    expect(messageOf(standing(built), "ResolvedRefs")).toContain("has no VirtualHost named gone.test");
    expect(stampsOf(built)).toEqual(["x"]);
  });

  it("leaves the bytes of what it does not select, and is an origin of what it does", () => {
    const built = site();
    const chains = () => built.message("listener", "port-443").filter_chains ?? [];
    const [a, b] = chains();
    const changes = built.apply(
      patch(raw.adding("HttpConnectionManager port-443/a.test", "/server_name", "x")),
    );
    expect(changedResources(changes)).toEqual(["listener/port-443"]);
    expect(chains()[0]).not.toEqual(a);
    expect(chains()[1]).toEqual(b);
    expect(built.resource("listener", "port-443").origins).toContain("east/EnvoyPatch/default/p");
  });

  it("may add a cluster on a Service's endpoints", () => {
    const eds = { type: "EDS", load_assignment: undefined, eds_cluster_config: { service_name: SERVICE } };
    const built = site(adding(JSON.parse(JSON.stringify(raw.cluster("c", undefined, eds)))));
    expect(built.resource("cluster", "c").dependsOn).toEqual([`endpoints/${SERVICE}`]);
  });

  it("is shown without what Envoy marks as sensitive", () => {
    const users = { inline_string: "ann:{SHA}hash" };
    const built = site(patch(raw.addingFilter("basic_auth.v3.BasicAuth", { users })));
    const shown = JSON.stringify(describeResource(built.resource("listener", "port-80")));
    expect(shown).toContain('"users":{"inline_string":"[redacted]"}');
    expect(shown).not.toContain("ann:");
  });

  it("cannot write more than a builder can hold", () => {
    const large = raw.adding("Cluster", "/alt_stat_name", "x".repeat(400_000));
    expect(verdict(new Built(...allowing(), ...manyHosts(90, 30), patch(large)))).toContain(
      "over 32 MiB in all",
    );
  });
});

describe("the cost of patches", () => {
  const everywhere = [
    raw.addingHeader("VirtualHost", "a", "b"),
    raw.adding("Cluster", "/alt_stat_name", "a"),
  ];
  const costs = (...more: object[]) => {
    const built = new Built(...allowing(), ...manyHosts(20, 10), ...more);
    return [sliceOfHost(3, "10.0.0.2"), m.secret("host-3", "renewed"), routeOfHost(3, 10, "host-3", "/new")]
      .map((change) => built.apply(change))
      .map((changes) => ({ evaluations: changes.evaluations, changed: changedResources(changes) }));
  };

  it("is nothing to a fleet that has none", () => {
    const other = m.gateway("other", { listeners: [m.httpListener()] });
    expect(costs(other, m.envoyPatch("p", { targetRefs: [{ name: "other" }], patches: everywhere }))).toEqual(
      costs(),
    );
  });

  it("is nothing to a change of endpoints or a renewal, and an edit of a route changes what it would have", () => {
    const [bare, patched] = [costs(), costs(patch(...everywhere))];
    expect(patched.slice(0, 2)).toEqual(bare.slice(0, 2));
    expect(patched[2]?.changed).toEqual(bare[2]?.changed);
  });
});

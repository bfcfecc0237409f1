import { describe, expect, it } from "vitest";
import * as raw from "../../../../test/kit/raw-envoy.ts";
import { checkPatch } from "./check.ts";

const said = (content: object) => {
  const refusal = checkPatch(content);
  return refusal && `${refusal.field}: ${refusal.message}`;
};

describe("an added resource", () => {
  const check = { timeout: "1s", interval: "1s", unhealthy_threshold: 1, healthy_threshold: 1 };

  it.each([
    [{ connectTimeout: "1s" }, "connectTimeout: is not a field of Cluster; write connect_timeout"],
    [{ constructor: 1 }, "constructor: is not a field of Cluster; check its spelling"],
    [{ connect_timeout: "1m" }, 'connect_timeout: must be a number of seconds, such as "1.5s"'],
    [{ connect_timeout: "0s" }, "connect_timeout: must be more than 0s"],
    [{ dns_refresh_rate: "0.0001s" }, "dns_refresh_rate: must be more than 0.001s"],
    [{ lb_policy: "random" }, "lb_policy: must be one of ROUND_ROBIN, "],
    [{ respect_dns_ttl: "yes" }, "respect_dns_ttl: must be true or false"],
    [{ per_connection_buffer_limit_bytes: -1 }, "per_connection_buffer_limit_bytes: must be a whole number"],
    [{ health_checks: {} }, "health_checks: must be a list"],
    [{ health_checks: [null] }, "health_checks[0]: must be a mapping"],
    [{ health_checks: [check] }, "health_checks[0]: needs one of http_health_check, "],
    [{ health_checks: [{ tcp_health_check: {} }] }, "health_checks[0].timeout: is required; add it"],
    [{ load_assignment: {} }, "load_assignment.cluster_name: is required; add it"],
    [{ type: "EDS", cluster_type: { name: "a" } }, "has both type and cluster_type; remove one"],
    [
      { transport_socket: { name: "a", typed_config: {} } },
      "typed_config.@type: must be type.googleapis.com/",
    ],
    [{ transport_socket: { name: "a", typed_config: raw.typed("Cluster") } }, "typed_config.@type: must be"],
    [{ name: "port-80" }, "name: is of a form that Chancery keeps for itself"],
    [{ name: "chancery-edge" }, "name: is of a form that Chancery keeps for itself"],
    [{ name: "a/b" }, "name: must be a letter, and then"],
    [
      raw.typed("envoy.extensions.transport_sockets.tls.v3.Secret"),
      "@type: must be type.googleapis.com/ and one of",
    ],
  ])("with %j is refused", (fields, words) => {
    const refusal = said({ resources: [raw.cluster("c", undefined, fields)] });
    expect(refusal).toMatch(/^spec\.resources\[0\]/);
    expect(refusal).toContain(words);
  });

  it("needs a name of its own, and a port that exists", () => {
    expect(said({ resources: [raw.cluster("c"), raw.cluster("c")] })).toContain("[1].name: is used twice");
    expect(said({ resources: [raw.tcpListener("c", 65_536, "c")] })).toContain(
      "port_value: must be at most 65535",
    );
    expect(said({ resources: [raw.cluster("c"), raw.tcpListener("c", 1, "c")] })).toBeUndefined();
  });
});

describe("an operation", () => {
  const deep = (depth: number): object => (depth === 0 ? { any: true } : { not_rule: deep(depth - 1) });
  const policies = { a: { permissions: [deep(62)], principals: [{ any: true }] } };

  it.each([
    [
      raw.adding("Cluster", "/outlier_detections/interval", "1s"),
      'path: "outlier_detections" is not a field',
    ],
    [raw.adding("Cluster", "/name", "other"), "path: would rename"],
    [raw.adding("Cluster", "/connect_timeout/seconds", 1), "path: connect_timeout has no fields"],
    [raw.adding("HttpConnectionManager", "/@type", "a"), 'path: "@type" is not a field'],
    [raw.adding("VirtualHost", "/routes/first", {}), "path: routes is a list"],
    [raw.adding("VirtualHost", "/routes/0", { route: { cluster: "a" } }), "value.match: is required"],
    [raw.addingHeader("Route", "a", "b\r\nc: d"), "value.header.value: is part of a header"],
    [raw.adding("RouteAction", "/timeout", 5), "value: must be a number of seconds"],
    [raw.addingFilter("buffer.v3.Buffer", {}), "value.typed_config.max_request_bytes: is required"],
    [raw.addingFilter("rbac.v3.RBAC", { rules: { policies } }), "is nested more than 64 deep"],
  ])("is refused (%#)", (edit, words) => {
    const refusal = said({ patches: [edit] });
    expect(refusal).toMatch(/^spec\.patches\[0\]\.operations\[0\]\./);
    expect(refusal).toContain(words);
  });
});

describe("a secret value", () => {
  const CERTIFICATE = "/transport_socket/typed_config/common_tls_context/tls_certificates/0";
  const withKey = (private_key: object) => raw.tlsSocket("Upstream", { tls_certificates: [{ private_key }] });

  it.each([
    [{ resources: [raw.cluster("c", undefined, withKey({ inline_bytes: "aHVudGVyMg==" }))] }],
    [{ patches: [raw.adding("Cluster", `${CERTIFICATE}/private_key`, { inline_string: "hunter2" })] }],
    [{ patches: [raw.adding("Cluster", `${CERTIFICATE}/pkcs12/inline_bytes`, "aHVudGVyMg==")] }],
    [{ patches: [raw.addingLua("-----BEGIN EC PRIVATE KEY-----")] }],
  ])("that is a private key is refused (%#)", (content) => {
    expect(said(content)).toMatch(/: is a private key; put it in a Secret/);
  });

  it("is not quoted", () => {
    const edit = raw.addingFilter("basic_auth.v3.BasicAuth", { users: { inline_bytes: "hunter2!" } });
    expect(said({ patches: [edit] })).toMatch(/users\.inline_bytes: must be base64$/);
  });
});

import { describe, expect, test } from "vitest";
import { ingress, NGINX, nginxConfigMap, opaqueSecret } from "../../../../test/kit/ingresses.ts";
import { caBundle } from "../../../../test/kit/manifests.ts";
import { CLOSED_ANNOTATION } from "../marks.ts";
import { migrated } from "../testing/migrated.ts";

type Values = Record<string, string>;

const web = (annotations: Values, ...others: object[]) =>
  migrated([ingress("web", { annotations }), ...others]);

describe("an access rule that cannot be kept closes its own routes", () => {
  const basic = { "auth-type": "basic", "auth-secret": "users" };
  const asking = { "auth-url": "http://sso.default.svc/check" };
  const mutual = { "auth-tls-secret": "default/clients" };
  const ann = `ann:{SHA}${"A".repeat(27)}=\n`;
  const secrets = [
    opaqueSecret("users", { auth: ann }),
    opaqueSecret("cut", { auth: "ann:{SHA}AAAA" }),
    opaqueSecret("huge", { auth: Array.from({ length: 2000 }, (_, index) => `${index}${ann}`).join("") }),
    opaqueSecret("crypt", { auth: `${ann}bob:$6$salt$hash` }),
    opaqueSecret("keyless", { ann: "{SHA}AAAA" }),
    opaqueSecret("revoking", { "ca.crt": "ca", "ca.crl": "list" }),
    caBundle("revoking", "ca"),
    caBundle("clients", "ca"),
  ];

  test.each<[string, Values]>([
    ["whitelist-source-range", { "whitelist-source-range": "10.0.0.0/8, office" }],
    ["denylist-source-range", { "denylist-source-range": "10.0.0.0/33" }],
    ["allowlist-source-range", { "allowlist-source-range": " , " }],
    ["whitelist-source-ranges", { "whitelist-source-ranges": "10.0.0.0/8" }],
    ["auth-type", { ...basic, "auth-type": "digest" }],
    ["auth-type", { "auth-type": "basic" }],
    ["auth-secret-type", { ...basic, "auth-secret-type": "auth-map" }],
    ["auth-secret", { ...basic, "auth-secret": "other/users" }],
    ["auth-secret", { ...basic, "auth-secret": "crypt" }],
    ["auth-secret", { ...basic, "auth-secret": "cut" }],
    ["auth-secret", { ...basic, "auth-secret": "huge" }],
    ["auth-secret", { ...basic, "auth-secret": "keyless" }],
    ["auth-url", { "auth-url": "http://sso.default.svc/check?path=$request_uri" }],
    ["auth-url", { "auth-url": "sso" }],
    ["auth-url", { "auth-url": "http://sso.example/check" }],
    ["auth-url", { "auth-url": "https://sso.default.svc/check" }],
    ["auth-url", { "auth-url": "https://user:password@sso.example/" }],
    ["auth-method", { ...asking, "auth-method": "PUT" }],
    ["auth-snippet", { ...asking, "auth-snippet": "proxy_set_header Group admins;" }],
    ["auth-proxy-set-headers", { ...asking, "auth-proxy-set-headers": "groups" }],
    ["satisfy", { ...basic, "whitelist-source-range": "10.0.0.0/8", satisfy: "any" }],
    ["auth-tls-secret", { "auth-tls-secret": "default/only-a-secret" }],
    ["auth-tls-secret", { "auth-tls-secret": "default/revoking" }],
    ["auth-tls-verify-client", { ...mutual, "auth-tls-verify-client": "optional" }],
    ["auth-tls-match-cn", { ...mutual, "auth-tls-match-cn": "CN=ann" }],
    ["configuration-snippet", { "configuration-snippet": "deny all;" }],
    ["enable-modsecurity", { "enable-modsecurity": "true" }],
    ["backend-protocol", { "backend-protocol": "HTTPS" }],
    ["backend-protocol", { "backend-protocol": "grpcs", "proxy-ssl-secret": "default/clients" }],
    ["backend-protocol", { "backend-protocol": "FCGI" }],
    ["permanent-redirect", { "permanent-redirect": "https://new.example$uri" }],
    ["rewrite-target", { "rewrite-target": "/index.php?page=$1" }],
  ])("%s: %j", (key, annotations) => {
    const { verdict, reached, named } = web(annotations, ...secrets, ingress("other", { paths: ["/ b"] }));
    expect([verdict(key), reached]).toEqual(["blocking", ["b"]]);
    expect(named("HTTPRoute", "web-closed").metadata.annotations[CLOSED_ANNOTATION]).toContain(key);
  });

  test.each<Values>([
    { "server-snippet": "location /admin { deny all; }" },
    { "auth-tls-secret": "default/only-a-secret" },
  ])("and its siblings' too, if it holds for the whole host: %j", (annotations) => {
    const sibling = ingress("sibling", { host: "web.test", paths: ["/admin b"] });
    expect(web(annotations, sibling).reached).toEqual([]);
  });

  test.each<Values>([
    { "block-user-agents": "bot" },
    { "http-snippet": "deny all;" },
    { "whitelist-source-range": "office" },
  ])("and every route, if it is the ConfigMap's: %j", (data) => {
    const { verdict, reached } = web({}, nginxConfigMap(data));
    expect([verdict(Object.keys(data)[0] ?? ""), reached]).toEqual(["blocking", []]);
  });
});

describe("the policy of a route", () => {
  test.each<[Values, Values, object]>([
    [
      {},
      {},
      {
        maxBodySize: "1Mi",
        requestIdleTimeout: "60s",
        retry: { attempts: 2 },
        loadBalancing: { algorithm: "RoundRobin" },
      },
    ],
    [
      {},
      { "proxy-body-size": "1G", "proxy-read-timeout": "604800" },
      { maxBodySize: "1Gi", requestIdleTimeout: "7d" },
    ],
    [{ "proxy-body-size": "1500k" }, { "proxy-body-size": "8m" }, { maxBodySize: "1500Ki" }],
    [{ "proxy-body-size": "8MB" }, { "proxy-body-size": "2m" }, { maxBodySize: "2Mi" }],
    [
      { "proxy-read-timeout": "600s", "proxy-connect-timeout": "10" },
      {},
      { requestIdleTimeout: "60s", connectTimeout: "10s" },
    ],
    [
      { "proxy-next-upstream": "error http_503 non_idempotent", "proxy-next-upstream-tries": "5" },
      {},
      { retry: { attempts: 4, statusCodes: [503], nonIdempotent: true } },
    ],
    [{}, { "whitelist-source-range": "10.0.0.0/8" }, { sourceAccess: { allow: ["10.0.0.0/8"] } }],
    [
      { "allowlist-source-range": "192.0.2.1,2001:db8::/32" },
      { "whitelist-source-range": "10.0.0.0/8", "block-cidrs": "192.0.2.0/24" },
      { sourceAccess: { allow: ["192.0.2.1/32", "2001:db8::/32"], deny: ["192.0.2.0/24"] } },
    ],
    [
      { "limit-rps": "10", "limit-burst-multiplier": "2", "limit-whitelist": "10.0.0.0/8" },
      { "limit-req-status-code": "429" },
      {
        rateLimit: {
          limits: [{ requests: 10, per: "Second", burst: 21 }],
          status: 429,
          exempt: ["10.0.0.0/8"],
        },
      },
    ],
    [
      { "upstream-hash-by": "$http_x_user$binary_remote_addr" },
      {},
      {
        loadBalancing: {
          algorithm: "Hash",
          hashBy: [{ type: "Header", name: "x-user" }, { type: "ClientAddress" }],
        },
      },
    ],
    [
      { affinity: "cookie", "session-cookie-expires": "172800" },
      {},
      { stickySessions: { cookie: "INGRESSCOOKIE", maxAge: "2d" } },
    ],
    [
      {
        "auth-url": "http://sso.auth.svc:4180/auth",
        "auth-signin": "https://$host/oauth2/start?rd=$escaped_request_uri",
      },
      {},
      {
        externalAuth: {
          backendRef: { namespace: "auth", name: "sso", port: 4180 },
          signIn: { url: "https://{host}/oauth2/start?rd={path}" },
        },
      },
    ],
    [
      {},
      { "global-auth-url": "https://sso.example/auth" },
      { externalAuth: { url: "https://sso.example/auth" } },
    ],
    [{}, { "use-gzip": "true" }, { compression: { algorithms: ["Gzip"] } }],
  ])("with %j, over a ConfigMap of %j", (annotations, data, expected) => {
    expect(web(annotations, nginxConfigMap(data)).policy("web")).toMatchObject(expected);
  });

  test.each<[Values, string]>([
    [{ "proxy-body-size": "0" }, "maxBodySize"],
    [{ "proxy-next-upstream": "off" }, "retry"],
    [{ "enable-global-auth": "False" }, "externalAuth"],
  ])("with %j has no %s", (annotations, feature) => {
    const configMap = nginxConfigMap({ "global-auth-url": "https://sso.example/auth" });
    expect(web({}, configMap).policy("web")).toHaveProperty(feature);
    expect(web(annotations, configMap).policy("web")).not.toHaveProperty(feature);
  });
});

test("CORS for any origin hands out no credentials, which browsers refused beside nginx's *", () => {
  const corsOf = (annotations: Values) =>
    web({ "enable-cors": "1", ...annotations })
      .named("HTTPRoute", "web")
      .spec.rules[0].filters.at(-1).cors;
  expect(corsOf({})).toMatchObject({ allowOrigins: ["*"], maxAge: 1_728_000 });
  expect(corsOf({})).not.toHaveProperty("allowCredentials");
  expect(corsOf({ "cors-allow-origin": "https://a.test, https://b.test" })).toMatchObject({
    allowOrigins: ["https://a.test", "https://b.test"],
    allowCredentials: true,
  });
});

describe("the report", () => {
  const EXPECTED = {
    converted: {
      "ssl-redirect": "true",
      "proxy-buffering": "off",
      "cors-max-age": "1",
      "cert-manager.io/cluster-issuer": "le",
    },
    approximated: {
      "proxy-read-timeout": "60s",
      "proxy-buffer-size": "16k",
      "use-regex": "yes",
      "example.com/owner": "shop",
    },
    blocking: {
      "limit-connections": "5",
      "custom-http-errors": "404",
      "proxy-cookie-path": "/ /a",
      "from-the-future": "1",
    },
  };

  test.each(Object.entries(EXPECTED))("calls these %s, and still serves the route", (wanted, annotations) => {
    const { verdict, reached } = web(annotations);
    expect(Object.keys(annotations).map(verdict)).toEqual(Object.keys(annotations).map(() => wanted));
    expect(reached).toEqual(["a"]);
  });

  test.each<Values>([{}, { canary: "true" }, { "ssl-passthrough": "true" }])(
    "leaves no key out, of an Ingress with %j",
    (role) => {
      const keys = Object.values(EXPECTED).flatMap(Object.keys);
      const everything = Object.fromEntries(
        [...keys, "auth-realm", "mirror-target", "", "hsts"].map((key) => [key, "x"]),
      );
      const { findings } = web({ ...everything, ...role }, nginxConfigMap(everything));
      const subjectsOf = (kind: string) =>
        findings.flatMap(({ object, subject }) =>
          object.startsWith(kind) ? subject.replace(NGINX, "") : [],
        );
      expect(subjectsOf("Ingress")).toEqual(expect.arrayContaining(Object.keys({ ...everything, ...role })));
      expect(subjectsOf("ConfigMap").sort()).toEqual(Object.keys(everything).sort());
    },
  );

  test("says when it assumes nginx's defaults", () => {
    expect(web({}).finding("ConfigMap")?.message).toContain("nginx's defaults are assumed");
    expect(web({}, nginxConfigMap({})).finding("ConfigMap")).toBeUndefined();
  });
});

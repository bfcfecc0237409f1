// One cluster's worth of Ingresses, a host for each behaviour.
import { createHash } from "node:crypto";
import { createAuthority, type Manifest, manifests as m, pki } from "../kit/index.ts";
import { ingress, ingressBackend, nginxConfigMap, nginxDeployment, opaqueSecret } from "../kit/ingresses.ts";
import { BANNED, OFFICE } from "./asking.ts";

export const clientAuthority = createAuthority("Clients");
export const PASSWORD = "open sesame";

const LOOSE = "ImplementationSpecific";
const office = { "whitelist-source-range": `${OFFICE}/32, 192.0.2.0/24` };
const password = { "auth-type": "basic", "auth-secret": "users", "auth-realm": "Staff" };
const singleSignOn = {
  "auth-url": "http://sso.team.svc.cluster.local/check",
  "auth-response-headers": "X-User",
};
const clientCertificates = { "auth-tls-secret": "default/clients", "auth-tls-verify-client": "on" };
const rewriting = (name: string, path: string, target: string, more = {}) =>
  ingress(name, {
    host: "rewrite.test",
    paths: [`${LOOSE} ${path} a`],
    annotations: { "rewrite-target": target, ...more },
  });
const canary = (name: string, annotations: Record<string, string>) => [
  ingress(name),
  ingress(`${name}-canary`, {
    host: `${name}.test`,
    paths: ["/ b"],
    annotations: { canary: "true", ...annotations },
  }),
];

const paths = [
  ingress("paths", {
    paths: ["/ a", "/api b", "Exact /api/health c", "/docs/ c", "/both/ b", "Exact /both c", "/empty none"],
  }),
  ingress("loose", {
    paths: [`${LOOSE} /app a`, "/app/admin b", "/apple c", `${LOOSE} /app/x/ c`, "/other b:http"],
  }),
  ingress("older", { host: "merged.test", paths: ["/shared a"] }),
  ingress("newer", { host: "merged.test", paths: ["/shared b", "/own b"], day: 2 }),
  ingress("fallback", { paths: ["/only a"], spec: { defaultBackend: ingressBackend("c") } }),
  ingress("forty", { paths: Array.from({ length: 40 }, (_, index) => `/p${index} ${"abc"[index % 3]}`) }),
  ingress("wild", { host: "*.wild.test", tls: "wild" }),
  ingress("named", { host: "named.wild.test", paths: ["/named b"] }),
  ingress("hostless", { host: "", paths: ["/anywhere c"] }),
  ingress("aliased", { annotations: { "server-alias": "alias.test", "upstream-vhost": "inner.example" } }),

  ingress("fruit", { host: "regex.test", paths: ["/ba a", "Exact /exact a", "/t.e a"] }),
  ingress("versions", {
    host: "regex.test",
    paths: [
      `${LOOSE} /v[0-9]+/items$ b`,
      `${LOOSE} /ba/[a-z]{3} b`,
      `${LOOSE} /ti. c`,
      `${LOOSE} /one|/two c`,
    ],
    annotations: { "use-regex": "true" },
    day: 2,
  }),
  rewriting("strip", "/foo(/|$)(.*)", "/$2", { "x-forwarded-prefix": "/foo" }),
  rewriting("whole", "/whole", "/"),
  rewriting("swap", "/swap/([^/]+)/([^/]+)", "/$2/$1"),
];

const redirects = [
  ingress("secure", { tls: "hosts", paths: ["/ a", "/docs/ b", "/.well-known/acme-challenge/kept c"] }),
  ingress("sibling", { host: "secure.test", namespace: "team", paths: ["/team d"], day: 2 }),
  ingress("optional", { tls: "hosts", annotations: { "ssl-redirect": "false" } }),
  ingress("unnamed", { tls: "", paths: ["/ a", "/path/ b"] }),
  ingress("forced", { annotations: { "force-ssl-redirect": "true" } }),
  ingress("apex", {
    annotations: { "from-to-www-redirect": "true" },
    spec: { tls: [{ hosts: ["apex.test", "www.apex.test"], secretName: "hosts" }] },
  }),
  ingress("old", { tls: "hosts", annotations: { "permanent-redirect": "https://new.example/landing" } }),
  ingress("moved", {
    annotations: {
      "permanent-redirect": "https://new.example$request_uri",
      "permanent-redirect-code": "308",
    },
  }),
  ingress("away", {
    annotations: {
      "temporal-redirect": "http://status.example:8080/?from=away",
      "permanent-redirect": "https://new.example",
    },
  }),
  ingress("rooted", { annotations: { "app-root": "/app" } }),
];

const guards = [
  ingress("guarded"),
  ingress("admin", { host: "guarded.test", paths: ["/admin b", "/private/ b"], annotations: office, day: 2 }),
  ingress("denying", {
    annotations: { "denylist-source-range": BANNED, "allowlist-source-range": "10.213.0.0/24" },
  }),
  ingress("staff", { paths: ["/ a", "/.well-known/acme-challenge b"], annotations: password }),
  ingress("sso", { annotations: singleSignOn }),
  ingress("signin", { annotations: { ...singleSignOn, "auth-signin": "https://login.example/start" } }),
  ingress("oauth", { annotations: { "auth-url": "http://$host/check" } }),
  ingress("oauth-proxy", { host: "oauth.test", namespace: "team", paths: ["/check sso"], day: 2 }),
  ingress("mutual", { tls: "hosts", annotations: clientCertificates }),
  ingress("mutual-too", { host: "mutual.test", paths: ["/too b"], annotations: clientCertificates, day: 2 }),
  ingress("limited", { annotations: { "limit-rpm": "1" } }),
  ingress("snippet", {
    host: "guarded.test",
    paths: ["/snippet b"],
    annotations: { "configuration-snippet": "deny all;" },
    day: 3,
  }),
];

const proxying = [
  ingress("uploads", { annotations: { "proxy-body-size": "2m" } }),
  ingress("unlimited", { annotations: { "proxy-body-size": "0" } }),
  ingress("slow", { paths: ["/ slow"] }),
  ingress("impatient", {
    paths: ["/ slow"],
    annotations: { "proxy-read-timeout": "2", "proxy-send-timeout": "2" },
  }),
  ingress("brusque", { paths: ["/ brusque"] }),
  ingress("sticky", {
    paths: ["/ pair"],
    annotations: { affinity: "cookie", "session-cookie-name": "route" },
  }),
  ingress("cors", { annotations: { "enable-cors": "true", "cors-allow-origin": "https://app.example" } }),
  ingress("rpc", { tls: "hosts", paths: ["/shop.Cart grpc"], annotations: { "backend-protocol": "GRPC" } }),
  ingress("rpc-web", { host: "rpc.test", day: 2 }),
  ingress("unverified", { annotations: { "backend-protocol": "HTTPS" }, paths: ["/ c"] }),
  ingress("verified", {
    paths: ["/ tls"],
    annotations: {
      "backend-protocol": "HTTPS",
      "proxy-ssl-secret": "default/inner",
      "proxy-ssl-verify": "on",
      "proxy-ssl-name": "inner.test",
    },
  }),
  ingress("passed", { paths: ["/ tls"], annotations: { "ssl-passthrough": "true" } }),
  ...canary("switched", { "canary-by-header": "X-Canary", "canary-by-cookie": "beta" }),
  ...canary("valued", { "canary-by-header": "X-Team", "canary-by-header-value": "qa" }),
  ...canary("patterned", { "canary-by-header": "X-Team", "canary-by-header-pattern": "q[a-c]" }),
  ...canary("all", { "canary-weight": "100", "canary-by-cookie": "beta" }),
  ...canary("fifth", { "canary-weight": "20" }),
];

/** They lack their endpoints. */
export async function cluster(): Promise<Manifest[]> {
  const names = ["secure", "optional", "apex", "www.apex", "old", "mutual", "rpc"].map(
    (name) => `${name}.test`,
  );
  return [
    nginxDeployment(
      "--enable-ssl-passthrough",
      "--tcp-services-configmap=ingress-nginx/tcp-services",
      "--udp-services-configmap=ingress-nginx/udp-services",
    ),
    nginxConfigMap({ 5353: "default/dns:53" }, "udp-services"),
    m.service("dns", { ports: [{ port: 53, protocol: "UDP" }] }),
    nginxConfigMap({ 2222: "default/b:80" }, "tcp-services"),
    nginxConfigMap({ "allow-snippet-annotations": "true" }),
    ...["a", "b", "c", "none", "slow", "brusque", "pair", "grpc", "tls", "team/d", "team/sso"].map((name) =>
      m.service(name),
    ),
    m.tlsSecret("hosts", await pki.issue({ names })),
    m.tlsSecret("wild", await pki.issue({ names: ["*.wild.test"] })),
    opaqueSecret("clients", { "ca.crt": await clientAuthority.ca() }),
    m.caBundle("clients", await clientAuthority.ca()),
    opaqueSecret("inner", { "ca.crt": await pki.ca() }),
    m.caBundle("inner", await pki.ca()),
    opaqueSecret("users", { auth: `ann:{SHA}${createHash("sha1").update(PASSWORD).digest("base64")}\n` }),
    ...paths,
    ...redirects,
    ...guards,
    ...proxying,
  ];
}

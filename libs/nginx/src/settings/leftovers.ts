// The verdicts on annotations and ConfigMap keys that nothing is written for. The first that fits decides.
import type { Notes } from "../report.ts";
import type { Options } from "./options.ts";

type Entry = readonly [keys: RegExp, verdict: "convert" | "approximate" | "block" | "close", message: string];

const OFF = /^(0|f|false|off)$/i;

/** Switches that, when off, ask for what Envoy does anyway. */
const OFF_IN_ENVOY =
  /^(enable-(modsecurity|owasp-.*|open.*|ocsp|influxdb|syslog|rewrite-log|brotli)|proxy-(request-)?buffering|http2-push-preload|service-upstream|server-tokens|use-geoip2?|limit-.*|proxy-(redirect|cookie)-.*|ssl-(session-tickets|early-data|reject-handshake)|use-port-in-redirects|auth-tls-pass-.*|proxy-next-upstream-timeout)$/;

const ENTRIES: readonly Entry[] = [
  [
    /^(allow-snippet-annotations|annotations-risk-level|annotation-value-word-blocklist|allow-cross-namespace-resources|strict-validate-path-type|global-allowed-response-headers|enable-serial-reloads|nginx-status-.*|enable-vts-status|debug-connections)$/,
    "convert",
    "It governs only nginx's controller",
  ],
  [
    /^(main|stream)-snippet$/,
    "block",
    "Raw nginx text is left out; say the same with a TCPRoute or UDPRoute",
  ],
  [/modsecurity|owasp/, "close", "There is no web application firewall; put one in front, and remove this"],
  [
    /snippet$/,
    "close",
    "Raw nginx text may hold an access rule; remove it, and say the same with a route or a TrafficPolicy",
  ],
  [/^block-(user-agents|referers)$/, "close", "Clients cannot be refused by this header; remove it"],
  [/auth-(cache-|keepalive)/, "approximate", "The service is asked about every request"],
  [
    /auth-(proxy-set-headers|request-redirect)$/,
    "close",
    "The service may decide by headers that it would not get; remove this",
  ],
  [/^auth-tls-pass-certificate-to-upstream$/, "block", "Backends get no ssl-client-cert header"],
  [/^auth-tls-error-page$/, "approximate", "A failed handshake shows no page"],
  [
    /^(auth-tls-verify-depth|(global-)?auth-(method|signin.*|response-headers|always-set-cookie)|canary-.*|session-cookie-(name|path|domain|samesite|expires|max-age|secure)|affinity-mode)$/,
    "convert",
    "It has no effect by itself",
  ],
  [
    /^(limit-(connections|rate.*)|global-rate-limit.*)$/,
    "block",
    "Only requests a second or minute can be limited; use limit-rps",
  ],
  [
    /^(default-backend|custom-http-errors|disable-proxy-intercept-errors)$/,
    "block",
    "Errors reach the client as they are, with no custom page",
  ],
  [
    /^proxy-(redirect|cookie)-/,
    "block",
    "Location and Set-Cookie are not rewritten; have the backend send the public form",
  ],
  [/^mirror-/, "block", "No copies are sent; add a RequestMirror filter that names a Service"],
  [/^service-upstream$/, "approximate", "Requests go to the pods, and not to the Service's address"],
  [
    /^(session-cookie-|affinity-canary-behavior|upstream-hash-by-subset)/,
    "approximate",
    "Envoy's own handling of sessions applies",
  ],
  [/buffer|temp-file/, "approximate", "Envoy streams bodies, and takes up to 60 KiB of headers"],
  [
    /^(enable-)?(open(tracing|telemetry)|otel|otlp|zipkin|jaeger|datadog|influxdb)/,
    "approximate",
    "Not carried over; set tracing in a TrafficPolicy",
  ],
  [/(^|-)(sys)?log(-|$)/, "approximate", "Not carried over; set accessLogs in a TrafficPolicy"],
  [/^(proxy-)?ssl-|^enable-ocsp$/, "approximate", "Envoy's own TLS settings apply"],
  [
    /^(worker-|max-worker-|keep-alive-|upstream-keepalive-|http2-|gzip-|brotli-|lua-|limit-conn-|client-.*-timeout$|proxy-(http-version|stream-.*|next-upstream-timeout|protocol-header-timeout)$|connection-proxy-header$|server-tokens$|reuse-port$|enable-multi-accept$|use-(http2|geoip2?|port-in-redirects)$|disable-ipv6|ignore-invalid-headers$|generate-request-id$|bind-address$)|hash-(max|bucket)-size$/,
    "approximate",
    "It tunes nginx, and Envoy's own setting applies",
  ],
  [
    /auth|allow|deny|white-?list|black-?list|block|source-range|secur/i,
    "close",
    "It is unknown, and may be an access rule; correct or remove it",
  ],
];

const UNKNOWN: Entry = [/./, "block", "It is unknown, and left out; correct or remove it"];

export function judgeLeftovers(options: Options): void {
  for (const key of options.unread) {
    const value = options.text(key);
    if (value === undefined || (OFF.test(value) && OFF_IN_ENVOY.test(key))) continue;
    const [, verdict, message] = ENTRIES.find(([keys]) => keys.test(key)) ?? UNKNOWN;
    options[verdict](key, message);
  }
}

const TOOLS =
  /^(kubectl\.kubernetes\.io|(meta\.)?helm\.sh|argocd\.argoproj\.io|.*\.fluxcd\.io|field\.cattle\.io)\//;

export const isToolsRecord = (annotation: string): boolean => TOOLS.test(annotation);

const FOREIGN: readonly [keys: RegExp, verdict: keyof Notes, message: string][] = [
  [/^kubernetes\.io\/ingress\.class$/, "converted", ""],
  [
    /^((acme\.)?cert-manager\.io\/|kubernetes\.io\/tls-acme$)/,
    "converted",
    "It stays on the Ingress until the cutover hands the certificate over",
  ],
  [/^external-dns\./, "converted", "It stays on the Ingress, so that DNS moves only with the cutover"],
  [TOOLS, "converted", "It is a tool's own record, and is not copied"],
];

/** The annotations that are not nginx's. */
export function judgeForeign(keys: readonly string[], notes: Notes): void {
  for (const key of keys) {
    const [, verdict, message] = FOREIGN.find(([known]) => known.test(key)) ?? [];
    notes[verdict ?? "approximated"](key, message ?? "nginx does not read it, and it is not copied");
  }
}

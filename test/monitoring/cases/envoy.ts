import { type AlertCase, DAY, HOUR, steady } from "./alert-case.ts";

/** One proxy served `before` for a day. A week and ten minutes from the start, another serves `now`. */
const served = (before: number, now: number, daysLeft: number) => {
  const expiry =
    'envoy_listener_ssl_certificate_expiration_unix_time_seconds{envoy_tls_certificate="eu/shop/tls"';
  return {
    every: "5m",
    at: "7d10m",
    series: {
      [`${expiry},instance="p1"}`]: `${before}+0x288`,
      [`${expiry},instance="p2"}`]: `_x2000 ${now}+0x30`,
      'envoy_server_days_until_first_cert_expiring{instance="p2"}': `_x2000 ${daysLeft}+0x30`,
    },
  };
};
const servedUntil = (time: string) => [
  {
    envoy_tls_certificate: "eu/shop/tls",
    summary: `A proxy serves eu/shop/tls, which is valid until ${time} +0000 UTC.`,
  },
];

const RESETS = 'envoy_listener_server_ssl_socket_factory_downstream_context_secrets_not_ready{instance="p1"}';
const TIMEOUTS = 'envoy_sds_init_fetch_timeout{instance="p1"}';
const LACKS = [
  { instance: "p1", summary: "Proxy p1 lacks a secret, and resets the connections that need it." },
];
const WARMING = 'envoy_listener_manager_total_listeners_warming{instance="p1"}';
const connected = (instance: string) =>
  `envoy_control_plane_connected_state{job="web",instance="${instance}"}`;

export const envoyCases: Record<string, AlertCase[]> = {
  EnvoyCertificateExpiring: [
    {
      when: "an old one has two days left",
      ...served(9 * DAY, 9 * DAY, 1),
      fires: servedUntil("1970-01-10 00:00:00"),
    },
    {
      when: "a short-lived one is in its last hour",
      ...served(DAY, 7 * DAY + HOUR, 0),
      fires: servedUntil("1970-01-08 01:00:00"),
    },
    { when: "a short-lived one has two days left", ...served(2 * DAY, 9 * DAY, 1), fires: [] },
    {
      when: "an old one has four days left, and another has less",
      ...served(11 * DAY, 11 * DAY, 1),
      fires: [],
    },
    { when: "the proxy no longer serves any", ...served(DAY, DAY, 2 ** 32 - 1), fires: [] },
  ],
  EnvoySecretMissing: [
    { when: "connections are reset", series: { [RESETS]: "0+5x30" }, fires: LACKS },
    { when: "a secret never came", series: { [TIMEOUTS]: "0+0x18 1+0x10" }, fires: LACKS },
    { when: "both were long ago", series: { [RESETS]: steady(5), [TIMEOUTS]: steady(1) }, fires: [] },
  ],
  EnvoyListenerStuck: [
    {
      when: "it stays warming",
      series: { [WARMING]: steady(1) },
      fires: [
        { instance: "p1", summary: "Proxy p1 has a listener that still waits for a secret or its routes." },
      ],
    },
    { when: "it has just changed", series: { [WARMING]: "0+0x19 1" }, fires: [] },
  ],
  EnvoyDisconnected: [
    {
      when: "one of two stays away",
      series: { [connected("p1")]: steady(0), [connected("p2")]: steady(1) },
      fires: [{ job: "web", summary: "Proxies of web (1) have no stream to an edge." }],
    },
    { when: "one is reconnecting", series: { [connected("p1")]: "1+0x19 0" }, fires: [] },
  ],
};

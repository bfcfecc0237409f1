import { type AlertCase, DAY, HOUR, objects, steady, twice } from "./alert-case.ts";

const NOW = 20 * 60;

const certificate = (left: number, life: number) => ({
  ...twice("certificate_expiry_timestamp_seconds", 'cluster="eu",secret="shop/tls"', steady(NOW + left)),
  ...twice("certificate_lifetime_seconds", 'cluster="eu",secret="shop/tls"', steady(life)),
});
const certificateThat = (does: string) => [
  { cluster: "eu", secret: "shop/tls", summary: `The certificate in shop/tls of cluster eu ${does}.` },
];

const readiness = (condition: string, values: string, namespace = 'namespace="shop"') => ({
  [`certmanager_certificate_ready_status{${namespace},name="tls",condition="${condition}"}`]: values,
});
const NOT_READY = "cert-manager's Certificate shop/tls is not ready.";

export const certificateCases: Record<string, AlertCase[]> = {
  ChanceryCertificateExpiring: [
    {
      when: "13 days of 90 are left",
      series: certificate(13 * DAY, 90 * DAY),
      fires: certificateThat("expires in 13d 0h 0m 0s"),
    },
    {
      when: "20 hours of 6 days are left",
      series: certificate(20 * HOUR, 6 * DAY),
      fires: certificateThat("expires in 20h 0m 0s"),
    },
    { when: "15 days of 365 are left", series: certificate(15 * DAY, 365 * DAY), fires: [] },
    { when: "1 day of 6 is left", series: certificate(DAY, 6 * DAY), fires: [] },
    { when: "it has expired", series: certificate(-60, 90 * DAY), fires: [] },
  ],
  ChanceryCertificateExpired: [
    { when: "it has expired", series: certificate(-60, 90 * DAY), fires: certificateThat("has expired") },
    { when: "a minute is left", series: certificate(60, 90 * DAY), fires: [] },
  ],
  ChancerySecretRefused: [
    {
      when: "a Secret is held back",
      series: objects("Secret", 1, 1),
      fires: [
        {
          cluster: "eu",
          summary: "Cluster eu has refused Secrets (1). The last good certificate of each is served.",
        },
      ],
    },
    {
      when: "only a route is",
      series: { ...objects("HTTPRoute", 1, 1), ...objects("Secret", 0, 0) },
      fires: [],
    },
  ],
  ChanceryEdgeCannotUnseal: [
    {
      when: "secrets stay sealed",
      series: { 'chancery_unopened_secrets{instance="e1"}': steady(3) },
      fires: [{ instance: "e1", summary: "Edge e1 cannot unseal some secrets (3)." }],
    },
    { when: "they have been opened", series: { chancery_unopened_secrets: "3+0x10 0+0x20" }, fires: [] },
  ],
  CertManagerCertificateNotReady: [
    {
      when: "it is not ready",
      series: readiness("False", steady(1)),
      fires: [{ namespace: "shop", name: "tls", summary: NOT_READY }],
    },
    {
      when: "the scrape has renamed its namespace",
      series: readiness("Unknown", steady(1), 'namespace="cm",exported_namespace="shop"'),
      fires: [{ namespace: "cm", exported_namespace: "shop", name: "tls", summary: NOT_READY }],
    },
    {
      when: "it is ready",
      series: { ...readiness("True", steady(1)), ...readiness("False", steady(0)) },
      fires: [],
    },
    { when: "it is being issued", series: readiness("False", "0+0x15 1+0x15"), fires: [] },
  ],
};

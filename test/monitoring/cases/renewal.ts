import { type AlertCase, DAY, HOUR, steady } from "./alert-case.ts";

const NOW = 20 * 60;

const SHOP = { cluster: "eu", namespace: "shop", name: "tls" };
const ofShop = (metric: string, values: string, namespace = 'namespace="shop"') => ({
  [`chancery_tlscertificate_${metric}{cluster="eu",${namespace},name="tls"}`]: values,
});
const FAILING = "TLSCertificate shop/tls of cluster eu cannot be issued or renewed.";

const dueAndExpiringIn = (due: number, left: number) => ({
  ...ofShop("renewal_timestamp_seconds", steady(NOW + due)),
  ...ofShop("expiry_timestamp_seconds", steady(NOW + left)),
});

const own = (left: number, life: number) => ({
  'chancery_own_certificate_expiry_timestamp_seconds{instance="e1",use="xds"}': steady(NOW + left),
  'chancery_own_certificate_lifetime_seconds{instance="e1",use="xds"}': steady(life),
});
const OWN = [
  { instance: "e1", use: "xds", summary: "The xds certificate of e1 is about to expire, or has." },
];

export const renewalCases: Record<string, AlertCase[]> = {
  ChanceryRenewalFailing: [
    {
      when: "it keeps failing",
      series: ofShop("renewal_failing", steady(1)),
      fires: [{ ...SHOP, summary: FAILING }],
    },
    {
      when: "the scrape has renamed its namespace",
      series: ofShop("renewal_failing", steady(1), 'namespace="chancery",exported_namespace="shop"'),
      fires: [{ ...SHOP, namespace: "chancery", exported_namespace: "shop", summary: FAILING }],
    },
    { when: "a retry succeeded", series: ofShop("renewal_failing", "1+0x11 0+0x19"), fires: [] },
  ],
  ChanceryRenewalOverdue: [
    {
      when: "16 days of 30 have passed",
      series: dueAndExpiringIn(-16 * DAY, 14 * DAY),
      fires: [
        {
          ...SHOP,
          summary:
            "TLSCertificate shop/tls of cluster eu is nearer to its expiry than to when it was due for renewal.",
        },
      ],
    },
    { when: "14 days of 30 have passed", series: dueAndExpiringIn(-14 * DAY, 16 * DAY), fires: [] },
    { when: "a short-lived one is not yet due", series: dueAndExpiringIn(60, HOUR), fires: [] },
  ],
  ChanceryOwnCertificateExpiring: [
    { when: "13 days of 365 are left", series: own(13 * DAY, 365 * DAY), fires: OWN },
    { when: "3 hours of 24 are left", series: own(3 * HOUR, DAY), fires: OWN },
    { when: "it has expired", series: own(-HOUR, DAY), fires: OWN },
    { when: "15 days of 365 are left", series: own(15 * DAY, 365 * DAY), fires: [] },
    { when: "8 hours of 24 are left", series: own(8 * HOUR, DAY), fires: [] },
  ],
  ChanceryReloadFailing: [
    {
      when: "a reload keeps failing",
      series: { 'chancery_reload_pending{instance="p1"}': steady(1) },
      fires: [{ instance: "p1", summary: "The workload beside p1 has not reloaded its new certificate." }],
    },
    { when: "one is under way", series: { chancery_reload_pending: "0+0x18 1+0x2" }, fires: [] },
  ],
};

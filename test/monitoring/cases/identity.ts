import { type AlertCase, DAY, steady } from "./alert-case.ts";

const NOW = 20 * 60;

const WEB = { cluster: "eu", fleet: "eu.shop.web" };
const ofWeb = (metric: string, values: string) => ({
  [`chancery_proxy_certificate_${metric}{cluster="eu",fleet="eu.shop.web"}`]: values,
});

const withDaysLeft = (days: number) => ({
  ...ofWeb("renewal_timestamp_seconds", steady(NOW + (days - 20) * DAY)),
  ...ofWeb("expiry_timestamp_seconds", steady(NOW + days * DAY)),
});
const EXPIRING = [
  {
    ...WEB,
    summary: "The proxies of eu.shop.web in cluster eu have under a third of their certificate's life left.",
  },
];

const caWith = (days: number) => ({ chancery_hub_ca_expiry_timestamp_seconds: steady(NOW + days * DAY) });

export const identityCases: Record<string, AlertCase[]> = {
  ChanceryProxyCertificateFailing: [
    {
      when: "it keeps failing",
      series: ofWeb("failing", steady(1)),
      fires: [{ ...WEB, summary: "Cluster eu cannot get a certificate for the proxies of eu.shop.web." }],
    },
    { when: "a retry succeeded", series: ofWeb("failing", "1+0x11 0+0x19"), fires: [] },
  ],
  ChanceryProxyCertificateExpiring: [
    { when: "9 days of 30 are left", series: withDaysLeft(9), fires: EXPIRING },
    { when: "it has expired", series: withDaysLeft(-1), fires: EXPIRING },
    { when: "11 days of 30 are left", series: withDaysLeft(11), fires: [] },
  ],
  ChanceryHubCaExpiring: [
    {
      when: "89 days are left",
      series: caWith(89),
      fires: [{ summary: "The hub's CA has under 90 days left." }],
    },
    { when: "91 days are left", series: caWith(91), fires: [] },
  ],
};

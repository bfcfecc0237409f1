import { type AlertCase, steady } from "./alert-case.ts";

const findings = (outcome: string, values: string) => ({
  [`chancery_verify_findings{job="eu",outcome="${outcome}"}`]: values,
});

const lastRun = (values: string, instance = "v1") => ({
  [`chancery_verify_last_run_timestamp_seconds{job="eu",instance="${instance}"}`]: values,
});
const NOT_RUNNING = [{ job: "eu", summary: "chancery verify has completed no run for over 15 minutes." }];

export const verifyCases: Record<string, AlertCase[]> = {
  ChanceryServedDiffersFromSource: [
    {
      when: "drift lasts",
      series: findings("drift", steady(2)),
      fires: [{ job: "eu", summary: "Proxies serve certificates (2) that differ from the source's." }],
    },
    { when: "a deleted Secret has its grace", series: findings("drift", "0+0x14 1+0x6"), fires: [] },
    { when: "only a proxy is down", series: findings("unchecked", steady(1)), fires: [] },
  ],
  ChanceryHostsUnverified: [
    {
      when: "a proxy is down and a chain is incomplete",
      series: { ...findings("unchecked", steady(3)), ...findings("invalid", steady(1)) },
      fires: [
        { job: "eu", outcome: "invalid", summary: "Some hosts or proxies (1) are invalid." },
        { job: "eu", outcome: "unchecked", summary: "Some hosts or proxies (3) are unchecked." },
      ],
    },
    {
      when: "all is well",
      series: { ...findings("ok", steady(9)), ...findings("invalid", steady(0)) },
      fires: [],
    },
  ],
  ChanceryVerifyNotRunning: [
    { when: "it is stuck", series: lastRun("0+60x5 300+0x34"), at: "40m", fires: NOT_RUNNING },
    { when: "it has died", series: lastRun("0+60x5 stale"), at: "40m", fires: NOT_RUNNING },
    { when: "it runs", series: lastRun("0+60x40"), at: "40m", fires: [] },
    {
      when: "another has taken over",
      series: { ...lastRun("0+60x5 stale"), ...lastRun("_x6 360+60x34", "v2") },
      at: "40m",
      fires: [],
    },
    { when: "there never was one", series: { up: steady(1) }, fires: [] },
  ],
};

import { type AlertCase, steady, twice } from "./alert-case.ts";

const silent = (part: string) => ({
  part,
  summary: `No ${part} is being scraped, and the alerts that rest on one are blind.`,
});

export const hubCases: Record<string, AlertCase[]> = {
  ChanceryClusterStale: [
    {
      when: "no builder hears it",
      series: twice("cluster_silence_seconds", 'cluster="eu"', "0+60x30"),
      fires: [{ cluster: "eu", summary: "Cluster eu was last known to be current 20m 0s ago." }],
    },
    {
      when: "one builder finds it merely quiet",
      series: {
        'chancery_cluster_silence_seconds{cluster="eu",instance="b1"}': "0+60x30",
        'chancery_cluster_silence_seconds{cluster="eu",instance="b2"}': steady(20),
      },
      fires: [],
    },
  ],
  ChanceryOperatorLost: [
    {
      when: "every builder has lost it",
      series: twice("operator_connected", 'cluster="eu"', "1+0x9 0+0x20"),
      fires: [
        {
          cluster: "eu",
          summary: "Cluster eu has lost its operator, so its objects' statuses are not updated.",
        },
      ],
    },
    {
      when: "one builder still sees it",
      series: {
        'chancery_operator_connected{cluster="eu",instance="b1"}': steady(0),
        'chancery_operator_connected{cluster="eu",instance="b2"}': steady(1),
      },
      fires: [],
    },
    {
      when: "it is restarting",
      series: twice("operator_connected", 'cluster="eu"', "1+0x17 0+0x3"),
      fires: [],
    },
  ],
  ChanceryKindUnreadable: [
    {
      when: "a right is missing",
      series: twice("source_unreadable_kinds", 'cluster="eu"', steady(2)),
      fires: [
        {
          cluster: "eu",
          summary: "The watchers of cluster eu cannot read 2 kind(s), whose new objects have no effect.",
        },
      ],
    },
    {
      when: "it has been granted",
      series: twice("source_unreadable_kinds", 'cluster="eu"', "2+0x9 0+0x20"),
      fires: [],
    },
  ],
  ChanceryProvisioningFailing: [
    {
      when: "one fleet keeps failing",
      series: {
        'chancery_provisioning_failing{cluster="eu",fleet="eu.a"}': steady(1),
        'chancery_provisioning_failing{cluster="eu",fleet="eu.b"}': steady(0),
      },
      fires: [
        {
          cluster: "eu",
          fleet: "eu.a",
          summary: "The operator of cluster eu cannot write the proxies of fleet eu.a.",
        },
      ],
    },
    {
      when: "it has only just failed",
      series: { 'chancery_provisioning_failing{cluster="eu",fleet="eu.a"}': "0+0x17 1+0x3" },
      fires: [],
    },
  ],
  ChanceryHubSilent: [
    {
      when: "the builders' series vanish",
      series: { chancery_build_seconds_count: "1+0x10 stale", chancery_xds_streams: steady(0) },
      fires: [silent("builder")],
    },
    { when: "there never were any", series: {}, fires: [silent("builder"), silent("edge")] },
    {
      when: "one builder of two is left",
      series: {
        'chancery_build_seconds_count{instance="b1"}': "1+0x10 stale",
        'chancery_build_seconds_count{instance="b2"}': steady(0),
        chancery_xds_streams: steady(0),
      },
      fires: [],
    },
  ],
  ChanceryServiceNotReady: [
    {
      when: "it stays unready",
      series: { 'chancery_ready{job="builder",instance="b1"}': steady(0) },
      fires: [{ job: "builder", instance: "b1", summary: "builder at b1 runs but is not ready." }],
    },
    { when: "it is starting", series: { chancery_ready: "_x18 0+0x10" }, fires: [] },
  ],
};

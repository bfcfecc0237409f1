import { type AlertCase, objects, steady, twice } from "./alert-case.ts";

const proxies = (state: string, values: string) => twice("proxies", `fleet="web",state="${state}"`, values);
const held = (reason, count) => ({
  [`chancery_held_changes{fleet="web",reason="${reason}"}`]: steady(count),
});

const REJECTED = [{ summary: "Proxies have rejected their configuration." }];

const changes = (quick: string, all: string) => ({
  'chancery_propagation_seconds_bucket{le="1"}': quick,
  'chancery_propagation_seconds_bucket{le="5"}': all,
  'chancery_propagation_seconds_bucket{le="+Inf"}': all,
  chancery_propagation_seconds_count: all,
});

const cutoverBlocked = (values: string) => ({
  'chancery_cutover_blocked{cluster="eu",namespace="shop",name="web",phase="MovingDNS"}': values,
});

export const configurationCases: Record<string, AlertCase[]> = {
  ChanceryObjectRefused: [
    {
      when: "one of three has no stand-in",
      series: objects("Secret", 3, 2),
      fires: [
        {
          cluster: "eu",
          kind: "Secret",
          summary: "Cluster eu has refused Secret objects (1) with no good form to stand in.",
        },
      ],
    },
    { when: "each has one", series: objects("Secret", 2, 2), fires: [] },
  ],
  ChanceryObjectHeldBack: [
    {
      when: "a route is held back",
      series: objects("HTTPRoute", 1, 1),
      fires: [
        {
          cluster: "eu",
          kind: "HTTPRoute",
          summary: "Cluster eu has refused HTTPRoute objects (1). The last good form of each is served.",
        },
      ],
    },
    {
      when: "only a Secret is",
      series: { ...objects("Secret", 1, 1), ...objects("HTTPRoute", 0, 0) },
      fires: [],
    },
  ],
  ChanceryMassDeletionHeld: [
    {
      when: "a prune is held",
      series: held("mass-deletion", 40),
      fires: [{ fleet: "web", summary: "Fleet web holds back changes that would remove many of its hosts." }],
    },
    {
      when: "the fleet is only frozen",
      series: { ...held("frozen", 3), ...held("mass-deletion", 0) },
      fires: [],
    },
  ],
  ChanceryChangeStopped: [
    {
      when: "a rollout failed",
      series: held("failed", 2),
      fires: [{ fleet: "web", reason: "failed", summary: "Fleet web holds back failed changes (2)." }],
    },
    { when: "a rollout is under way", series: { ...held("rollout", 2), ...held("refused", 0) }, fires: [] },
  ],
  ChanceryProxiesRejecting: [
    {
      when: "there was one NACK",
      series: { 'chancery_xds_replies_total{reply="nack"}': "0+0x15 1+0x15" },
      fires: REJECTED,
    },
    { when: "an old NACK still stands", series: proxies("refusing", steady(1)), fires: REJECTED },
    {
      when: "an old NACK is cured",
      series: {
        'chancery_xds_replies_total{reply="nack"}': steady(4),
        'chancery_xds_replies_total{reply="ack"}': "0+9x30",
        ...proxies("refusing", steady(0)),
      },
      fires: [],
    },
  ],
  ChanceryProxiesBehind: [
    {
      when: "some stay behind or unknown",
      series: { ...proxies("behind", steady(2)), ...proxies("unknown", steady(1)) },
      fires: [
        { fleet: "web", summary: "Fleet web has proxies (3) that are not known to have its configuration." },
      ],
    },
    {
      when: "some have just fallen behind",
      series: { ...proxies("behind", "0+0x17 2+0x12"), ...proxies("current", steady(9)) },
      fires: [],
    },
  ],
  ChanceryPropagationSlow: [
    {
      when: "a fifth of changes are slow",
      series: changes("0+8x30", "0+10x30"),
      fires: [{ summary: "One change in ten takes over a second to reach its last proxy." }],
    },
    { when: "one in twenty is", series: changes("0+19x30", "0+20x30"), fires: [] },
    { when: "the only change was", series: changes(steady(0), "0+0x10 1+0x20"), fires: [] },
  ],
  ChanceryCutoverBlocked: [
    {
      when: "it has waited for 35 minutes",
      series: cutoverBlocked("1+0x40"),
      at: "35m",
      fires: [
        {
          cluster: "eu",
          namespace: "shop",
          name: "web",
          summary: "Cutover shop/web of cluster eu needs a person.",
        },
      ],
    },
    {
      when: "someone moved the record in time",
      series: cutoverBlocked("1+0x20 0+0x20"),
      at: "35m",
      fires: [],
    },
  ],
};

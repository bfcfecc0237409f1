import { type AlertCase, steady } from "./alert-case.ts";

const reachable = (instance: string, values: string) => ({
  [`chancery_hub_reachable{cluster="eu",instance="${instance}"}`]: values,
});
const serving = (values: string) => ({ 'chancery_standby_serving{fleet="eu.default.web"}': values });

export const workloadCases: Record<string, AlertCase[]> = {
  ChanceryHubUnreachable: [
    {
      when: "no watcher reaches NATS",
      series: { ...reachable("w1", steady(0)), ...reachable("w2", steady(0)) },
      fires: [{ cluster: "eu", summary: "No watcher of cluster eu reaches the hub's NATS." }],
    },
    { when: "one does", series: { ...reachable("w1", steady(0)), ...reachable("w2", steady(1)) }, fires: [] },
  ],
  ChanceryOnStandby: [
    {
      when: "proxies stay at the standby",
      series: serving(steady(1)),
      fires: [
        {
          fleet: "eu.default.web",
          summary: "Proxies of fleet eu.default.web have left the hub for their standby.",
        },
      ],
    },
    { when: "they have gone back", series: serving("1+0x10 0+0x10"), fires: [] },
  ],
};

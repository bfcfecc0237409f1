import { z } from "zod";
import { count, ListQuery, listOf, Nack, time } from "./common.ts";

export const ProxyState = z
  .enum(["refusing", "behind", "unknown", "starting", "current"])
  .describe("Starting: it has no configuration yet. Unknown: its edge is silent");
export type ProxyState = z.infer<typeof ProxyState>;

export const ProxyCounts = z.object({
  total: count,
  current: count,
  behind: count,
  starting: count,
  refusing: count,
  unknown: count,
});
export type ProxyCounts = z.infer<typeof ProxyCounts>;

export const Fleet = z.object({
  name: z.string(),
  revision: count.describe("0 until its first commit"),
  committedAt: time.optional(),
  owner: z.string().optional().describe("The builder that writes it"),
  clusters: z.array(z.string()).describe("The clusters that it is built from"),
  versions: z.record(z.string(), z.string()).describe("By resource type, <revision>-<hash>"),
  proxies: ProxyCounts,
  nacks: z.array(Nack),
});
export type Fleet = z.infer<typeof Fleet>;

export const FleetList = listOf(Fleet);
export type FleetList = z.infer<typeof FleetList>;

export const FleetParams = z.object({ fleet: z.string().max(400) });

export const ProxyInfo = z.object({
  node: z.string(),
  peer: z.string(),
  certificate: z
    .object({
      proxy: z.string().describe("As `chancery revoke --proxy` takes it"),
      cluster: z.string(),
      serial: z.string(),
      notAfter: time,
    })
    .optional()
    .describe("What it presented when it connected. Absent if its edge serves without TLS"),
  edge: z.string(),
  state: ProxyState,
  connectedAt: time,
  protocol: z.string().describe("delta or sotw"),
  held: z.boolean().describe("Its edge keeps it waiting, since it may have newer content than the edge"),
  accepted: count.describe("It has accepted every change up to this revision"),
  versions: z.record(z.string(), z.string()).describe("By resource type, the last version that it accepted"),
  nacks: z.array(Nack),
});
export type ProxyInfo = z.infer<typeof ProxyInfo>;

export const ProxyQuery = ListQuery.extend({ state: ProxyState.optional() });

export const ProxyList = listOf(ProxyInfo);
export type ProxyList = z.infer<typeof ProxyList>;

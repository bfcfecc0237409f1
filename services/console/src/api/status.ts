import { z } from "zod";
import { Certificate, CertificateCounts } from "./certificates.ts";
import { Clock, count, time } from "./common.ts";
import { Fleet, ProxyCounts } from "./fleets.ts";
import { Problem, ProblemCounts } from "./problems.ts";

export const Cluster = z.object({
  name: z.string(),
  reported: z.boolean().describe("False if no builder reports it, so that only its name is known"),
  complete: z.boolean().describe("A builder has had a complete listing of it"),
  stale: z.boolean(),
  staleBecause: z.string().optional(),
  uid: z.string().optional().describe("The UID of kube-system to which its name is bound"),
  refusal: z.enum(["unlisted", "revoked"]).optional().describe("Why its messages are ignored"),
  claimants: z.array(z.string()).describe("The UIDs of other live clusters that are refused its name"),
  objects: count,
  watcherSilence: z.number().optional().describe("Milliseconds since its watcher's last heartbeat"),
  sourceSilence: z.number().optional().describe("How long the watcher had then not heard from its source"),
  watchDelay: z.number().optional().describe("Milliseconds from a write to its watch event, if measured"),
  backlog: count.describe("Messages on NATS that the builder has yet to read"),
  clock: Clock.optional(),
  unreadableFiles: z.array(z.string()),
  absentKinds: z.array(z.string()).optional().describe("Kinds whose CRD is not installed, if any"),
  unreadableKinds: z.array(z.string()).optional().describe("Kinds that its watcher cannot read, if any"),
  operator: z
    .enum(["connected", "lost", "none"])
    .optional()
    .describe(
      "Lost: a builder saw one, and no longer does. None: no builder has seen one. Absent if unknown",
    ),
});
export type Cluster = z.infer<typeof Cluster>;

const Process = z.object({
  id: z.string(),
  startedAt: time,
  silent: z.boolean().describe("It has stopped reporting, so the rest may no longer hold"),
  reportAge: z.number().describe("Milliseconds since its last report"),
  clock: Clock.optional(),
});

export const Builder = Process.extend({
  fleets: z.array(z.string()).describe("The fleets that it owns"),
  trouble: z.string().optional().describe("Why it cannot work"),
});
export type Builder = z.infer<typeof Builder>;

export const Edge = Process.extend({
  address: z.string(),
  streams: count,
  unknownFleets: z.array(z.string()).describe("Fleets that proxies ask for and that are not built"),
  unopened: z.array(z.string()).describe("<fleet> <type>/<name> of secrets that it cannot unseal"),
});
export type Edge = z.infer<typeof Edge>;

export const Status = z.object({
  now: time,
  traceUrl: z.string().optional().describe("A link into the tracing back end, with {traceId} to fill in"),
  clusters: z.array(Cluster),
  builders: z.array(Builder),
  edges: z.array(Edge),
  fleets: z.array(Fleet),
  proxies: ProxyCounts.describe("Of all fleets"),
  problems: ProblemCounts.extend({ first: z.array(Problem).describe("The worst few") }),
  certificates: CertificateCounts.extend({
    first: z.array(Certificate).describe("The few that expire next"),
  }),
});
export type Status = z.infer<typeof Status>;

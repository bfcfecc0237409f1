import { z } from "zod";
import { Certificate } from "./certificates.ts";
import { Change } from "./changes.ts";
import { count, Nack, ObjectName, time } from "./common.ts";
import { ProxyState } from "./fleets.ts";

export const ObjectQuery = z.object({
  kind: z.string().describe("In any case"),
  namespace: z.string().max(63).default("").describe("Leave out for a cluster-scoped object"),
  name: z.string().min(1).max(253),
  cluster: z.string().max(63).optional().describe("Needed only if several clusters hold the name"),
});

/** Where a fleet's connected proxies stand with one object's content. Each is counted once. */
export const Uptake = z.object({
  accepted: count,
  refused: count,
  pending: count,
  starting: count.describe("Connected, but without a first configuration, and so not serving"),
  unknown: count.describe(
    "On a silent edge, whatever it had answered; or among more NACKs than its edge lists",
  ),
  nacks: z.array(Nack),
});
export type Uptake = z.infer<typeof Uptake>;

export const Laggard = z.object({
  node: z.string(),
  edge: z.string(),
  state: ProxyState.exclude(["current"]),
  message: z.string().optional().describe("Envoy's words, if it refused"),
});
export type Laggard = z.infer<typeof Laggard>;

export const ObjectInFleet = z.object({
  fleet: z.string(),
  committed: z
    .boolean()
    .describe("False until this content is in the fleet. No proxy counts as accepted then"),
  hold: z.string().optional().describe("Why the fleet keeps this content back, if it does"),
  revision: count.optional().describe("A proxy that has this revision has this content"),
  resources: z.array(z.string()).describe("<type>/<name> of the first resources that come from the object"),
  uptake: Uptake,
  change: Change.optional().describe("Its latest change, if that was seen to happen"),
  laggards: z
    .array(Laggard)
    .describe("The first proxies that lack it; names trail `uptake` by a few seconds"),
});
export type ObjectInFleet = z.infer<typeof ObjectInFleet>;

export const ObjectReport = z.object({
  now: time,
  object: ObjectName,
  deleted: z.boolean().describe("The hub no longer holds it, and only its last change is known"),
  hash: z.string().optional().describe("Of the content that the builder last read"),
  generation: count.optional(),
  refusal: z.string().optional().describe("Why this content is not in use at all"),
  heldBack: z.boolean().describe("Its last accepted form is served in its place"),
  problems: z.array(z.string()),
  advice: z.array(z.string()).describe("What deserves a look, although it is served as written"),
  certificate: Certificate.optional(),
  staleBecause: z.string().optional().describe("Set if its cluster is stale"),
  fleets: z.array(ObjectInFleet).describe("With a `refusal`, these tell of what is served in its place"),
});
export type ObjectReport = z.infer<typeof ObjectReport>;

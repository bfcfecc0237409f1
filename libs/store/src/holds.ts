// What keeps a fleet from serving its objects as they are. People's orders are decisions of the hub. What comes of
// them, and what the builder decides alone, is committed with the fleet's resources, so the two cannot disagree.
import { HOLD_REASONS, type HoldReason, hashOf, safeguards } from "@chancery/model";
import { z } from "zod";
import type { Commit, Snapshots } from "./store.ts";

/** Beside the resources, a fleet's index has these keys. Each older release takes them for a type that it does not know. */
export const HOLDS_KEY = "holds/state";
/** Followed by a resource's key: what the canaries get in its place. An empty body stands for none. */
export const CANARY_PREFIX = "canary/";

/** In an order's subject, it stands for the whole fleet. */
export const WHOLE_FLEET = "*";

export { HOLD_REASONS, type HoldReason };

/** By the key of an object, with its cluster. */
const forms = z.record(z.string(), z.string());

const order = z.object({
  by: z.string(),
  note: z.string().default(""),
  /** Of a rollback: the revision that it went back to, and what its objects were then. */
  revision: z.number().optional(),
  forms: forms.default({}),
});

export type Order = z.output<typeof order>;

export const parseOrder = (json: string): Order => order.parse(JSON.parse(json));

const hold = z.object({
  /** What is served in the object's place. */
  form: z.string(),
  reason: z.enum(HOLD_REASONS),
  message: z.string().optional(),
  /** The hash of the form that was refused or failed. Any other is tried anew. */
  against: z.string().optional(),
});

export type Hold = z.output<typeof hold>;

const WORDS: Readonly<Record<HoldReason, string>> = {
  frozen: "the fleet is frozen",
  "rolled-back": "it was rolled back",
  "mass-deletion": "it is part of a mass deletion",
  refused: "a proxy refused it",
  failed: "its rollout failed",
  rollout: "it is being rolled out",
};

export function describeHold({ reason, message, against }: Omit<Hold, "form">): string {
  const why = message ? `${WORDS[reason]}${against ? ":" : ""} ${message.trim()}` : WORDS[reason];
  if (reason === "rollout") return why;
  return `held back, since ${why}; ${against ? "correct it, or " : ""}run chancery release --fleet NAME`;
}

/** The proxies whose `lotOf` is within these bounds. */
const audience = z.object({ from: z.number(), to: z.number() });

export type Audience = z.output<typeof audience>;

const holdState = z.object({
  /** Tells this state from one that a rebuilt hub began anew. */
  lineage: z.string(),
  safeguards: safeguards.optional(),
  held: z.record(z.string(), hold),
  /** What the canaries serve and the others do not. */
  stage: z.object({ forms, bakingSince: z.number().optional(), waitsFor: z.string().optional() }).optional(),
  canaries: audience.optional(),
  /** Why what a new release renders was rolled back. */
  renderingFault: z.object({ release: z.string(), message: z.string() }).optional(),
  /** The turn of the last release that was carried out. */
  releasedAt: z.number(),
  /** What the guard on mass deletion is adding up, each with its time. */
  lostHosts: z.record(z.string(), z.number()),
  removals: z.record(z.string(), z.object({ form: z.string(), at: z.number() })),
});

export type HoldState = z.output<typeof holdState>;

export const parseHoldState = (json: string): HoldState => holdState.parse(JSON.parse(json));

/** Undefined for a fleet that has never held anything. */
export async function holdStateAt(
  snapshots: Snapshots,
  fleet: string,
  head: Commit,
): Promise<HoldState | undefined> {
  if (!head.holds) return undefined;
  const stored = await snapshots.resource(fleet, head.holds);
  if (!stored) throw new Error(`the holds of revision ${head.revision} are no longer stored`);
  return parseHoldState(Buffer.from(stored.body).toString());
}

/** A proxy's place in the draw for canaries. */
export const lotOf = (node: string): number => Number.parseInt(hashOf(node).slice(0, 12), 16);

export const isAmong = (lot: number, canaries: Audience | undefined): boolean =>
  canaries !== undefined && lot >= canaries.from && lot <= canaries.to;

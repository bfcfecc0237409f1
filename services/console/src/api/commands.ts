import { dnsLabel, KINDS, revocation } from "@chancery/model";
import { z } from "zod";
import { count, ObjectName } from "./common.ts";

export interface Command {
  readonly path: `/api/v1/${string}`;
  readonly summary: string;
  readonly body: z.ZodType<object>;
  readonly response: z.ZodType;
}

export const Removal = z.object({
  cluster: z.string(),
  fleets: z.array(z.string()).describe("The fleets that were built from it"),
  listed: z.boolean().describe("The hub file still lists it"),
});
export type Removal = z.infer<typeof Removal>;

export const RevocationState = z.object({
  entry: z.string().describe("Its entry under `revoked` in the hub file"),
  revoked: z.boolean(),
  filed: z.boolean().describe("The hub file holds that entry"),
  recognised: z.boolean().describe("The hub knows the cluster, or the proxy's fleet"),
});
export type RevocationState = z.infer<typeof RevocationState>;

const by = z.string().min(1).max(200).describe("Who gives the order. It is recorded as it is given");

const order = z.strictObject({ fleet: z.string().max(400), by, note: z.string().max(1_000).default("") });

const object = z
  .strictObject({
    cluster: dnsLabel.optional(),
    kind: z.enum(KINDS),
    namespace: z.string().max(63),
    name: z.string().max(253),
  })
  .optional()
  .describe("By default, the whole fleet");

export const OrderOutcome = z.object({
  fleet: z.string(),
  revision: count.optional().describe("The one that a rollback goes back to"),
  objects: z.array(ObjectName).describe("Those that it concerns now"),
  frozen: z.boolean(),
});
export type OrderOutcome = z.infer<typeof OrderOutcome>;

export const BlockState = z.object({
  fingerprint: z.string(),
  blocked: z.boolean(),
  filed: z.boolean().describe("The hub file lists it under `blockedKeys`"),
  secrets: z.array(ObjectName).describe("Those that were serving it"),
});
export type BlockState = z.infer<typeof BlockState>;

/** All are POST with a JSON body, and need the write token if the console has any token. */
export const COMMANDS = {
  removeCluster: {
    path: "/api/v1/clusters/remove",
    summary: "Removes a cluster and all that was built from it; 404 if unknown, 409 if it may be live",
    body: z.strictObject({ cluster: dnsLabel, force: z.boolean().default(false) }),
    response: Removal,
  },
  revoke: {
    path: "/api/v1/revocations/add",
    summary: "Revokes a cluster or a proxy",
    body: revocation,
    response: RevocationState,
  },
  liftRevocation: {
    path: "/api/v1/revocations/lift",
    summary: "Lifts a revocation; 404 if there is none, 409 if the hub file holds it",
    body: revocation,
    response: RevocationState,
  },
  freeze: {
    path: "/api/v1/orders/freeze",
    summary: "Holds back a fleet's changes until they are released",
    body: order,
    response: OrderOutcome,
  },
  rollback: {
    path: "/api/v1/orders/rollback",
    summary:
      "Serves a fleet or an object as it was at a revision, or before its last change; 404 if that is not remembered",
    body: order.extend({ object, revision: z.int().min(1).optional() }),
    response: OrderOutcome,
  },
  release: {
    path: "/api/v1/orders/release",
    summary: "Lets through what a fleet holds back; 404 if it does not hold the object",
    body: order.extend({ object }),
    response: OrderOutcome,
  },
  blockKey: {
    path: "/api/v1/keys/block",
    summary: "Stops a key being served, or lifts that; 409 if the hub file holds the block",
    body: z.strictObject({
      fingerprint: z.string().regex(/^[0-9a-f]{64}$/),
      by,
      lift: z.boolean().default(false),
    }),
    response: BlockState,
  },
} as const satisfies Record<string, Command>;

export type Commands = typeof COMMANDS;

export type CommandName = keyof Commands;

export type BodyOf<Name extends CommandName> = z.output<Commands[Name]["body"]>;

export type OutcomeOf<Name extends CommandName> = z.output<Commands[Name]["response"]>;

import { dnsLabel, revocation } from "@chancery/model";
import { z } from "zod";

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
} as const satisfies Record<string, Command>;

export type Commands = typeof COMMANDS;

export type CommandName = keyof Commands;

export type BodyOf<Name extends CommandName> = z.output<Commands[Name]["body"]>;

export type OutcomeOf<Name extends CommandName> = z.output<Commands[Name]["response"]>;

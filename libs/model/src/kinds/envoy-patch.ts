import { z } from "zod";
import { dnsLabel, dnsName } from "../names.ts";
import { GATEWAY_GROUP } from "../ref.ts";
import { ancestors } from "./conditions.ts";
import { tracked } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";

const UNTYPED = { "x-kubernetes-preserve-unknown-fields": true };
const MAX_TARGETS = 16;
const MAX_DEPTH = 64;

const fits = (value: unknown, levels: number): boolean =>
  typeof value !== "object" ||
  value === null ||
  (levels > 0 && Object.values(value).every((one) => fits(one, levels - 1)));

const isShallow = z.refine(
  (value) => fits(value, MAX_DEPTH),
  `is nested more than ${MAX_DEPTH} deep; flatten it`,
);

/** In rising order. */
export const patchAccess = z.enum(["Confined", "Privileged"]);

/** A Fleet's leave for one namespace. */
export const patchGrant = z.strictObject({
  namespace: dnsLabel.describe("Its patches may change all that the proxies of its Gateways serve"),
  access: patchAccess
    .optional()
    .describe(
      "`Privileged` adds code and the proxies' files, and so every key of the fleet. By default, `Confined`",
    ),
});

const targetRef = z.strictObject({
  group: z.literal(GATEWAY_GROUP).default(GATEWAY_GROUP).describe("The target's API group"),
  kind: z.literal("Gateway").default("Gateway").describe("The target's kind"),
  name: dnsName.describe("The name of a Gateway in the patch's namespace"),
});

const pointer = z
  .string()
  .max(1024)
  .regex(/^(\/([^~/]|~[01])+)+$/, 'write a JSON Pointer, such as "/connect_timeout"')
  .refine((path) => path.split("/").length <= MAX_DEPTH, `has ${MAX_DEPTH} steps or more; shorten it`)
  .refine((path) => !/\/(__proto__|constructor|prototype)(\/|$)/.test(path), "names no field; correct it");

// There is no `copy`: a few of them would double a resource until no builder could hold it.
const operation = z
  .strictObject({
    op: z.enum(["add", "remove", "replace", "move", "test"]).describe("As in JSON Patch, RFC 6902"),
    path: pointer.describe("A JSON Pointer from the selected part. `add` makes the parents that are missing"),
    from: pointer.optional().describe("For `move`"),
    value: z.unknown().check(isShallow).optional().meta(UNTYPED).describe("For `add`, `replace` and `test`"),
  })
  .superRefine((written, context) => {
    const needs = { from: written.op === "move", value: written.op !== "move" && written.op !== "remove" };
    for (const field of ["from", "value"] as const) {
      if (needs[field] === (written[field] !== undefined)) continue;
      const message = needs[field]
        ? `is required by ${written.op}; add it`
        : `means nothing to ${written.op}; remove it`;
      context.addIssue({ code: "custom", path: [field], message });
    }
  });

const edit = z
  .strictObject({
    type: z
      .enum([
        "Listener",
        "FilterChain",
        "HttpConnectionManager",
        "TcpProxy",
        "RouteConfiguration",
        "VirtualHost",
        "Route",
        "RouteAction",
        "Cluster",
      ])
      .describe("The Envoy message to change"),
    name: z.string().min(1).max(1024).optional().describe("Selects those of this name. By default, all"),
    namePrefix: z.string().min(1).max(1024).optional().describe("Selects those whose name starts so"),
    operations: z.array(operation).min(1).max(64).describe("What to do to each, in order"),
  })
  .refine(({ name, namePrefix }) => !name || !namePrefix, {
    path: ["namePrefix"],
    error: "contradicts name; remove one of the two",
  });

const spec = z.strictObject({
  targetRefs: z.array(targetRef).min(1).max(MAX_TARGETS).describe("The Gateways whose fleets it changes"),
  priority: z
    .int32()
    .optional()
    .describe(
      "Patches apply from the lowest to the highest, so the highest has the last word. By default, 0",
    ),
  certificateRefs: z
    .array(z.strictObject({ name: dnsName.describe("The name of a TLS Secret in the patch's namespace") }))
    .max(64)
    .optional()
    .describe("Secrets that it may name wherever Envoy takes an `SdsSecretConfig`"),
  resources: z
    .array(z.looseObject({}).check(isShallow).meta(UNTYPED))
    .max(256)
    .optional()
    .describe("Envoy's Listeners, RouteConfigurations and Clusters to add, each with its `@type`"),
  patches: z.array(edit).max(64).optional().describe("Changes to what the fleet has, in order"),
});

export const envoyPatch = z.object({ kind: z.literal("EnvoyPatch"), metadata: tracked, spec });

/** What can be read of an invalid patch: its targets, so that its status can say why it changes nothing. */
export const closedEnvoyPatch = envoyPatch.extend({ spec: z.object({ targetRefs: spec.shape.targetRefs }) });

export const envoyPatchDefinition: OwnKind = {
  summary: "Raw Envoy resources, and changes to generated ones. It has no effect unless the Fleet allows it",
  spec,
  status: z.object({ ancestors }).partial(),
  columns: [
    { name: "Target", type: "string", jsonPath: ".spec.targetRefs[0].name" },
    { name: "Priority", type: "integer", jsonPath: ".spec.priority" },
    {
      name: "Status",
      type: "string",
      jsonPath: '.status.ancestors[0].conditions[?(@.type=="Accepted")].reason',
    },
  ],
};

export type EnvoyPatch = z.output<typeof envoyPatch>;
export type PatchEdit = z.output<typeof edit>;
export type PatchOperation = z.output<typeof operation>;
export type PatchAccess = z.output<typeof patchAccess>;

/** Of an object's `clusterKeyOf`. */
export const isPatchKey = (key: string): boolean => key.startsWith("/EnvoyPatch/", key.indexOf("/"));

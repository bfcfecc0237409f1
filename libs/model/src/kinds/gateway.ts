import { z } from "zod";
import { dnsName, hostname, port } from "../names.ts";
import { GATEWAY_GROUP } from "../ref.ts";
import { certManagerAnnotations } from "./cert-manager.ts";
import { gatewayAddresses, gatewayInfrastructure } from "./gateway-infrastructure.ts";
import { gatewayTls } from "./gateway-tls.ts";
import { labels, tracked } from "./metadata.ts";
import { malformed, notHonoured, referenceTo } from "./references.ts";

const labelSelector = z.strictObject({
  matchLabels: labels.default({}),
  matchExpressions: z
    .array(z.strictObject({ key: z.string(), operator: z.string(), values: z.array(z.string()).default([]) }))
    .default([]),
});

const namespaces = (byDefault: "Same" | "None") =>
  z
    .strictObject({
      from: z.enum(["All", "Selector", "Same", "None"]).default(byDefault),
      selector: labelSelector.optional(),
    })
    .prefault({});

const listener = z.strictObject({
  name: dnsName,
  port,
  protocol: z.string(),
  hostname: hostname.optional(),
  tls: z
    .strictObject({
      mode: z.enum(["Terminate", "Passthrough"]).default("Terminate"),
      certificateRefs: z.array(referenceTo("", "Secret")).max(64).default([]),
      options: labels.optional(),
    })
    .optional(),
  allowedRoutes: z
    .strictObject({
      namespaces: namespaces("Same"),
      kinds: z
        .array(z.strictObject({ group: z.string().default(GATEWAY_GROUP), kind: z.string() }))
        .max(8)
        .default([]),
    })
    .prefault({}),
});

const listeners = z
  .array(listener)
  .min(1)
  .max(64)
  .refine(
    (all) => new Set(all.map(({ name }) => name)).size === all.length,
    "give each listener its own name",
  );

const annotated = tracked
  .extend({ annotations: certManagerAnnotations })
  .overwrite(({ annotations, ...rest }) => (annotations ? { ...rest, annotations } : rest));

export const gatewayClass = z.object({
  kind: z.literal("GatewayClass"),
  metadata: tracked,
  spec: z.strictObject({
    controllerName: z.string(),
    description: z.string().optional(),
    parametersRef: referenceTo("", "").optional(),
  }),
});

export const gateway = z.object({
  kind: z.literal("Gateway"),
  metadata: annotated,
  spec: z.strictObject({
    gatewayClassName: z.string().min(1),
    listeners,
    allowedListeners: z.strictObject({ namespaces: namespaces("None") }).prefault({}),
    tls: gatewayTls.optional(),
    addresses: gatewayAddresses.optional(),
    infrastructure: gatewayInfrastructure.optional(),
    defaultScope: notHonoured,
    malformed,
  }),
});

export const listenerSet = z.object({
  kind: z.literal("ListenerSet"),
  metadata: annotated,
  spec: z.strictObject({ parentRef: referenceTo(GATEWAY_GROUP, "Gateway"), listeners }),
});

export type GatewayClass = z.output<typeof gatewayClass>;
export type Gateway = z.output<typeof gateway>;
export type ListenerSet = z.output<typeof listenerSet>;
export type Listener = z.output<typeof listener>;
export type NamespaceScope = Listener["allowedRoutes"]["namespaces"];

import { z } from "zod";
import { dnsLabel } from "../names.ts";
import { type Checked, check, withoutNulls } from "../validation.ts";
import { patchGrant } from "./envoy-patch.ts";
import { layoutFields } from "./layout.ts";
import { identity, labels } from "./metadata.ts";
import type { OwnKind } from "./own-kind.ts";
import { period } from "./period.ts";
import { safeguardFields } from "./safeguards.ts";

/** Part of one of Kubernetes' own objects. The API server judges it when that object is written. */
const passedOn = z.looseObject({}).meta({ "x-kubernetes-preserve-unknown-fields": true });

const count = z.int().min(1).max(10_000);

const autoscaling = z
  .strictObject({
    minReplicas: count.optional().describe("By default, 2"),
    maxReplicas: count,
    cpuUtilization: count.optional().describe("The target, in percent of the CPU request. By default, 80"),
  })
  .refine(({ minReplicas = 1, maxReplicas }) => minReplicas <= maxReplicas, {
    path: ["maxReplicas"],
    error: "is less than minReplicas; raise it",
  });

const service = z.strictObject({
  type: z.enum(["LoadBalancer", "NodePort", "ClusterIP"]).optional().describe("By default, `LoadBalancer`"),
  labels: labels.optional(),
  annotations: labels.optional(),
  externalTrafficPolicy: z.enum(["Cluster", "Local"]).optional().describe("`Local` keeps clients' addresses"),
  loadBalancerClass: z.string().optional(),
  loadBalancerSourceRanges: z.array(z.string()).optional(),
});

const pod = z.strictObject({
  labels: labels.optional(),
  annotations: labels.optional(),
  spec: passedOn
    .optional()
    .describe("Merged into the pod's spec. Lists of named items merge by name, and the container is `envoy`"),
});

// No field but `merge` has a default here: a stored default would look like the user's choice, and restart pods.
const spec = z
  .strictObject({
    merge: z
      .enum(["None", "Cluster", "Global"])
      .default("None")
      .describe(
        "Which of the class's Gateways share proxies: none, those of this cluster, or those of every member in the hub file",
      ),
    proxies: z
      .enum(["Managed", "External"])
      .optional()
      .describe("Who runs them: the operator, which is the default, or you"),
    replicas: z
      .int()
      .min(0)
      .max(10_000)
      .optional()
      .describe("Without it a fleet starts with 2, and anyone may scale it"),
    autoscaling: autoscaling.optional().describe("A HorizontalPodAutoscaler, in place of `replicas`"),
    image: z.string().min(1).optional().describe("Envoy's image. By default, the operator's `--proxy-image`"),
    concurrency: count
      .optional()
      .describe("Envoy's worker threads. By default, one for each of the node's cores"),
    resources: passedOn
      .optional()
      .describe("The container's. By default it requests 100m of CPU and 256Mi, and has no limits"),
    drainTimeout: period
      .optional()
      .describe("How long a stopping proxy waits for its connections to end. By default, `30s`"),
    service: service.optional(),
    pod: pod.optional(),
    envoyPatches: z
      .array(patchGrant)
      .max(256)
      .optional()
      .describe("The namespaces whose EnvoyPatches take effect. By default, none"),
    ...layoutFields,
    ...safeguardFields,
  })
  .superRefine((given, context) => {
    const message = "is the hub's to choose for a global fleet; move it to the fleet in the hub file";
    for (const field of given.merge === "Global" ? Object.keys({ ...layoutFields, ...safeguardFields }) : [])
      if (field in given) context.addIssue({ code: "custom", path: [field], message });
  })
  .refine(({ replicas, autoscaling }) => replicas === undefined || !autoscaling, {
    path: ["replicas"],
    error: "contradicts autoscaling; remove one of the two",
  })
  .prefault({});

/** A dot in its name could pass one fleet off as another. */
export const fleet = z.object({
  kind: z.literal("Fleet"),
  metadata: identity.extend({ name: dnsLabel }),
  spec,
});

export const fleetDefinition: OwnKind = {
  summary: "The proxies of a GatewayClass, which names it in `spec.parametersRef`",
  spec,
  columns: [{ name: "Merge", type: "string", jsonPath: ".spec.merge" }],
};

export type Fleet = z.output<typeof fleet>;

/** Of a Fleet as an API server holds it. */
export const checkFleetSpec = (stored: unknown): Checked<Pick<Fleet, "spec">> =>
  check(z.object({ spec }), withoutNulls(stored), "drop");

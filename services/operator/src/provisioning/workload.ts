// The bootstrap and the pod template are made once for each shape, and then kept as they were made. So a newer
// operator restarts no pod, and gives an older Envoy no bootstrap that it cannot read.
import { hashOfValue, OWN_GROUP } from "@chancery/model";
import type { Manifest } from "@chancery/source";
import { z } from "zod";
import { dataOf } from "../certificates/own-objects.ts";
import { type Plan, selectorOf } from "./plan.ts";
import { bootstrapFiles, podTemplate, SHAPE, shapeOf } from "./pod.ts";
import type { Stored, Wanted } from "./provisioned.ts";

/** On the Deployment. Its own template will not do: that has the API server's defaults, and anyone's edits. */
const TEMPLATE = `${OWN_GROUP}/pod-template`;
/** On the ConfigMap: the hash of its data. */
const FILES = `${OWN_GROUP}/files`;

const DEFAULT_REPLICAS = 2;

const scale = z.object({ spec: z.object({ replicas: z.int() }) });

function keptTemplate(plan: Plan, deployment: Manifest | undefined): object | undefined {
  try {
    const template = JSON.parse(deployment?.metadata.annotations?.[TEMPLATE] ?? "");
    return template.metadata.annotations[SHAPE] === shapeOf(plan) ? template : undefined;
  } catch {
    return undefined;
  }
}

export function wantedBootstrap(plan: Plan, { Deployment, ConfigMap }: Stored): Wanted {
  const isIntact = ConfigMap?.metadata.annotations?.[FILES] === hashOfValue(dataOf(ConfigMap));
  const data = isIntact && keptTemplate(plan, Deployment) ? dataOf(ConfigMap) : bootstrapFiles(plan);
  return { annotations: { [FILES]: hashOfValue(data) }, fields: { data } };
}

export function wantedDeployment(plan: Plan, { Deployment }: Stored): Wanted {
  const template = keptTemplate(plan, Deployment) ?? podTemplate(plan);
  const spec = {
    // Unless the Fleet gives a number, whoever scaled it last is right.
    replicas: plan.spec.replicas ?? scale.safeParse(Deployment).data?.spec.replicas ?? leastReplicas(plan),
    selector: { matchLabels: selectorOf(plan) },
    strategy: { type: "RollingUpdate", rollingUpdate: { maxUnavailable: 0, maxSurge: "25%" } },
    template,
  };
  return { annotations: { [TEMPLATE]: JSON.stringify(template) }, fields: { spec } };
}

const leastReplicas = ({ spec: { autoscaling } }: Plan): number =>
  autoscaling?.minReplicas ?? Math.min(DEFAULT_REPLICAS, autoscaling?.maxReplicas ?? DEFAULT_REPLICAS);

/** A floor of available pods would keep a fleet of one from ever leaving its node. */
export function wantedBudget(plan: Plan): Wanted {
  const selector = { matchLabels: selectorOf(plan) };
  return { fields: { spec: { selector, maxUnavailable: 1, unhealthyPodEvictionPolicy: "AlwaysAllow" } } };
}

export function wantedAutoscaler(plan: Plan): Wanted | undefined {
  if (!plan.spec.autoscaling) return undefined;
  const { maxReplicas, cpuUtilization = 80 } = plan.spec.autoscaling;
  const target = { type: "Utilization", averageUtilization: cpuUtilization };
  const spec = {
    scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: plan.name.name },
    minReplicas: leastReplicas(plan),
    maxReplicas,
    metrics: [{ type: "Resource", resource: { name: "cpu", target } }],
  };
  return { fields: { spec } };
}

import type { ExposedPort, Needs } from "@chancery/gateway-api";
import type { Fleet } from "@chancery/model";
import type { Metadata, ObjectName } from "@chancery/source";
import { OUR_LABELS } from "../certificates/own-objects.ts";
import { soleGatewayOf } from "../sole-gateway.ts";
import type { ProxyOptions } from "./options.ts";

const MAX_LABEL_LENGTH = 63;
const APP = { "app.kubernetes.io/name": "chancery-proxy" };

/** On every object of every fleet. */
export const PROVISIONED = { ...OUR_LABELS, ...APP };

/** All that decides a fleet's objects. */
export interface Plan {
  readonly cluster: string;
  readonly fleet: string;
  readonly name: ObjectName;
  readonly options: ProxyOptions;
  readonly spec: Fleet["spec"];
  /** Empty for a merged fleet, which no one Gateway may shape. */
  readonly gateway: Pick<Needs, "labels" | "annotations" | "addresses">;
  readonly ports: readonly ExposedPort[];
}

/** A Deployment's selector cannot be changed, so nor can this. */
export const selectorOf = ({ name }: Plan) => ({ ...APP, "app.kubernetes.io/instance": name.name });

/** The Fleet's `extra` outranks the Gateway's infrastructure, and our own labels outrank both. */
export function metadataOf(plan: Plan, extra: Pick<Needs, "labels" | "annotations"> = {}) {
  const gatewayName = soleGatewayOf(plan.fleet)?.name;
  const fitsLabel = gatewayName !== undefined && gatewayName.length <= MAX_LABEL_LENGTH;
  return {
    labels: {
      ...plan.gateway.labels,
      ...extra.labels,
      ...(fitsLabel && { "gateway.networking.k8s.io/gateway-name": gatewayName }),
      ...PROVISIONED,
      ...selectorOf(plan),
    },
    annotations: { ...plan.gateway.annotations, ...extra.annotations },
  } satisfies Partial<Metadata>;
}

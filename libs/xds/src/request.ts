import { decode, type Message } from "@chancery/proto";
import { STANDBY_FIELD } from "./identity.ts";
import { type ResourceType, resourceTypeAt } from "./resource-types.ts";

export type Variant = "delta" | "sotw";

/** What a proxy says of itself. Envoy's `cluster` is our fleet, and its `region` our cluster. */
export interface Node {
  readonly id: string;
  readonly cluster: string;
  readonly region: string;
  /** Its bootstrap lists a standby after the hub. */
  readonly hasStandby?: boolean;
}

interface Common {
  /** Sure to be present only in a stream's first request. */
  readonly node?: Node;
  /** Undefined for a type that is not served. */
  readonly type: ResourceType | undefined;
  readonly nonce: string;
  /** Present in a NACK, and only there. */
  readonly error?: string;
}

export interface DeltaRequest extends Common {
  readonly variant: "delta";
  readonly subscribe: readonly string[];
  readonly unsubscribe: readonly string[];
  /** By name, what the proxy kept from an earlier stream. */
  readonly heldVersions: Readonly<Record<string, string>>;
}

export interface SotwRequest extends Common {
  readonly variant: "sotw";
  readonly names: readonly string[];
  /** The version of the last response that the proxy accepted, on any stream. */
  readonly heldVersion: string;
}

export type Request = DeltaRequest | SotwRequest;

/** A client broke one of the stated limits. Its stream ends. */
export class LimitError extends Error {}

function commonOf(
  request: Pick<
    Message<"envoy.service.discovery.v3.DiscoveryRequest">,
    "node" | "type_url" | "response_nonce" | "error_detail"
  >,
  only: ResourceType | undefined,
): Common {
  const type = request.type_url ? resourceTypeAt(request.type_url) : only;
  const { id = "", cluster = "", locality, metadata } = request.node ?? {};
  const standby = metadata?.fields?.[STANDBY_FIELD] && { hasStandby: true };
  return {
    ...(request.node && { node: { id, cluster, region: locality?.region ?? "", ...standby } }),
    type: only === undefined || type === only ? type : undefined,
    nonce: request.response_nonce ?? "",
    ...(request.error_detail && { error: request.error_detail.message ?? "" }),
  };
}

/** On a single-type service, `only` names the type, which a request may then leave out. */
export function decodeRequest(variant: Variant, bytes: Uint8Array, only?: ResourceType): Request {
  if (variant === "sotw") {
    const request = decode("envoy.service.discovery.v3.DiscoveryRequest", bytes);
    return {
      ...commonOf(request, only),
      variant,
      names: request.resource_names ?? [],
      heldVersion: request.version_info ?? "",
    };
  }
  const request = decode("envoy.service.discovery.v3.DeltaDiscoveryRequest", bytes);
  return {
    ...commonOf(request, only),
    variant,
    subscribe: request.resource_names_subscribe ?? [],
    unsubscribe: request.resource_names_unsubscribe ?? [],
    heldVersions: request.initial_resource_versions ?? {},
  };
}

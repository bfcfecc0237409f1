import { encode } from "@chancery/proto";
import type { Variant } from "./request.ts";
import { type ResourceType, typeUrlFor } from "./resource-types.ts";
import type { ServedResource } from "./served-resource.ts";
import { formatVersion, type Version } from "./version.ts";

export interface Response {
  readonly type: ResourceType;
  readonly nonce: string;
  readonly version: Version;
  readonly resources: readonly ServedResource[];
  /** Always empty in state-of-the-world form, which has no way to say it. */
  readonly removed: readonly string[];
}

/** `home` is the cluster that the proxy runs in, if that is known. */
export function encodeResponse(variant: Variant, response: Response, home = ""): Buffer {
  const { type, nonce, removed } = response;
  const resources = response.resources.map((resource) => resource.seenFrom(home));
  const version = formatVersion(response.version);
  const type_url = typeUrlFor(type);
  if (variant === "sotw") {
    return Buffer.concat([
      ...resources.map((resource) => resource.asSotwResponse()),
      encode("envoy.service.discovery.v3.DiscoveryResponse", { type_url, nonce, version_info: version }),
    ]);
  }
  return Buffer.concat([
    ...resources.map((resource) => resource.asDeltaResponse()),
    encode("envoy.service.discovery.v3.DeltaDiscoveryResponse", {
      type_url,
      nonce,
      system_version_info: version,
      removed_resources: removed,
    }),
  ]);
}

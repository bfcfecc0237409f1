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
  const parts = response.resources.map((resource) =>
    variant === "sotw" ? resource.seenFrom(home).asSotwResponse() : resource.seenFrom(home).asDeltaResponse(),
  );
  parts.push(encodeEnvelope(variant, response));
  return Buffer.concat(parts);
}

function encodeEnvelope(variant: Variant, { type, nonce, version, removed }: Response): Uint8Array {
  const type_url = typeUrlFor(type);
  return variant === "sotw"
    ? encode("envoy.service.discovery.v3.DiscoveryResponse", {
        type_url,
        nonce,
        version_info: formatVersion(version),
      })
    : encode("envoy.service.discovery.v3.DeltaDiscoveryResponse", {
        type_url,
        nonce,
        system_version_info: formatVersion(version),
        removed_resources: removed,
      });
}

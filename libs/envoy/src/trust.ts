import { type Trust, trustKey } from "@chancery/gateway-api";
import { clusterKeyOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource } from "@chancery/xds";

/** It has more slashes than a Secret's name, and no dot, at which Envoy's statistics would cut it. */
export const trustName = (trust: Trust): string => `ca/${trustKey(trust).replaceAll(".", "_")}`;

/** A secret of its own, so that rotating a CA changes no listener and no cluster. */
export function renderTrust(trust: Trust, authorities: readonly string[]): RenderedResource {
  const name = trustName(trust);
  const body = encode(MESSAGE_OF.secret, {
    name,
    validation_context: { trusted_ca: { inline_string: authorities.join("") } },
  });
  return { type: "secret", name, body, dependsOn: [], origins: trust.bundles.map(clusterKeyOf) };
}

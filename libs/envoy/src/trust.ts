import { type Trust, trustKey } from "@chancery/gateway-api";
import { clusterKeyOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, TRUST_PREFIX } from "@chancery/xds";

/** Envoy's statistics would cut it at a dot. */
export const trustName = (trust: Trust): string => `${TRUST_PREFIX}${trustKey(trust).replaceAll(".", "_")}`;

/** A secret of its own, so that rotating a CA changes no listener and no cluster. */
export function renderTrust(trust: Trust, authorities: readonly string[]): RenderedResource {
  const name = trustName(trust);
  const body = encode(MESSAGE_OF.secret, {
    name,
    validation_context: { trusted_ca: { inline_string: authorities.join("") } },
  });
  return { type: "secret", name, body, dependsOn: [], origins: trust.bundles.map(clusterKeyOf) };
}

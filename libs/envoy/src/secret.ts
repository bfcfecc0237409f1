import { type ClusterObjectRef, clusterKeyOf, type SealedSecret } from "@chancery/model";
import { encode } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, secretName } from "@chancery/xds";

/** The body has no private key. The edge unseals `sealedKey` and adds it. One that is fetched on demand has its host's name. */
export function renderSecret(
  ref: ClusterObjectRef,
  { certificate, sealedKey }: SealedSecret,
  name = secretName(ref),
): RenderedResource {
  const { chain, staple } = certificate;
  const body = encode(MESSAGE_OF.secret, {
    name,
    tls_certificate: {
      certificate_chain: { inline_string: chain },
      ...(staple && { ocsp_staple: { inline_bytes: Buffer.from(staple.der, "base64") } }),
    },
  });
  return { type: "secret", name, body, dependsOn: [], origins: [clusterKeyOf(ref)], sealedKey };
}

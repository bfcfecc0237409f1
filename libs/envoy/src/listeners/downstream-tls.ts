import type { Site } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { resourceKey, secretName } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { seconds } from "../duration.ts";
import { trustName } from "../trust.ts";

type TlsContext = Message<"envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext">;

const fromAds = (name: string) => ({ name, sds_config: ADS });

/** The fields of a chain that ends TLS. They name secrets and hold none, so no rotation changes them. */
export function endingTls(
  site: Site,
  alpn: readonly string[],
): Message<"envoy.config.listener.v3.FilterChain"> {
  const check = clientCheck(site);
  const context: TlsContext = {
    ...check,
    common_tls_context: {
      alpn_protocols: [...alpn],
      tls_certificate_sds_secret_configs: site.secrets.map(secretName).map(fromAds),
      ...check.common_tls_context,
    },
  };
  return {
    transport_socket: {
      name: "tls",
      typed_config: pack("envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext", context),
    },
    transport_socket_connect_timeout: seconds(30),
  };
}

function clientCheck({ trust, admitsAnyone }: Site): TlsContext {
  if (!trust) return {};
  return {
    require_client_certificate: { value: !admitsAnyone },
    // A resumed session shows no certificate, so it would outlive the client's own, or its CA.
    disable_stateless_session_resumption: true,
    disable_stateful_session_resumption: true,
    common_tls_context: {
      combined_validation_context: {
        default_validation_context: admitsAnyone ? { trust_chain_verification: "ACCEPT_UNTRUSTED" } : {},
        validation_context_sds_secret_config: fromAds(trustName(trust)),
      },
    },
  };
}

export const secretKeysOf = ({ secrets, trust }: Site): string[] =>
  [...secrets.map(secretName), ...(trust ? [trustName(trust)] : [])].map((name) =>
    resourceKey({ type: "secret", name }),
  );

import type { ConnectionSettings, Resolved, Site } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { resourceKey, secretName } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { seconds } from "../duration.ts";
import { trustName } from "../trust.ts";

type TlsContext = Message<"envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext">;

const fromAds = (name: string) => ({ name, sds_config: ADS });

const VERSIONS = { "1.0": "TLSv1_0", "1.1": "TLSv1_1", "1.2": "TLSv1_2", "1.3": "TLSv1_3" } as const;

/** Envoy's own ciphers all need TLS 1.2, so the older versions get four more, last. */
const CIPHERS_FOR_OLD_CLIENTS = [
  "[ECDHE-ECDSA-AES128-GCM-SHA256|ECDHE-ECDSA-CHACHA20-POLY1305]",
  "[ECDHE-RSA-AES128-GCM-SHA256|ECDHE-RSA-CHACHA20-POLY1305]",
  ...["AES256-GCM-SHA384", "AES128-SHA", "AES256-SHA"].flatMap((rest) => [
    `ECDHE-ECDSA-${rest}`,
    `ECDHE-RSA-${rest}`,
  ]),
];

const parametersFor = ({ min, max }: Resolved["tlsVersions"]) => ({
  tls_minimum_protocol_version: VERSIONS[min],
  tls_maximum_protocol_version: VERSIONS[max],
  cipher_suites: min < "1.2" ? CIPHERS_FOR_OLD_CLIENTS : [],
});

const NO_RESUMPTION = {
  disable_stateless_session_resumption: true,
  disable_stateful_session_resumption: true,
};

/** The handshake waits for the secret that has the client's server name. Envoy resumes no session with it. */
export const CERTIFICATE_ON_DEMAND: TlsContext = {
  ...NO_RESUMPTION,
  common_tls_context: {
    custom_tls_certificate_selector: {
      name: "on-demand",
      typed_config: pack("envoy.extensions.transport_sockets.tls.cert_selectors.on_demand_secret.v3.Config", {
        // With no edge to ask, a client is better failed than kept waiting.
        config_source: { ...ADS, initial_fetch_timeout: seconds(5) },
        certificate_mapper: {
          name: "sni",
          // Envoy wants a default, though no client without a server name reaches the chain.
          typed_config: pack("envoy.extensions.transport_sockets.tls.cert_mappers.sni.v3.SNI", {
            default_value: "none",
          }),
        },
      }),
    },
  },
};

/** The fields of a chain that ends TLS. They name secrets and hold none, so no rotation changes them. */
export function endingTls(
  site: Site,
  alpn: readonly string[],
  { tlsVersions }: ConnectionSettings,
  special: TlsContext = clientCheck(site),
): Message<"envoy.config.listener.v3.FilterChain"> {
  const context: TlsContext = {
    ...special,
    common_tls_context: {
      tls_params: tlsVersions && parametersFor(tlsVersions),
      alpn_protocols: [...alpn],
      tls_certificate_sds_secret_configs: site.secrets.map(secretName).map(fromAds),
      ...special.common_tls_context,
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
    ...NO_RESUMPTION,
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

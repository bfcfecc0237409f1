import { isIP } from "node:net";
import { encode, type Json, type Message, pack, toJson } from "@chancery/proto";
import { EDGE_URI, MESSAGE_OF, standbyUri } from "@chancery/xds";

/** Absolute paths, as the proxy sees them. */
export interface BootstrapTls {
  /** Holds tls.crt, tls.key and ca.crt. */
  readonly dir: string;
  /** Holds the files of `renderSdsFiles`. A mounted Secret is read-only, so this may be another folder. */
  readonly sdsDir: string;
}

const CERTIFICATE = "xds-certificate";
const TRUST = "xds-trust";
const SDS_FILE = "envoy.service.discovery.v3.DiscoveryResponse";

const fileOf = (secret: string): string => `${secret}.json`;
const pathIn = (dir: string, file: string): string => `${dir.replace(/\/$/, "")}/${file}`;

/**
 * By file name, what makes Envoy follow its TLS files: it reads only once those that a bootstrap names itself.
 * These hold paths and no key, so they never change. `standbyOf` is the cluster whose standby it may trust too.
 */
export function renderSdsFiles(dir: string, edgeHost: string, standbyOf?: string): Record<string, Json> {
  const file = (name: string) => ({ filename: pathIn(dir, name) });
  const watched_directory = { path: dir };
  const host = withoutBrackets(edgeHost);
  const secrets: Record<string, Message<typeof MESSAGE_OF.secret>> = {
    [CERTIFICATE]: {
      tls_certificate: {
        certificate_chain: file("tls.crt"),
        private_key: file("tls.key"),
        watched_directory,
      },
    },
    [TRUST]: {
      validation_context: {
        trusted_ca: file("ca.crt"),
        watched_directory,
        // The same CA signs every proxy, whose certificate can hold neither of these names.
        match_typed_subject_alt_names: [
          { san_type: "URI", matcher: { exact: EDGE_URI } },
          { san_type: isIP(host) ? "IP_ADDRESS" : "DNS", matcher: { exact: host } },
          ...(standbyOf ? [{ san_type: "URI" as const, matcher: { exact: standbyUri(standbyOf) } }] : []),
        ],
      },
    },
  };
  return Object.fromEntries(
    Object.entries(secrets).map(([name, secret]) => {
      const resources = [pack(MESSAGE_OF.secret, { name, ...secret })];
      return [fileOf(name), toJson(SDS_FILE, encode(SDS_FILE, { resources }))];
    }),
  );
}

export function mutualTls(
  { sdsDir }: BootstrapTls,
  host: string,
): Message<"envoy.config.core.v3.TransportSocket"> {
  const fromFile = (name: string) => ({
    name,
    sds_config: {
      path_config_source: { path: pathIn(sdsDir, fileOf(name)) },
      resource_api_version: "V3" as const,
    },
  });
  return {
    name: "envoy.transport_sockets.tls",
    typed_config: pack("envoy.extensions.transport_sockets.tls.v3.UpstreamTlsContext", {
      ...(!isIP(host) && { sni: host }),
      common_tls_context: {
        // As a client, Envoy stops at 1.2 unless told, and that sends its certificate in the clear.
        tls_params: { tls_maximum_protocol_version: "TLSv1_3" },
        alpn_protocols: ["h2"],
        tls_certificate_sds_secret_configs: [fromFile(CERTIFICATE)],
        validation_context_sds_secret_config: fromFile(TRUST),
      },
    }),
  };
}

export const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

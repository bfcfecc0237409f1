// Pieces of Envoy's configuration, as an EnvoyPatch holds them.

export const typed = (name: string, fields: object = {}) => ({
  "@type": `type.googleapis.com/${name}`,
  ...fields,
});

export const socketAt = ({ address, port }: { address: string; port: number }) => ({
  socket_address: { address, port_value: port },
});

export const cluster = (name: string, at = { address: "127.0.0.1", port: 9 }, fields: object = {}) =>
  typed("envoy.config.cluster.v3.Cluster", {
    name,
    load_assignment: {
      cluster_name: name,
      endpoints: [{ lb_endpoints: [{ endpoint: { address: socketAt(at) } }] }],
    },
    ...fields,
  });

export const tcpListener = (name: string, port: number, cluster: string, chain: object = {}) =>
  typed("envoy.config.listener.v3.Listener", {
    name,
    address: socketAt({ address: "127.0.0.1", port }),
    filter_chains: [
      {
        filters: [
          {
            name: "tcp",
            typed_config: typed("envoy.extensions.filters.network.tcp_proxy.v3.TcpProxy", {
              stat_prefix: name,
              cluster,
            }),
          },
        ],
        ...chain,
      },
    ],
  });

/** `side` is "Upstream" or "Downstream". */
export const tlsSocket = (side: string, common_tls_context: object) => ({
  transport_socket: {
    name: "tls",
    typed_config: typed(`envoy.extensions.transport_sockets.tls.v3.${side}TlsContext`, {
      common_tls_context,
    }),
  },
});

/** An item of `spec.patches` with one `add`. `selector` is a type, or a type, a space and a name. */
export function adding(selector: string, path: string, value: unknown) {
  const [type, name] = selector.split(" ");
  return { type, ...(name && { name }), operations: [{ op: "add", path, value }] };
}

/** `type` is what follows `envoy.extensions.filters.http.`. */
export const addingFilter = (type: string, fields: object, index = 0) =>
  adding("HttpConnectionManager", `/http_filters/${index}`, {
    name: "added",
    typed_config: typed(`envoy.extensions.filters.http.${type}`, fields),
  });

export const addingLua = (inline_string: string) =>
  addingFilter("lua.v3.Lua", { default_source_code: { inline_string } });

/** To responses. */
export const addingHeader = (selector: string, key: string, value: string) =>
  adding(selector, "/response_headers_to_add/-", { header: { key, value } });

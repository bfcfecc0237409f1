east.default.web cluster/east/shop/shop/80/http1:
  dependsOn:
    - endpoints/east/shop/shop/80/http1
  origins:
    - east/Service/shop/shop
  body:
    name: east/shop/shop/80/http1
    type: EDS
    eds_cluster_config:
      eds_config:
        ads: {}
        initial_fetch_timeout: 0s
        resource_api_version: V3
    connect_timeout: 5s
    per_connection_buffer_limit_bytes: 32768
    lb_policy: LEAST_REQUEST
    circuit_breakers:
      thresholds:
        - max_connections: 4294967295
          max_pending_requests: 4294967295
          max_requests: 4294967295
east.default.web cluster/east/shop/shop/81/h2c:
  dependsOn:
    - endpoints/east/shop/shop/81/h2c
  origins:
    - east/Service/shop/shop
  body:
    name: east/shop/shop/81/h2c
    type: EDS
    eds_cluster_config:
      eds_config:
        ads: {}
        initial_fetch_timeout: 0s
        resource_api_version: V3
    connect_timeout: 5s
    per_connection_buffer_limit_bytes: 32768
    lb_policy: LEAST_REQUEST
    circuit_breakers:
      thresholds:
        - max_connections: 4294967295
          max_pending_requests: 4294967295
          max_requests: 4294967295
    typed_extension_protocol_options:
      envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
        "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
        explicit_http_config:
          http2_protocol_options: {}
east.default.web endpoints/east/shop/shop/80/http1:
  dependsOn: []
  origins:
    - east/EndpointSlice/shop/shop-1
    - east/Service/shop/shop
  body:
    cluster_name: east/shop/shop/80/http1
    endpoints:
      - lb_endpoints:
          - endpoint:
              address:
                socket_address:
                  address: 10.0.0.1
                  port_value: 8080
east.default.web endpoints/east/shop/shop/81/h2c:
  dependsOn: []
  origins:
    - east/EndpointSlice/shop/shop-1
    - east/Service/shop/shop
  body:
    cluster_name: east/shop/shop/81/h2c
east.default.web listener/port-443:
  dependsOn:
    - routes/port-443/shop.example.com
    - secret/east/shop/shop_example_com
  origins:
    - east/ListenerSet/shop/shop
  body:
    name: port-443
    address:
      socket_address:
        address: 0.0.0.0
        port_value: 443
    filter_chains:
      - filter_chain_match:
          server_names:
            - shop.example.com
        filters:
          - name: http
            typed_config:
              "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
              stat_prefix: port-443
              rds:
                config_source:
                  ads: {}
                  initial_fetch_timeout: 0s
                  resource_api_version: V3
                route_config_name: port-443/shop.example.com
              http_filters:
                - name: route-filters
                  typed_config:
                    "@type": type.googleapis.com/envoy.extensions.filters.http.filter_chain.v3.FilterChainConfig
                  is_optional: true
                  disabled: true
                - name: router
                  typed_config:
                    "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router
                    suppress_envoy_headers: true
              http_protocol_options:
                accept_http_10: true
                ignore_http_11_upgrade:
                  - prefix: TLS/
              http2_protocol_options:
                max_concurrent_streams: 100
                initial_stream_window_size: 65536
                initial_connection_window_size: 1048576
                allow_connect: true
              server_header_transformation: PASS_THROUGH
              request_headers_timeout: 60s
              use_remote_address: true
              upgrade_configs:
                - upgrade_type: websocket
              normalize_path: true
              merge_slashes: true
              path_with_escaped_slashes_action: KEEP_UNCHANGED
              strip_trailing_host_dot: true
        transport_socket:
          name: tls
          typed_config:
            "@type": type.googleapis.com/envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext
            common_tls_context:
              tls_certificate_sds_secret_configs:
                - name: east/shop/shop_example_com
                  sds_config:
                    ads: {}
                    initial_fetch_timeout: 0s
                    resource_api_version: V3
              alpn_protocols:
                - h2
                - http/1.1
        transport_socket_connect_timeout: 30s
        name: port-443/shop.example.com
    per_connection_buffer_limit_bytes: 32768
    listener_filters:
      - name: tls-inspector
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.listener.tls_inspector.v3.TlsInspector
east.default.web listener/port-80:
  dependsOn:
    - routes/port-80
  origins:
    - east/Gateway/default/web
  body:
    name: port-80
    address:
      socket_address:
        address: 0.0.0.0
        port_value: 80
    filter_chains:
      - filters:
          - name: http
            typed_config:
              "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
              stat_prefix: port-80
              rds:
                config_source:
                  ads: {}
                  initial_fetch_timeout: 0s
                  resource_api_version: V3
                route_config_name: port-80
              http_filters:
                - name: route-filters
                  typed_config:
                    "@type": type.googleapis.com/envoy.extensions.filters.http.filter_chain.v3.FilterChainConfig
                  is_optional: true
                  disabled: true
                - name: router
                  typed_config:
                    "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router
                    suppress_envoy_headers: true
              http_protocol_options:
                accept_http_10: true
                ignore_http_11_upgrade:
                  - prefix: TLS/
              http2_protocol_options:
                max_concurrent_streams: 100
                initial_stream_window_size: 65536
                initial_connection_window_size: 1048576
                allow_connect: true
              server_header_transformation: PASS_THROUGH
              request_headers_timeout: 60s
              use_remote_address: true
              upgrade_configs:
                - upgrade_type: websocket
              normalize_path: true
              merge_slashes: true
              path_with_escaped_slashes_action: KEEP_UNCHANGED
              strip_trailing_host_dot: true
        name: port-80
    per_connection_buffer_limit_bytes: 32768
east.default.web routes/port-443/shop.example.com:
  dependsOn:
    - cluster/east/shop/shop/80/http1
    - cluster/east/shop/shop/81/h2c
  origins:
    - east/HTTPRoute/shop/shop
    - east/ListenerSet/shop/shop
  body:
    name: port-443/shop.example.com
    virtual_hosts:
      - name: shop.example.com
        domains:
          - shop.example.com
        routes:
          - name: east/HTTPRoute/shop/shop/rule/1
            match:
              path_separated_prefix: /reports
              headers:
                - name: :method
                  string_match:
                    exact: GET
            route:
              cluster: east/shop/shop/80/http1
              timeout: 600s
              idle_timeout: 600s
            request_headers_to_add:
              - header:
                  key: x-discount
                  value: 10%%
                append_action: OVERWRITE_IF_EXISTS_OR_ADD
                keep_empty_value: true
          - name: east/HTTPRoute/shop/shop/rule/0
            match:
              prefix: /
            route:
              weighted_clusters:
                clusters:
                  - name: east/shop/shop/80/http1
                    weight: 9
                  - name: east/shop/shop/81/h2c
                    weight: 1
              timeout: 0s
      - name: misdirected
        domains:
          - "*"
        routes:
          - match:
              prefix: /
            direct_response:
              status: 421
    ignore_port_in_host_matching: true
east.default.web routes/port-80:
  dependsOn: []
  origins:
    - east/Gateway/default/web
    - east/HTTPRoute/default/to-https
  body:
    name: port-80
    virtual_hosts:
      - name: "*"
        domains:
          - "*"
        routes:
          - name: east/HTTPRoute/default/to-https/rule/0
            match:
              prefix: /
            redirect:
              scheme_redirect: https
              response_code: PERMANENT_REDIRECT
    ignore_port_in_host_matching: true
east.default.web secret/east/shop/shop_example_com:
  dependsOn: []
  origins:
    - east/Secret/shop/shop.example.com
  body:
    name: east/shop/shop_example_com
    tls_certificate:
      certificate_chain:
        inline_string: the certificate chain
      private_key:
        inline_string: "[redacted]"

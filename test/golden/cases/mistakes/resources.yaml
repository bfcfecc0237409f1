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
east.default.web routes/port-80:
  dependsOn: []
  origins:
    - east/Gateway/default/web
    - east/HTTPRoute/default/shop
  body:
    name: port-80
    virtual_hosts:
      - name: "*"
        domains:
          - "*"
        routes:
          - name: east/HTTPRoute/default/shop/rule/0
            match:
              prefix: /api/
            direct_response:
              status: 500
          - name: east/HTTPRoute/default/shop/rule/1
            match:
              prefix: /
            direct_response:
              status: 500
    ignore_port_in_host_matching: true

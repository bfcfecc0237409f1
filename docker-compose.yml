# Every part in a container of its own, as a demonstration. docs/install.md says how to use it.
name: chancery

x-container: &container
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-ours: &ours
  <<: *container
  build:
    context: .
    dockerfile: deploy/Dockerfile
  read_only: true

x-service: &service
  <<: *ours
  networks: [hub]
  environment:
    CHANCERY_OPS_LISTEN: 0.0.0.0:9090
    OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318
  healthcheck:
    test:
      [CMD, node, --eval, "fetch('http://127.0.0.1:9090/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s
    start_period: 30s
  # Each waits for NATS and Redis by itself.
  depends_on: &after-init
    init: { condition: service_completed_successfully }

x-edge: &edge
  <<: *service
  command: edge --redis redis://redis:6379 --listen 0.0.0.0:18000 --unseal-key /keys/seal.key --tls-dir /tls
  stop_grace_period: 25s
  volumes:
    - unseal-key:/keys:ro
    - edge-tls:/tls:ro

x-envoy: &envoy
  <<: *container
  image: envoyproxy/envoy:v1.40.2
  # The owner of its key.
  user: 1000:1000
  entrypoint: [envoy, --disable-hot-restart, --concurrency, "2"]
  networks: [web]
  depends_on: *after-init

services:
  init:
    <<: *ours
    restart: "no"
    # New volumes belong to root. The script hands them to the services' user.
    user: 0:0
    cap_add: [CHOWN, DAC_OVERRIDE, FOWNER]
    environment:
      OWNER: 1000:1000
    entrypoint: [sh, /compose/init.sh]
    working_dir: /volumes
    network_mode: none
    volumes:
      - ./deploy/compose:/compose:ro
      - hub-keys:/volumes/hub-keys
      - seal-key:/volumes/seal-key
      - unseal-key:/volumes/unseal-key
      - edge-tls:/volumes/edge-tls
      - envoy-1:/volumes/envoy-1
      - envoy-2:/volumes/envoy-2
      - source:/volumes/source
      - console-token:/volumes/console-token

  # NATS and Redis are caches that the services refill, so neither has a volume.
  nats:
    <<: *container
    image: nats:2.15-alpine
    command: --jetstream --store_dir /tmp/nats
    networks: [hub]

  redis:
    <<: *container
    image: redis:8.8-alpine
    user: 1000:1000
    entrypoint: [redis-server, --save, "", --maxmemory-policy, noeviction, --protected-mode, "no"]
    networks: [hub]

  watcher:
    <<: *service
    command: watcher --cluster demo --dir /manifests --nats nats://nats:4222 --seal-key /keys/seal.pub
    volumes:
      - source:/manifests:ro
      - ./deploy/compose/manifests:/manifests/files:ro
      - seal-key:/keys:ro

  operator:
    <<: *service
    command: operator --cluster demo --dir /manifests --nats nats://nats:4222
    volumes:
      - source:/manifests
      - ./deploy/compose/manifests:/manifests/files:ro

  builder:
    <<: *service
    command: builder --nats nats://nats:4222 --redis redis://redis:6379

  edge-1: *edge
  edge-2: *edge

  balancer:
    <<: *container
    image: haproxy:3.2-alpine
    command: -f /config/haproxy.cfg
    networks: [hub, web]
    volumes:
      - ./deploy/compose/haproxy.cfg:/config/haproxy.cfg:ro
    # It looks the edges up as it starts, and one that is made again may have another address.
    depends_on:
      edge-1: { condition: service_started, restart: true }
      edge-2: { condition: service_started, restart: true }

  envoy-1:
    <<: *envoy
    command: --config-path /volumes/envoy-1/envoy.json
    ports: [127.0.0.1:8443:8443]
    volumes: [envoy-1:/volumes/envoy-1:ro]

  envoy-2:
    <<: *envoy
    command: --config-path /volumes/envoy-2/envoy.json
    ports: [127.0.0.1:8444:8443]
    volumes: [envoy-2:/volumes/envoy-2:ro]

  backend:
    <<: *ours
    entrypoint: [node, /compose/backend.mjs]
    init: true
    networks:
      web:
        # An EndpointSlice holds addresses, not names: manifests/backend.yaml has this one.
        ipv4_address: 172.29.84.10
    volumes:
      - ./deploy/compose/backend.mjs:/compose/backend.mjs:ro

  # Other containers can reach it, so it needs a token even though its port is published on loopback.
  console:
    <<: *service
    command: >
      console --redis redis://redis:6379 --listen 0.0.0.0:18080 --read-token-file /token/read
      --trace-url http://127.0.0.1:16686/trace/{traceId}
    networks: [hub, pages]
    ports: [127.0.0.1:18080:18080]
    volumes: [console-token:/token:ro]

  jaeger:
    <<: *container
    image: jaegertracing/all-in-one:1.75.0
    command: --collector.otlp.http.host-port=0.0.0.0:4318 --memory.max-traces=10000
    networks: [hub, pages]
    ports: [127.0.0.1:16686:16686]

  prometheus:
    <<: *container
    image: prom/prometheus:v3.5.0
    command: --config.file=/config/prometheus.yaml --storage.tsdb.path=/tmp/prometheus
    networks: [hub, web, pages]
    ports: [127.0.0.1:9090:9090]
    volumes:
      - ./deploy/compose/prometheus.yaml:/config/prometheus.yaml:ro
      - ./deploy/monitoring:/monitoring:ro

  grafana:
    <<: *container
    image: grafana/grafana:12.1.0
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /monitoring/dashboard.json
    networks: [pages]
    ports: [127.0.0.1:3000:3000]
    volumes:
      - ./deploy/compose/grafana:/etc/grafana/provisioning:ro
      - ./deploy/monitoring:/monitoring:ro

networks:
  hub: { internal: true }
  # An internal network publishes no port.
  pages: {}
  web:
    ipam:
      config:
        # Other containers get addresses from the upper half, so none takes the backend's.
        - { subnet: 172.29.84.0/24, ip_range: 172.29.84.128/25 }

volumes:
  hub-keys:
  seal-key:
  unseal-key:
  edge-tls:
  envoy-1:
  envoy-2:
  source:
  console-token:

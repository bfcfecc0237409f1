# Each service in its own container, with NATS, Redis, an Envoy and a backend.
#
#   docker compose up --build --detach
#   curl --insecure https://demo.localhost:8443/
#   docker compose run --rm init      # rotates the certificate
#   docker compose exec console cat /token/read      # for http://127.0.0.1:18080
#
# Edits to deploy/compose/manifests take effect as they are saved.
name: chancery

x-image: &image
  build:
    context: .
    dockerfile: deploy/Dockerfile
  read_only: true
  security_opt: [no-new-privileges:true]

x-service: &service
  <<: *image
  restart: unless-stopped
  cap_drop: [ALL]
  networks: [hub]
  environment:
    CHANCERY_OPS_LISTEN: 127.0.0.1:9090
  healthcheck:
    test:
      [CMD, node, --eval, "fetch('http://127.0.0.1:9090/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s
    start_period: 30s

services:
  init:
    <<: *image
    # New volumes belong to root. The script hands them to the services' user.
    user: root
    environment:
      OWNER: 1000:1000
    entrypoint: [sh, /app/compose/init.sh]
    working_dir: /volumes
    network_mode: none
    volumes:
      - ./deploy/compose:/app/compose:ro
      - hub-keys:/volumes/hub-keys
      - seal-key:/volumes/seal-key
      - unseal-key:/volumes/unseal-key
      - demo-secret:/volumes/demo-secret
      - bootstrap:/volumes/bootstrap
      - console-token:/volumes/console-token

  # NATS and Redis are caches that the services refill, so neither has a named volume.
  nats:
    image: nats:2.15-alpine
    command: --jetstream --store_dir /data --http_port 8222
    restart: unless-stopped
    networks: [hub]
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      retries: 15

  redis:
    image: redis:8.8-alpine
    command: redis-server --maxmemory-policy noeviction
    restart: unless-stopped
    networks: [hub]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 15

  watcher:
    <<: *service
    command: watcher --cluster demo --dir /manifests --nats nats://nats:4222 --seal-key /keys/seal.pub
    volumes:
      - ./deploy/compose/manifests:/manifests/files:ro
      - demo-secret:/manifests/secret:ro
      - seal-key:/keys:ro
    depends_on:
      init: { condition: service_completed_successfully }
      nats: { condition: service_healthy }

  builder:
    <<: *service
    command: builder --nats nats://nats:4222 --redis redis://redis:6379
    depends_on:
      nats: { condition: service_healthy }
      redis: { condition: service_healthy }

  # Without TLS, whoever reaches this port can read every private key. Never publish it.
  edge:
    <<: *service
    command: edge --redis redis://redis:6379 --listen 0.0.0.0:18000 --unseal-key /keys/seal.key --insecure
    networks: [hub, xds]
    volumes:
      - unseal-key:/keys:ro
    depends_on:
      init: { condition: service_completed_successfully }
      redis: { condition: service_healthy }

  # Other containers can reach it, so it needs a token even though its port is published on loopback.
  console:
    <<: *service
    command: console --redis redis://redis:6379 --listen 0.0.0.0:18080 --read-token-file /token/read
    networks: [hub, console]
    ports:
      - 127.0.0.1:18080:18080
    volumes:
      - console-token:/token:ro
    depends_on:
      init: { condition: service_completed_successfully }
      redis: { condition: service_healthy }

  envoy:
    image: envoyproxy/envoy:v1.40.2
    command: envoy --config-path /bootstrap/envoy.json --disable-hot-restart
    restart: unless-stopped
    networks: [xds, web]
    ports:
      - 127.0.0.1:8443:8443
    volumes:
      - bootstrap:/bootstrap:ro
    depends_on:
      init: { condition: service_completed_successfully }
      edge: { condition: service_started }

  backend:
    <<: *image
    entrypoint: [node, /app/compose/backend.mjs]
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    networks:
      web:
        # An EndpointSlice holds addresses, not names: manifests/backend.yaml has this one.
        ipv4_address: 172.29.84.10
    volumes:
      - ./deploy/compose/backend.mjs:/app/compose/backend.mjs:ro

networks:
  hub: { internal: true }
  xds: { internal: true }
  # An internal network publishes no port.
  console: {}
  web:
    ipam:
      config:
        # Other containers get addresses from the upper half, so none takes the backend's.
        - { subnet: 172.29.84.0/24, ip_range: 172.29.84.128/25 }

volumes:
  hub-keys:
  seal-key:
  unseal-key:
  demo-secret:
  bootstrap:
  console-token:
